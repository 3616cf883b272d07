import type { NewTable } from '@cardroom/contracts/api';
import { ADMIN, TestTable } from '../testing/test-table.js';
import { lateRefusalIn } from './buy-ins.js';

const SHORT = { code: 'INSUFFICIENT_FUNDS', message: 'Too few.' };
/** Seat 1 has the worst hand. */
const CARDS = '7c 2d As Ah Kd Qd 3s 8h 9d Js 4c';

/** Three players, of whom seat 1 has the button and tops up to 500. */
function tableOf(options: Partial<NewTable> = {}): TestTable {
  return new TestTable({ nextHandMs: 0, ...options }).seat(500, 1000, 1000).prefer(1, { topUpTo: 500 });
}

const asked = ({ state }: TestTable) => state.buyIns.map(({ playerId, amount }) => `${playerId} ${amount}`);
const lose60 = (table: TestTable) => table.play('raise 60, raise 200, fold, fold');
const bust = (table: TestTable) => table.play('raise 500, call, fold');

test('a stack that a hand leaves short is topped up after it, and one that is not short is left alone', () => {
  const table = tableOf().deal().play('raise 60, raise 200');
  expect(asked(table)).toEqual([]);
  table.play('fold, fold');
  expect(asked(table)).toEqual(['p1 60']);
  table.answer();
  expect([table.stacks, asked(table)]).toEqual([[500, 1080, 980], []]);
  table.deal().foldAround();
  expect([table.stacks[0], asked(table)]).toEqual([510, []]);
});

test('a busted player is not sat out, and the deal waits for their chips', () => {
  const table = bust(tableOf().deal(CARDS));
  expect([table.view.seats[0]!.sittingOut, table.state.dealAtMs]).toEqual([false, table.nowMs + 2000]);
  table.answer();
  expect(table.state.dealAtMs).toBe(table.nowMs);
  expect(table.deal().view.seats.map(({ inHand }) => inHand)).toEqual([true, true, true]);
});

test('a silent wallet is asked once, and the others play on', () => {
  const table = bust(tableOf().deal(CARDS)).deal().foldAround();
  expect([table.view.handNumber, asked(table)]).toEqual([2, ['p1 500']]);
});

test("a refusal switches it off, is not the answer to the hand's last action, and is not told to the table", () => {
  const table = bust(tableOf().prefer(1, { runItTwice: true }).deal(CARDS));
  const events = table.answer(SHORT);
  expect(events.flatMap((event) => lateRefusalIn({ event }) ?? [])).toEqual([]);
  expect(asked(table)).toEqual([]);
  expect(table.view.seats[0]!.sittingOut).toBe(true);
  expect(table.view.seats[0]!.preferences).toStrictEqual({
    straddle: false,
    runItTwice: true,
    isTopUpStopped: true,
  });
  expect(JSON.stringify(table.messages)).not.toContain(SHORT.code);

  table.prefer(1, { topUpTo: 300 }).answer();
  expect(table.view.seats[0]).toMatchObject({ stack: 300, sittingOut: false });
  expect(table.view.seats[0]!.preferences).toStrictEqual({ straddle: false, runItTwice: true, topUpTo: 300 });
});

test('a rebuy by hand counts towards it, and the refusal of one does not switch it off', () => {
  const table = tableOf().deal();
  table.send({ $case: 'rebuy', value: { playerId: 'p1', amount: 9000 } });
  table.answer(SHORT);
  table.send({ $case: 'rebuy', value: { playerId: 'p1', amount: 25 } });
  table.answer();
  expect(asked(lose60(table))).toEqual(['p1 35']);
});

test('a player who has timed out or sat out is topped up only when they are back', () => {
  const timedOut = tableOf().deal().play('raise 60, raise 200, fold');
  timedOut.wake();
  const resting = tableOf().deal();
  resting.send({ $case: 'sitOut', value: { playerId: 'p1', afterHand: true } });
  for (const table of [timedOut, lose60(resting)]) {
    expect([table.isPlaying, asked(table)]).toEqual([false, []]);
    table.ask('sitIn', 1);
    expect(asked(table)).toEqual(['p1 60']);
  }
});

test('it waits out a pause and maintenance', () => {
  const paused = tableOf().deal(CARDS);
  paused.send({ $case: 'pause', value: ADMIN });
  const closed = tableOf().deal(CARDS);
  closed.maintenance = true;
  expect([asked(bust(paused)), asked(bust(closed))]).toEqual([[], []]);
  paused.send({ $case: 'resume', value: ADMIN });
  closed.maintenance = false;
  closed.send({ $case: 'resumeAfterOutage', value: {} });
  for (const table of [paused, closed]) {
    table.answer();
    expect(table.deal().view.seats[0]).toMatchObject({ inHand: true, sittingOut: false });
  }
});

test('nothing is bought once it is switched off, the player is leaving or the table is closing', () => {
  const off = tableOf().prefer(1, { topUpTo: 0 }).deal();
  const closing = tableOf().deal();
  closing.send({ $case: 'close', value: ADMIN });
  const leaving = tableOf().deal(CARDS).play('raise 500');
  leaving.ask('leave', 1);
  expect([lose60(off), lose60(closing), leaving.play('call, fold')].map(asked)).toEqual([[], [], []]);
});

test('it follows a lowered most buy-in, and stops below a raised least', () => {
  const after = (change: object) => {
    const table = tableOf().deal();
    table.send({ $case: 'changeSettings', value: { by: ADMIN, change } });
    return [asked(lose60(table)), table.view.seats[0]!.preferences!.topUpTo];
  };
  expect(after({ maxBuyIn: 450 })).toEqual([['p1 10'], 500]);
  expect(after({ minBuyIn: 600 })).toEqual([[], undefined]);
});

test.each([
  [{ minBuyIn: 100 }, 99, 'Top up to at least 100.'],
  [{ maxBuyIn: 1000 }, 1001, 'Top up to at most 1000.'],
  [{ ante: 5 }, 25, 'Top up to at least 26.'],
  [{ bombPot: { everyHands: 1, ante: 200, boards: 1 } }, 200, 'Top up to at least 201.'],
] as const)('with %j, a top-up to %i is refused', (options, topUpTo, message) => {
  const refusal = tableOf(options).refusalOf({ $case: 'setPreferences', value: { playerId: 'p1', topUpTo } });
  expect(refusal).toMatchObject({ message, field: 'topUpTo' });
});

test('a busted player who sits out during a pause is bought nothing until they sit in', () => {
  const table = tableOf().deal(CARDS);
  table.send({ $case: 'pause', value: ADMIN });
  bust(table).ask('sitOut', 1);
  table.send({ $case: 'resume', value: ADMIN });
  expect(asked(table)).toEqual([]);
  table.ask('sitIn', 1);
  expect(asked(table)).toEqual(['p1 500']);
  table.answer();
  expect(table.deal().view.seats[0]).toMatchObject({ sittingOut: false, inHand: true });
});
