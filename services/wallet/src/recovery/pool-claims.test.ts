import { Settings, type TournamentEvent } from '@cardroom/contracts/seating';
import { claimsOnPool } from './pool-claims.js';

const PLAYERS = ['ann', 'bo', 'cy'];
const settings = { ...Settings.decode(new Uint8Array()), bounty: { amount: 100, progressive: true } };

const moved = (playerId: string, kind: string, amount: number) => ({
  account: `player:${playerId}`,
  kind,
  amount,
});
const OVERLAY = { account: 'house', kind: 'overlay', amount: 500 };

/** Each pays 200 and a bounty of 100. Bo rebuys, and is then knocked out by Ann, who is paid half of the bounty. */
const MOVED = [
  ...PLAYERS.map((playerId) => moved(playerId, 'entry', 300)),
  moved('bo', 'rebuy', 70),
  moved('cy', 'add_on', 30),
  moved('ann', 'bounty', -50),
];
const ENTERED: TournamentEvent[] = [
  { event: { $case: 'created', value: { id: 't', atMs: 1, settings } } },
  ...PLAYERS.map((playerId): TournamentEvent => ({
    event: { $case: 'entryAccepted', value: { playerId, name: playerId, isBot: false } },
  })),
];
const LOGGED: TournamentEvent[] = [
  ...ENTERED,
  { event: { $case: 'playersBusted', value: { table: 1, busts: [{ playerId: 'bo', by: ['ann'] }] } } },
  { event: { $case: 'bountyPaid', value: { playerId: 'ann', amount: 50, forPlayerId: 'bo' } } },
];

const claims = (...given: Parameters<typeof claimsOnPool>) => Object.fromEntries(claimsOnPool(...given));

test('before any prize, each claims what they paid to the pool and the bounty on their head, and the house its overlay', () => {
  expect(claims([...MOVED, OVERLAY], LOGGED)).toEqual({
    'player:ann': 200 + 150,
    'player:bo': 200 + 70,
    'player:cy': 200 + 30 + 100,
    house: 500,
  });
});

test('a bounty whose knockout was lost counts against its winner, so that everyone ends level', () => {
  expect(claims(MOVED, ENTERED)).toEqual({ 'player:ann': 250, 'player:bo': 370, 'player:cy': 330 });
});

test('once a prize is paid, its winner and the house claim nothing', () => {
  expect(claims([...MOVED, OVERLAY, moved('bo', 'prize', -240)], LOGGED)).toEqual({
    'player:ann': 350,
    'player:cy': 330,
  });
});

test('after a deal, those who play on share what was kept for the winner, and keep their own bounties', () => {
  const shares = ['ann', 'cy'].map((playerId) => ({ playerId, amount: 300 }));
  const deal: TournamentEvent = {
    event: { $case: 'dealMade', value: { method: 'custom', shares, forWinner: 100 } },
  };
  const paid = [...MOVED, moved('ann', 'prize', -300), moved('cy', 'prize', -300)];
  expect(claims(paid, [...LOGGED, deal])).toEqual({ 'player:ann': 50 + 150, 'player:cy': 50 + 100 });
});
