import { inBigBlinds } from './table-amounts.js';

const blinds = inBigBlinds({ bigBlind: 200, smallBet: 400 });

test.each([
  [0, '0 BB', '0 BB'],
  [1, '<0.01 BB', '<0.01 BB'],
  [58, '0.29 BB', '0.29 BB'],
  [450, '2.25 BB', '2.25 BB'],
  [19_999, '99.99 BB', '99.9 BB'],
  [250_150, '1,250.75 BB', '1,250 BB'],
  [5_000_000, '25,000 BB', '25K BB'],
])('%i chips are %s, and %s in a tight place, never more than they are', (amount, full, short) => {
  expect([blinds.full(amount), blinds.short(amount)]).toEqual([full, short]);
});

test('stud is counted in small bets', () => {
  expect(inBigBlinds({ bigBlind: 0, smallBet: 20 }).full(50)).toBe('2.5 BB');
});

test.each([
  ['3', 600],
  ['2.5', 500],
  ['2,5', 500],
  ['2.', 400],
  [' .75 bb', 150],
  [blinds.typed(250_150), 250_150],
])('%j big blinds are %i chips', (text, amount) => {
  expect(blinds.parse(text)).toBe(amount);
});

test.each(['', '.', '1,000', '-2', '1e3', '2.5.1'])('%j is not guessed at', (text) => {
  expect(blinds.parse(text)).toBeNull();
});
