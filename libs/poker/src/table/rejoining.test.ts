import type { NewTable } from '@cardroom/contracts/api';
import { ADMIN, joining, TestTable } from '../testing/test-table.js';
import { buyInTermsOf, chipsOf } from './buy-ins.js';
import { tableDecider } from './decider.js';
import { admissionTo } from './waiting-list.js';

/** The player in seat 1 has just left with 1,000. */
function leftWith1000(settings: Partial<NewTable> = {}): TestTable {
  const table = new TestTable({ minBuyIn: 100, ...settings }).seat(1000);
  table.ask('leave', 1);
  return table;
}

const codeOf = (table: TestTable, buyIn: number, seat = 1) => table.refusalOf(joining(seat, buyIn))?.code;
const change = (table: TestTable, change: object) =>
  table.send({ $case: 'changeSettings', value: { by: ADMIN, change } });

test('for half an hour, a player must bring back to a public table what they left with', () => {
  const table = leftWith1000();
  const rejoinUntil = table.nowMs + 1_800_000;
  expect(table.view.settings.rejoinSeconds).toBe(1800);
  expect(buyInTermsOf(table.state, 'p1', table.nowMs)).toEqual({
    minBuyIn: 1000,
    maxBuyIn: null,
    rejoinUntil,
  });
  expect(table.refusalOf(joining(1, 100))).toMatchObject({
    code: 'BUY_IN_TOO_SMALL',
    field: 'buyIn',
    message: expect.stringContaining('1000'),
  });
  expect([codeOf(table, 999), codeOf(table, 100, 2)]).toEqual(['BUY_IN_TOO_SMALL', undefined]);
  table.nowMs = rejoinUntil - 1;
  expect(codeOf(table, 100)).toBe('BUY_IN_TOO_SMALL');
  table.nowMs = rejoinUntil;
  expect(codeOf(table, 100)).toBeUndefined();
});

test('that holds above the most buy-in, and is then also the most', () => {
  const table = leftWith1000();
  change(table, { maxBuyIn: 400 });
  expect([400, 1001, 1000].map((buyIn) => codeOf(table, buyIn))).toEqual([
    'BUY_IN_TOO_SMALL',
    'BUY_IN_TOO_LARGE',
    undefined,
  ]);
});

test("a short stack must still bring the table's least", () => {
  const table = leftWith1000();
  change(table, { minBuyIn: 2000 });
  expect([1000, 2000].map((buyIn) => codeOf(table, buyIn))).toEqual(['BUY_IN_TOO_SMALL', undefined]);
});

test.each<[Partial<NewTable>, string | undefined]>([
  [{ rejoinSeconds: 0 }, undefined],
  [{ isPrivate: true }, undefined],
  [{ isPrivate: true, rejoinSeconds: 60 }, 'BUY_IN_TOO_SMALL'],
])('a table opened with %j answers a short buy-in with %s', (settings, code) => {
  expect(codeOf(leftWith1000(settings), 100)).toBe(code);
});

test('a change of the setting applies to those who have left', () => {
  const table = leftWith1000();
  change(table, { rejoinSeconds: 0 });
  expect(codeOf(table, 100)).toBeUndefined();
});

test('sitting out until the seat is lost is no way round it', () => {
  const table = new TestTable({ minBuyIn: 100 }).seat(1000);
  table.ask('sitOut', 1);
  table.wake();
  expect([table.view.seats, codeOf(table, 100)]).toEqual([[], 'BUY_IN_TOO_SMALL']);
});

test('nor is a buy-in that the wallet refuses, or the waiting list', () => {
  const table = leftWith1000();
  table.send(joining(1, 1000));
  table.answer({ code: 'INSUFFICIENT_FUNDS', message: '' });
  expect(codeOf(table, 100)).toBe('BUY_IN_TOO_SMALL');
  const join = { playerId: 'p1', name: 'p1', isBot: false, buyIn: 100, hasWaited: true };
  expect(admissionTo(table.state, join, table.nowMs)).toMatchObject({
    refusal: { code: 'BUY_IN_TOO_SMALL' },
  });
});

test('only the latest departure counts, and old ones are forgotten', () => {
  const table = leftWith1000().sit(1, 1500);
  expect(table.state.departures).toEqual([]);
  table.ask('leave', 1);
  expect(buyInTermsOf(table.state, 'p1', table.nowMs).minBuyIn).toBe(1500);
  table.nowMs += 1_800_000;
  table.sit(2, 300).ask('leave', 2);
  expect(table.state.departures).toMatchObject([{ playerId: 'p2', chips: 300 }]);
});

test('a departure that was logged without a time binds nobody', () => {
  const { state, nowMs } = new TestTable({ minBuyIn: 100 }).seat(1000);
  const value = { seat: 1, playerId: 'p1', cashOut: 1000, reason: 1 };
  const after = tableDecider.evolve(
    state,
    { event: { $case: 'playerLeft', value } },
    { version: 9, index: 0 },
  );
  expect(buyInTermsOf(after, 'p1', nowMs).minBuyIn).toBe(100);
});

test("a player's chips at a table include their bets, and chips that are on their way", () => {
  const table = new TestTable().seat(1000, 1000).deal().play('raise 600');
  table.send({ $case: 'rebuy', value: { playerId: 'p1', amount: 50 } });
  expect(chipsOf(table.state, 'p1')).toBe(1050);
  table.answer();
  expect([chipsOf(table.state, 'p1'), chipsOf(table.state, 'nobody')]).toEqual([1050, 0]);
});
