import fc from 'fast-check';
import { icmByOrders } from '../testing/icm-by-orders.js';
import { sum } from '../testing/test-tournament.js';
import { dealShares } from './deal-shares.js';

test.each([
  ['icm', [5000, 3000, 2000], [500, 300, 200], [384, 327, 289]],
  ['chips', [5000, 3000, 2000], [500, 300, 200], [400, 320, 280]],
  ['icm', [1, 1, 1], [50, 30, 20], [34, 33, 33]],
  ['icm', [750, 250], [100], [75, 25]],
  ['chips', [500, 300, 200], [70, 30], [50, 30, 20]],
  ['icm', [7, 7, 7], [9_000_000_000_000_000], [3e15, 3e15, 3e15]],
] as const)('by %s, stacks of %j share prizes of %j as %j', (method, stacks, prizes, shares) => {
  expect(dealShares(method, stacks, prizes)).toEqual(shares);
});

const finalTables = (playersMax: number, prizeMax: number) =>
  fc.array(fc.integer({ min: 1, max: 1e9 }), { minLength: 2, maxLength: playersMax }).chain((stacks) =>
    fc.record({
      stacks: fc.constant(stacks),
      prizes: fc
        .array(fc.integer({ min: 1, max: prizeMax }), { minLength: 1, maxLength: stacks.length })
        .map((prizes) => prizes.sort((a, b) => b - a)),
    }),
  );

test('ICM agrees with a count of every finishing order, and rounds up the largest remainders', () => {
  const property = fc.property(finalTables(7, 1e6), ({ stacks, prizes }) => {
    const exact = icmByOrders(stacks, prizes);
    const errors = dealShares('icm', stacks, prizes).map((share, at) => share - exact[at]!);
    expect(Math.abs(sum(errors))).toBeLessThan(1e-4);
    // Were two errors more than a chip apart, moving a chip between them would bring both nearer.
    expect(Math.max(...errors) - Math.min(...errors)).toBeLessThan(1 + 1e-4);
  });
  fc.assert(property, { seed: 19, numRuns: 200 });
});

test.each(['icm', 'chips'] as const)(
  'shares by %s add up exactly, and a larger stack never gets less',
  (method) => {
    const property = fc.property(finalTables(10, 8e14), ({ stacks, prizes }) => {
      const shares = dealShares(
        method,
        stacks.toSorted((a, b) => b - a),
        prizes,
      );
      expect(sum(shares)).toBe(sum(prizes));
      expect(shares).toEqual(shares.toSorted((a, b) => b - a));
    });
    fc.assert(property, { seed: 19, numRuns: 100 });
  },
);
