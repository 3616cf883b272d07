import { markOf } from './name-marks.js';
import { relabel } from './relabel.js';

const ann = { label: 'Erased', marks: [markOf('Ann')] };
const index = { accounts: new Map([['old', ann]]), tables: new Map([['hers', ann]]) };
const player = (id, name) => ({ id, name, isBot: false });

test.each([
  [
    { account: 'player:new', name: 'Ann', from: 'table:hers', fromName: 'Ann’s' },
    { account: 'player:new', name: 'Ann', from: 'table:hers', fromName: 'Erased’s' },
  ],
  [
    { tableId: 'hers-2', tableName: 'Ann’s night · Table 2' },
    { tableId: 'hers-2', tableName: 'Erased’s night · Table 2' },
  ],
  [
    { ...player('new', 'Ann'), tournamentId: 'hers', tournamentName: 'Ann’s night' },
    { ...player('new', 'Ann'), tournamentId: 'hers', tournamentName: 'Erased’s night' },
  ],
  [player('old', 'Ann'), player('old', 'Erased')],
  [
    { playerId: 'old', name: 'Ann', formerName: 'Annie' },
    { playerId: 'old', name: 'Erased', formerName: 'Erased' },
  ],
  [
    { id: 's1', playerId: 'old', playerName: 'Ann' },
    { id: 's1', playerId: 'old', playerName: 'Erased' },
  ],
  [
    { account: 'held:old', name: 'Ann' },
    { account: 'held:old', name: 'Erased' },
  ],
  [
    { authorId: 'old', author: 'Ann' },
    { authorId: 'old', author: 'Erased' },
  ],
  [
    { text: 'Ann won.', details: { winnerId: 'old' } },
    { text: 'Erased won.', details: { winnerId: 'old' } },
  ],
  [
    { tableId: 'hers', tableName: 'Ann’s table' },
    { tableId: 'hers', tableName: 'Erased’s table' },
  ],
  [
    { tableId: 'new', hostId: 'old', settings: { name: 'At Ann’s' } },
    { tableId: 'new', hostId: 'old', settings: { name: 'At Erased’s' } },
  ],
])('%j loses the name', (before, after) => {
  expect(relabel({ items: [before] }, index)).toEqual({ items: [after] });
});

test('a later member of the same name keeps it, even beside the erased one and at her table', () => {
  const table = (first) => ({
    tableId: 'hers',
    seats: [{ player: player('old', first) }, { player: player('new', 'Ann') }],
    seated: { tableId: 'hers', playerId: 'new', name: 'Ann' },
  });
  expect(relabel(table('Ann'), index)).toEqual(table('Erased'));
});

test("the request's id stands in where the answer does not name the table", () => {
  expect(relabel([{ settings: { name: 'Ann’s' } }], index, 'hers')).toEqual([
    { settings: { name: 'Erased’s' } },
  ]);
});

test('what mentions no erased account is not copied', () => {
  const value = {
    tableId: 'other',
    tableName: 'Ann’s table',
    text: 'Ann won.',
    player: player('new', 'Ann'),
  };
  expect(relabel(value, index)).toBe(value);
});
