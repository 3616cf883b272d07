import fc from 'fast-check';
import { claimsAfter, shareOut } from './shares.js';

test('shares come to exactly the chips there are, however large', () => {
  const chips = fc.integer({ min: 1, max: Number.MAX_SAFE_INTEGER });
  fc.assert(
    fc.property(chips, fc.array(chips, { minLength: 1, maxLength: 10 }), (total, claims) => {
      const shares = shareOut(total, new Map(claims.map((claim, at) => [`p${at}`, claim])));
      expect([...shares.values()].reduce((sum, share) => sum + share)).toBe(total);
    }),
  );
});

test('a player who cashed out in the lost part gets nothing more, and one who bought in gets a share', () => {
  const stacks = new Map(Object.entries({ ann: 1000, bo: 1000 }));
  const claims = claimsAfter(stacks, [
    { account: 'ann', kind: 'cash_out', amount: -1500 },
    { account: 'cy', kind: 'buy_in', amount: 2000 },
  ]);
  expect(Object.fromEntries(shareOut(2500, claims))).toEqual({ bo: 833, cy: 1667 });
});
