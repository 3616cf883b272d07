import { describeHand, estimateEquity, seededRandom, usualDiscards, type VariantType } from './index.js';
import { seatOf, stateAt } from './testing/messages.js';

const cards = (text: string) => text.match(/\S+/g) ?? [];

test.each<[VariantType, string, string, string | undefined, string?]>([
  ['TEXAS_HOLDEM', '', 'As Kd 2c', undefined],
  ['TEXAS_HOLDEM', '9s 9d', '', 'Pair of nines'],
  ['OMAHA', 'Ah Kc Qd Js', '2h 5h 8h 9h 3c', 'High card, ace'],
  ['OMAHA_5', '7h 7c 7d Js 2c', '', 'Pair of sevens'],
  ['OMAHA_HI_LO', 'Ah 2c 3d Qs', '2d 5s 8h Kc Jd', 'Pair of twos', '8-5-3-2-A'],
  ['SHORT_DECK', 'As 6d', '7c 8h 9s', 'Straight, nine high'],
  ['STUD_7_CARD', '4s 4d 4h', '', 'Three of a kind, fours'],
  ['STUD_HI_LO', 'As 2d 3h 4c 5c', '', 'Straight, five high', '5-4-3-2-A'],
  ['RAZZ', 'As 7d 3h', '', '7-3-A'],
  ['RAZZ', 'As Ad 2h 2c 3d 3s 4c', '', 'Pair of aces'],
  ['FIVE_CARD_DRAW', 'As 5d 4h 3c 2c', '', 'Straight, five high'],
  ['DEUCE_SINGLE_DRAW', 'As 5d 4h 3c 2c', '', 'A-5-4-3-2'],
  ['DEUCE_TRIPLE_DRAW', '6s 5d 4h 3c 2c', '', 'Straight, six high'],
  ['BADUGI', 'Ac 2d 3h 4h', '', 'Three cards, 3-2-A'],
])('%s: %s on "%s" is %s', (gameType, own, board, high, ...[low]) => {
  const hand = describeHand(gameType, cards(own), cards(board));
  expect([hand.high?.name, hand.low?.name]).toEqual([high, low]);
});

test('a hand is described on each of two boards', () => {
  const { high, second } = describeHand('TEXAS_HOLDEM', cards('As Kd'), cards('Ac 7d 2h'), cards('Kc Kh 3s'));
  expect([high?.name, second?.high?.name]).toEqual(['Pair of aces', 'Three of a kind, kings']);
});

test.each<[VariantType, string, number, string]>([
  ['FIVE_CARD_DRAW', '9c 9d Ks 4h 2c', 0, 'Ks 4h 2c'],
  ['FIVE_CARD_DRAW', '9c Jc Ks 4c 2c', 0, 'Ks'],
  ['FIVE_CARD_DRAW', '9c Td Js Qh 2c', 0, '2c'],
  ['FIVE_CARD_DRAW', '9c Td Js Qh Kc', 0, ''],
  ['DEUCE_TRIPLE_DRAW', '2c 2d 7s Ah 4c', 0, '2d Ah'],
  ['DEUCE_TRIPLE_DRAW', '2c 3d 4s 5h 6c', 0, '6c'],
  ['DEUCE_TRIPLE_DRAW', '2c 3d 4s 7h Tc', 0, 'Tc'],
  ['DEUCE_TRIPLE_DRAW', '2c 3d 4s 7h Tc', 2, ''],
  ['BADUGI', 'Ac 2d 3h 4h', 0, '4h'],
  ['BADUGI', 'Ac 2d 3h Ks', 0, 'Ks'],
  ['BADUGI', 'Ac 2d 3h Ks', 2, ''],
  ['STUD_7_CARD', '9c 9d Ks 4h 2c', 0, ''],
])('%s: from %s, after %i draws, the usual discards are "%s"', (gameType, hand, drawsMade, discards) => {
  expect(usualDiscards(gameType, cards(hand), drawsMade)).toEqual(cards(discards));
});

function equity(
  gameType: VariantType,
  board: string,
  hands: string[],
  deals: number,
  draws: number[][] = [],
) {
  const seats = hands.map((hand, index) =>
    seatOf(index + 1, `p${index}`, {
      cards: cards(hand).map((card) => ({ card, faceUp: false })),
      draws: draws[index],
    }),
  );
  return estimateEquity(stateAt(1, { gameType, board: cards(board), seats }), 1, seededRandom(1), deals);
}

test('aces win about 85% against a random hand', () => {
  expect(equity('TEXAS_HOLDEM', '', ['As Ad', ''], 10_000)).toBeCloseTo(0.852, 1.7);
});

test('a high hand with a tied low takes three quarters', () => {
  expect(equity('OMAHA_HI_LO', '3d 4s 8h Kc Qd', ['Ah 2c Kd Ks', 'As 2d 9c Jh'], 1)).toBe(0.75);
});

test('a shared card in stud is the seventh, and no more are drawn', () => {
  expect(equity('STUD_7_CARD', '2c', ['As Ad 4h 7c 9d Jc', 'Ks Kd 5h 8c Td Qc'], 100)).toBe(1);
});

test('a full table of Razz shares its last card, so no hand is left short', () => {
  expect(equity('RAZZ', '', ['Ac 2c 3c 4c 5c', ...Array(7).fill('')], 200)).toBeGreaterThan(0.9);
});

test('a draw to the best low is worth much with draws to come, and little after the last', () => {
  const hands = ['7c 4d 3h 2s 2c', ''];
  expect(equity('DEUCE_TRIPLE_DRAW', '', hands, 500)).toBeGreaterThan(0.6);
  expect(
    equity('DEUCE_TRIPLE_DRAW', '', hands, 500, [
      [1, 1, 1],
      [2, 1, 1],
    ]),
  ).toBeLessThan(0.35);
});

test('a jack low is ahead of one who drew two, and behind one who stood pat', () => {
  const against = (count: number) =>
    equity('DEUCE_SINGLE_DRAW', '', ['Jc 7d 4h 3s 2c', ''], 500, [[0], [count]]);
  expect(against(2)).toBeGreaterThan(0.6);
  expect(against(0)).toBeLessThan(0.2);
});
