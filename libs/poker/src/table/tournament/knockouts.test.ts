import { arrival, DirectedTable } from '../../testing/directed-table.js';

/** Everyone goes all-in. The hands are listed by seat. */
function allIn(gameType: string, stacks: number[], hands: string[], board: string) {
  const table = new DirectedTable({ gameType, limit: 'NO_LIMIT' }).bring(
    ...stacks.map((stack, at) => arrival(at + 1, stack)),
  );
  // The first deal also draws the button, which would disturb a stacked deck.
  table.foldUntilButtonIsDueAt(stacks.length).deal(`${hands.join(' ')} ${board}`);
  while (table.isPlaying) table.play(table.wager ? `${table.wager.action} ${table.wager.max}` : 'call');
  return table;
}
const knockoutsAt = (table: DirectedTable) =>
  Object.fromEntries(
    table.hear().flatMap(({ busts }) => busts.map(({ playerId, by }) => [playerId, by.toSorted()])),
  );

test('a knockout is by whoever wins the last pot that the player was in, and not the main pot', () => {
  const table = allIn(
    'TEXAS_HOLDEM',
    [200, 100, 500, 1000],
    ['As Ah', '7c 2d', '8c 3d', 'Ks Kh'],
    'Qd Jh 9d 4c 5s',
  );
  expect(knockoutsAt(table)).toEqual({ p2: ['p1'], p3: ['p4'] });
});

test('those who tie for that pot share the knockout', () => {
  const table = allIn('TEXAS_HOLDEM', [1000, 100, 1000], ['As Kh', '7c 2d', 'Ah Ks'], 'Qd Jh 9d 4c 5s');
  expect(knockoutsAt(table)).toEqual({ p2: ['p1', 'p3'] });
});

test('in hi-lo only the high half counts', () => {
  const table = allIn(
    'OMAHA_HI_LO',
    [1000, 100, 1000],
    ['Ks Kh Qs Qh', 'Jc Jd Tc 9d', 'As 2s 9h Th'],
    'Kd 7h 8c 3c 3d',
  );
  expect(table.view.result?.pots[0]?.low).toHaveLength(1);
  expect(knockoutsAt(table)).toEqual({ p2: ['p1'] });
});

test('chips that were bought during a hand are added once, after it, and keep in a player who lost it', () => {
  const table = new DirectedTable().bring(arrival(1), arrival(2));
  table.deal().foldAround().deal().foldAround().deal('As Ah 7c 2d Qd Jh 9d 4c 5s');
  const topUps = ['p1', 'p2'].map((playerId) => ({ moveId: `for-${playerId}`, playerId, chips: 300 }));
  expect(table.direct({ topUps }).state.chips).toBe(2000);
  while (table.isPlaying) table.play(table.wager ? `${table.wager.action} ${table.wager.max}` : 'call');
  expect(table.hear()).toMatchObject([{ busts: [], arrived: ['for-p1', 'for-p2'] }]);
  expect(
    table
      .direct({ topUps })
      .view.seats.map(({ stack }) => stack)
      .sort(),
  ).toEqual([2300, 300]);
});

test('a bust is reported with the level that its hand was dealt at', () => {
  const table = new DirectedTable().bring(arrival(1), arrival(2));
  table.deal().foldAround().deal().foldAround().deal('As Ah 7c 2d Qd Jh 9d 4c 5s');
  table.direct({ blinds: { smallBlind: 20, bigBlind: 40, bigBlindAnte: false, level: 2 } });
  while (table.isPlaying) table.play(table.wager ? `${table.wager.action} ${table.wager.max}` : 'call');
  expect(table.hear()).toMatchObject([{ level: 1 }]);
});
