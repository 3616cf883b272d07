import { type Command, HOST, joining, TestTable } from '../testing/test-table.js';

const FLOOR = { playerId: 'floor', isAdmin: false, isFloor: true };

test('the floor pauses, resumes and closes a table that is not theirs, and the host cannot undo the pause', () => {
  const table = new TestTable({ isPrivate: true }).seat(500, 500);
  table.send({ $case: 'pause', value: FLOOR });
  expect(table.refusalOf({ $case: 'resume', value: HOST })?.code).toBe('FORBIDDEN');
  table.send({ $case: 'resume', value: FLOOR });
  expect(table.view.status).toBe('open');
  table.send({ $case: 'close', value: FLOOR });
  expect(table.view.status).toBe('closed');
});

test.each<Command>([
  { $case: 'changeSettings', value: { by: FLOOR, change: { bigBlind: 40 } } },
  { $case: 'changeSettings', value: { by: FLOOR, change: { rakePercent: 5 } } },
  { $case: 'voidHand', value: { by: FLOOR, reason: 'A misdeal' } },
  { $case: 'adminLook', value: { by: FLOOR, handNumber: 1 } },
])('the floor touches no chips and sees no cards: %j', (command) => {
  const table = new TestTable().seat(500, 500);
  table.wake();
  expect(table.isPlaying).toBe(true);
  expect(table.refusalOf(command)?.code).toBe('FORBIDDEN');
});

test('a barred player may sit again once they are let back, which they cannot do themselves', () => {
  const table = new TestTable().seat(500);
  table.send({ $case: 'removePlayer', value: { by: FLOOR, playerId: 'p1', bar: true } });
  expect(table.refusalOf(joining(1, 500))?.code).toBe('BARRED');
  const unbarring = (by: typeof HOST): Command => ({ $case: 'unbarPlayer', value: { by, playerId: 'p1' } });
  expect(table.refusalOf(unbarring({ playerId: 'p1', isAdmin: false }))?.code).toBe('FORBIDDEN');
  table.send(unbarring(FLOOR));
  expect(table.feed.barred).toEqual([]);
  expect(table.send(unbarring(FLOOR))).toEqual([]);
  expect(table.sit(1, 500).stacks).toEqual([500]);
});

test.each([
  ['the floor', FLOOR, 'FORBIDDEN'],
  ['the host', HOST, undefined],
])('a host lifts only their own bar: one by %s', (_, by, code) => {
  const table = new TestTable({ isPrivate: true }).seat(500);
  table.send({ $case: 'removePlayer', value: { by, playerId: 'p1', bar: true } });
  expect(table.refusalOf({ $case: 'unbarPlayer', value: { by: HOST, playerId: 'p1' } })?.code).toBe(code);
});
