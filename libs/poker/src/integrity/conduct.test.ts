import { dealt, deep } from '../testing/scenario.js';
import { conductOf } from './conduct.js';

const bombPot = { everyHands: 1, ante: 600, boards: 2 };

test("folding after a bomb pot's ante is no surrender, unless half of the rest went in too", () => {
  const folded = dealt(deep(2), { bombPot }).play('bet 20, fold');
  expect(conductOf(folded.hands[0]!)).toMatchObject({ nets: [-600, 600], surrendered: [] });
  const gaveUp = dealt(deep(2), { bombPot }).play('bet 200, call, bet 20, fold');
  expect(conductOf(gaveUp.hands[0]!)?.surrendered).toEqual([0]);
});

test("a bomb pot's flop is a duel like any other", () => {
  expect(conductOf(dealt(deep(2), { bombPot }).callDown().hands[0]!)?.duels).toHaveLength(3);
});

test('a draw is no betting round, so all-in players who draw have not checked it down', () => {
  const table = dealt([40, 40], { gameType: 'BADUGI' }).play('raise, call').callDown();
  expect(conductOf(table.hands[0]!)?.duels).toEqual([]);
});
