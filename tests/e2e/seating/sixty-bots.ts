import { checkOrCall, playTournament, type Strategy, wild } from '@cardroom/bots';
import { type NewLevel, seededRandom } from '@cardroom/client';
import { until } from '../../support/index.js';
import { TournamentRecord } from '../../support/tournament-record.js';
import { FREE_CHIPS, type Room, sum } from '../fixtures/room.js';

const FIELD = 60;
const STACK = 1000;
const [BUY_IN, FEE] = [101, 9];
/** Nine places at tables of six put the bubble at two tables. */
const PAYOUTS = [30, 20, 14, 10, 8, 6, 5, 4, 3];
const LEVELS: NewLevel[] = [10, 0, 20, 40].map((bigBlind) =>
  bigBlind === 0 ? { seconds: 1, isBreak: true } : { seconds: 1, bigBlind },
);

/** One player at most takes on the big blind, so the field shrinks one at a time and cannot jump the bubble. */
const duel: Strategy = (turn, random) => {
  const { view, seat, prompt } = turn;
  const isInThePot = ({ inHand, allIn, bet }: typeof seat) =>
    inHand && (allIn || bet >= view.stakes.bigBlind);
  if (isInThePot(seat) || view.bettingRound > 1) return checkOrCall(turn, random);
  if (view.seats.filter(isInThePot).length > 1 || random(2) === 0) return { action: 'fold' };
  const raise = prompt.legal.find(({ action }) => action === 'raise');
  return raise ? { action: 'raise', amount: raise.max } : checkOrCall(turn, random);
};

export function sixtyBots(room: Room): void {
  test('sixty bots play to one winner, though seating and the tables each die while a player is between tables', async () => {
    const [director, bots] = await Promise.all([room.staff('director'), room.guests(FIELD)]);
    const { id } = await director.api.createTournament({
      name: 'Sixty',
      mode: 'online',
      seatCount: 6,
      buyIn: BUY_IN,
      fee: FEE,
      startingStack: STACK,
      levels: LEVELS,
      payouts: PAYOUTS,
      autoBalance: true,
      actionSeconds: 300,
      nextHandMs: 0,
    });
    const { processes } = await room.platform.status();
    const kills = [
      { service: 'seating', atMost: 50 },
      { service: 'table', atMost: 25 },
    ];
    const errors: unknown[] = [];
    let playersLeft = FIELD;

    for (const [index, bot] of bots.entries()) {
      const strategy: Strategy = (turn, random) => (playersLeft > 40 ? wild : duel)(turn, random);
      playTournament(bot, id, {
        strategy,
        random: seededRandom(index),
        onError: (error) => errors.push(error),
      });
      bot.onMessage((message) => {
        if (message.type !== 'player_left' || message.playerId !== bot.id) return;
        if (message.reason === 'busted') playersLeft--;
        if (message.reason !== 'moved' || playersLeft > (kills[0]?.atMost ?? 0)) return;
        const { service } = kills.shift()!;
        process.kill(processes.find(({ name }) => name === service)!.pid, 'SIGKILL');
      });
    }
    await Promise.all(bots.map((bot) => bot.tournament(id).register()));
    await director.tournament(id).ready();
    await director.api.startTournament({ id });

    await until(() => kills.length < 2);
    await room.expectBalancedBooks();
    const view = await until(
      () => {
        const { view } = director.tournament(id).state.get();
        return view?.status === 'finished' && view;
      },
      { timeoutMs: 200_000 },
    );
    expect([kills, errors]).toEqual([[], []]);

    const record = await until(async () => {
      const read = await TournamentRecord.read(room.platform, id, STACK);
      return read.seated.size === 0 && read;
    });
    expect([record.stacks.size, record.survivors]).toEqual([FIELD, [[view.winner!.id, FIELD * STACK]]]);
    expect([record.tally.timeouts, record.count('tableBroken')]).toEqual([0, 9]);
    expect(record.count('playerMoved')).toBeGreaterThan(0);
    expect(record.bigBlinds).toContain(40);
    expect([record.count('roundBegun') > 0, record.count('handForHandEnded')]).toEqual([true, 1]);
    expect(record.bubbleHand(PAYOUTS.length)[0]).toBe(PAYOUTS.length + 1);
    const rounds = record.rounds.map(({ round }) => round);
    expect(rounds).toEqual(rounds.toSorted((a, b) => a - b));
    expect(new Set(record.rounds.map(({ round, tableId }) => `${round} ${tableId}`)).size).toBe(
      rounds.length,
    );

    const { items: standings } = await director.api.standings({ id, limit: FIELD });
    expect(standings.map(({ place }) => place)).toEqual(
      standings.map(({ isTied, place }, index) => (isTied ? place : index + 1)),
    );
    expect(sum(standings.map(({ prize }) => prize))).toBe(FIELD * BUY_IN);
    for (const bot of bots) {
      const { place, prize } = standings.find((standing) => standing.id === bot.id)!;
      await until(() => bot.seats.state.get().entries[0]?.place === place);
      await bot.comesToHave(FREE_CHIPS - BUY_IN - FEE + prize);
    }
    await room.expectBalancedBooks();
    await room.platform.ready();
  }, 300_000);
}
