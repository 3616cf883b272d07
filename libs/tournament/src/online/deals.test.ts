import { dealShares } from '../club/deal-shares.js';
import { isOver } from '../state/tournament.js';
import { OnlineRoom } from '../testing/online-room.js';
import { named, sum, type Terms } from '../testing/test-tournament.js';

const party = { isDirector: false };
const open = { $case: 'openTalks', value: party } as const;
const propose = (forWinner = 0) =>
  ({ $case: 'proposeDeal', value: { ...party, method: 'icm', shares: [], forWinner } }) as const;
const accept = (proposal: number) => ({ $case: 'acceptDeal', value: { proposal } }) as const;

function running(terms: Terms = {}) {
  const levels = [10, 20].map((bigBlind) => ({ seconds: 6000, bigBlind }));
  const own = {
    buyIn: 100,
    guarantee: 1000,
    payouts: [50, 30, 20],
    limit: 'FIXED_LIMIT',
    startingStack: 500,
    levels,
  };
  return new OnlineRoom({ ...own, ...terms })
    .register(...named(3))
    .send('start')
    .settle();
}

function talking() {
  const room = running();
  room.playUntil(() => room.dealt(1).hand?.number === 3 && room.dealt(1).hand?.turn);
  expect([room.by('p1', open), room.by('p1', propose())]).toEqual([undefined, 'HAND_IN_PLAY']);
  return room
    .settle()
    .playUntil(() => room.view.talks?.isCounted)
    .settle();
}
const moneyIn = ({ log }: OnlineRoom) =>
  log.flatMap(({ event }) =>
    event?.$case === 'prizePaid' || event?.$case === 'overlayPaid' ? event.value.amount : [],
  );

test("play and the clock pause after the hand, and everyone's yes pays the shares of those stacks", () => {
  const room = talking();
  expect([room.step(), room.view.clock.status]).toEqual([false, 'paused']);
  const stacks = room
    .dealt(1)
    .seats.map(({ stack }) => stack)
    .sort((a, b) => b - a);
  expect(new Set(stacks).size).toBeGreaterThan(1);
  room.by('p1', propose());
  expect([room.by('p2', accept(1)), room.by('p2', accept(1)), moneyIn(room)]).toEqual([
    undefined,
    undefined,
    [],
  ]);
  room.by('p3', accept(1));
  expect(moneyIn(room)).toEqual([700, ...dealShares('icm', stacks, [500, 300, 200])]);
  expect(room.view.status).toBe('finished');
});

test('a new proposal needs every yes again, and a yes to the old one is refused', () => {
  const room = talking();
  room.by('p1', propose());
  room.by('p2', accept(1));
  room.by('p3', propose(100));
  expect(room.by('p1', accept(1))).toBe('STALE_PROPOSAL');
  expect(room.view.talks?.proposal).toMatchObject({ number: 2, acceptedBy: ['p3'] });
  for (const id of ['p1', 'p2']) room.by(id, accept(2));
  expect([sum(moneyIn(room)), room.refusal('cancel')]).toEqual([700 + 900, 'PRIZES_PAID']);
  expect(moneyIn(room.playUntil(() => isOver(room.state))).at(-1)).toBe(100);
});

test('one no, or three silent minutes, ends the talks, and a player asks once a level', () => {
  const room = talking();
  room.by('p2', { $case: 'endTalks', value: party });
  expect([room.view.clock.status, room.by('p1', open), room.by('p2', open)]).toEqual([
    'running',
    'TALKS_ASKED',
    undefined,
  ]);
  room.settle().playUntil(() => room.view.talks?.isCounted);
  expect(room.wait(180_000).view).toMatchObject({ talks: null, clock: { status: 'running' } });
  expect(room.settle().step()).toBe(true);
});

test('only those who are left take part, and not while the pool can grow', () => {
  const room = talking();
  expect([room.by('stranger', open), room.by('stranger', propose()), room.by('stranger', accept(1))]).toEqual(
    Array(3).fill('FORBIDDEN'),
  );
  expect(running({ lateRegistrationLevels: 1 }).by('p1', open)).toBe('POOL_OPEN');
});
