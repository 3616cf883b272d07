import { leastStakeAt, tapReturn } from './tap.js';

test('four taps of 5 at 1.15 are shown to return 23 between them', () => {
  const tap = { hand: 0, odds: 1.15, amount: 5 };
  const others = [
    { ...tap, hand: 1 },
    { ...tap, odds: 1.16 },
  ];
  const shown = [0, 1, 2, 3].map((taps) => tapReturn([...others, ...Array(taps).fill(tap)], tap));
  expect(shown).toEqual([5, 6, 6, 6]);
});

test('the least stake offered is the least that returns more than itself', () => {
  for (let price = 101; price <= 300; price++) {
    const odds = price / 100;
    const gainOn = (amount: number) => tapReturn([], { hand: 0, odds, amount }) - amount;
    expect([gainOn(leastStakeAt(odds)) > 0, gainOn(leastStakeAt(odds) - 1)]).toEqual([true, 0]);
  }
});
