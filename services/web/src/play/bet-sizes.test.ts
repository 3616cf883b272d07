import { seat, view } from '../testing/views.js';
import {
  amountAt,
  positionOf,
  presetsOf,
  SLIDER_STEPS,
  type Wager,
  wagerOf,
  wagerVerb,
} from './bet-sizes.js';

const raise: Wager = { action: 'raise', min: 20, max: 1000 };
const amounts = (...args: Parameters<typeof presetsOf>) =>
  Object.fromEntries(presetsOf(...args).map(({ label, amount }) => [label, amount]));

test('a fraction is of the pot after calling', () => {
  expect(amounts(view(), seat(1), raise)).toEqual({ Min: 20, '½': 23, '¾': 29, Pot: 35, 'All in': 1000 });
});

test("a player's own bet is not called twice", () => {
  expect(amounts(view(), seat(2, { stack: 995, bet: 5 }), raise).Pot).toBe(30);
});

test('no size is outside what is legal', () => {
  const short = amounts(view(), seat(1, { stack: 25 }), { action: 'raise', min: 24, max: 25 });
  expect(short).toEqual({ Min: 24, '½': 24, '¾': 25, Pot: 25, 'All in': 25 });
});

test("in pot-limit the pot is the server's own most, which counts a short blind in full", () => {
  const potLimit = view({
    stakes: { ...view().stakes, limit: 'POT_LIMIT' },
    seats: [seat(1), seat(3, { bet: 4 })],
  });
  const sizes = amounts(potLimit, seat(1), { action: 'raise', min: 20, max: 35 });
  expect(sizes.Pot).toBe(35);
  expect(sizes).not.toHaveProperty(['All in']);
});

test('the slider runs from the least to the most and never goes back', () => {
  const wager: Wager = { action: 'bet', min: 13, max: 9999 };
  const stops = Array.from({ length: SLIDER_STEPS + 1 }, (_, position) => amountAt(wager, position, 5));
  expect([stops[0], stops.at(-1)]).toEqual([13, 9999]);
  expect(stops).toEqual(stops.toSorted((a, b) => a - b));
  expect(positionOf(wager, stops[60]!)).toBe(60);
});

test('there is no wager when the player may only call or fold', () => {
  expect(wagerOf([{ action: 'fold' }, { action: 'call', cost: 3 }])).toBeNull();
});

test('the button says what the amount does', () => {
  const overBringIn = view({ street: 'third', currentBet: 3 });
  expect(wagerVerb(overBringIn, seat(1), { action: 'raise', min: 10, max: 10 }, 10)).toBe('Complete to');
  expect(wagerVerb(view(), seat(1), raise, 20)).toBe('Raise to');
  expect(wagerVerb(view(), seat(1), raise, 1000)).toBe('All in');
});

test('a straddle is the price that the sizes start from', () => {
  const seats = [seat(1), seat(2, { bet: 5 }), seat(3, { bet: 10 }), seat(4, { bet: 20 })];
  expect(amounts(view({ seats, currentBet: 20 }), seat(1), { ...raise, min: 40 })).toMatchObject({
    Min: 40,
    Pot: 75,
  });
});
