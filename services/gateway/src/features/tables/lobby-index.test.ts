import { LobbyIndex, sortKeyOf } from './lobby-index.js';

const table = (id, bigBlind, seated) => ({ id, bigBlind, players: Array.from({ length: seated }) });
const ids = (tables) => tables.map(({ id }) => id).join();
const any = () => true;

test('games come first, then tables with one player, then empty ones, each by stakes', () => {
  const index = new LobbyIndex([table('a', 2, 0), table('b', 100, 6), table('c', 2, 1), table('d', 20, 2)]);
  expect(ids(index.find(any))).toBe('d,b,c,a');
  expect(ids(index.find(({ id }) => id !== 'b', sortKeyOf(table('d', 20, 2)), 1))).toBe('c');
});

test('changes one at a time give the order that sorting afresh does', () => {
  const [index, tables] = [new LobbyIndex(), new Map()];
  for (let change = 0; change < 500; change++) {
    const id = `t${(change * 7) % 23}`;
    if (change % 5 === 0) tables.delete(id);
    else tables.set(id, table(id, change % 11, change % 4));
    index.put(id, tables.get(id));
    expect(index.find(any)).toEqual(new LobbyIndex([...tables.values()]).find(any));
  }
});
