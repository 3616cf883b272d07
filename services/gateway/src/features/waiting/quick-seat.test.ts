import type { LobbyTable } from '@cardroom/contracts/api';
import { wishesFor } from './quick-seat.js';

function table(id: string, seated: number, change: Partial<LobbyTable> = {}): LobbyTable {
  const players = Array.from({ length: seated }, (_, index) => ({ id: `p${index}`, name: '', isBot: false }));
  const game = { gameType: 'TEXAS_HOLDEM', limit: 'NO_LIMIT', smallBlind: 5, bigBlind: 10 } as const;
  const rest = { minBuyIn: 200, maxBuyIn: 2000, maxPlayers: 6, isPrivate: false, hostId: 'host' };
  return {
    id,
    name: id,
    players,
    status: 'open',
    rakePercent: 0,
    rakeCap: 0,
    rakeByAdmin: false,
    ...game,
    ...rest,
    ...change,
  };
}

const me = { id: 'me', available: 5000 };

test('the fullest table with a seat comes first, and full ones last', () => {
  const tables = [table('full', 6), table('empty', 0), table('five', 5), table('two', 2)];
  expect(wishesFor(tables, me, {}).map(({ tableId }) => tableId)).toEqual(['five', 'two', 'empty', 'full']);
});

test('a paused table, or one that the player sits at, is passed over', () => {
  const tables = [table('paused', 0, { status: 'paused' }), table('mine', 1)];
  expect(wishesFor(tables, { ...me, id: 'p0' }, {})).toEqual([]);
});

test.each([
  [[1000], {}, 5000, undefined],
  [[600], { maxBuyIn: 600 }, 5000, undefined],
  [[1500], { minBuyIn: 1500 }, 5000, undefined],
  [[300], {}, 300, undefined],
  [[], {}, 199, undefined],
  [[250], {}, 5000, 250],
  [[], {}, 5000, 2001],
])('the buy-in is %j at %j with %d chips, asking for %p', (buyIns, limits, available, wanted) => {
  expect(
    wishesFor([table('t', 1, limits)], { ...me, available }, { buyIn: wanted }).map(({ buyIn }) => buyIn),
  ).toEqual(buyIns);
});

test.each([
  [undefined, ['room', 'free']],
  [4, ['room', 'free']],
  [5, ['host', 'room', 'free']],
])("a host's raked table is chosen only if asked for: maxRakePercent %p", (maxRakePercent, expected) => {
  const tables = [
    table('host', 3, { rakePercent: 5 }),
    table('room', 2, { rakePercent: 5, rakeByAdmin: true }),
    table('free', 1),
  ];
  expect(wishesFor(tables, me, { maxRakePercent }).map(({ tableId }) => tableId)).toEqual(expected);
});
