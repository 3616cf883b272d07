import type { Join } from '@cardroom/contracts/table';
import { arrival, DirectedTable } from '../testing/directed-table.js';
import { ADMIN, type Command, joining, TestTable } from '../testing/test-table.js';
import { admissionTo } from './waiting-list.js';

const keeping = (revision: number, count: number): Command => ({
  $case: 'keepSeats',
  value: { revision, count },
});
const waiter: Join = { playerId: 'waiter', name: 'Waiter', isBot: false, buyIn: 500, hasWaited: true };

test('a seat that comes free is kept for the waiting list', () => {
  const table = new TestTable({ maxPlayers: 2 }).seat(500, 500);
  table.send(keeping(1, 1));
  table.ask('leave', 2);
  expect(table.refusalOf(joining(2, 500))?.code).toBe('SEAT_KEPT');
  table.send({ $case: 'join', value: waiter });
  expect(table.refusalOf({ $case: 'join', value: { ...waiter, playerId: 'next' } })?.code).toBe('TABLE_FULL');
  table.answer();
  expect(table.view.seats.map(({ player }) => player.id)).toEqual(['p1', 'waiter']);
});

test('seats beyond those that the list needs are open to anyone', () => {
  const table = new TestTable({ maxPlayers: 3 });
  table.send(keeping(1, 2));
  expect(table.sit(3, 500).refusalOf(joining(1, 500))?.code).toBe('SEAT_KEPT');
});

test('an older count that comes late keeps no seat', () => {
  const table = new TestTable({ maxPlayers: 2 }).seat(500);
  table.send(keeping(2, 0));
  expect(table.send(keeping(1, 1))).toEqual([]);
  expect(table.refusalOf(joining(2, 500))).toBeUndefined();
});

test('admission counts the free seats, kept or not, and refuses whoever could never sit', () => {
  const table = new TestTable({ maxPlayers: 2, maxBuyIn: 500 }).seat(500);
  const answer = (join: Partial<Join> = {}, { state }: TestTable = table) => {
    const outcome = admissionTo(state, { ...waiter, ...join }, 0);
    return outcome.ok ? outcome.value : outcome.refusal.code;
  };
  table.send(keeping(1, 3));
  expect([answer(), answer({ playerId: 'p1' }), answer({ buyIn: 501 })]).toEqual([
    1,
    'ALREADY_SEATED',
    'BUY_IN_TOO_LARGE',
  ]);
  table.send({ $case: 'join', value: { ...waiter, playerId: 'first' } });
  expect(answer()).toBe(0);
  table.send({ $case: 'close', value: ADMIN });
  expect([
    answer(),
    answer({}, new TestTable(null)),
    answer({}, new DirectedTable().bring(arrival(1))),
  ]).toEqual(['TABLE_CLOSED', 'TABLE_NOT_FOUND', 'TOURNAMENT_TABLE']);
});
