import { aceLowOrder } from './ace-low.js';
import { ACE_TO_FIVE, lowShowingStrength } from './ace-to-five.js';
import { BADUGI } from './badugi.js';
import { bestHand } from './best-hand.js';
import type { Card } from './card.js';
import { FULL_DECK } from './deck.js';
import { DEUCE_TO_SEVEN } from './deuce-to-seven.js';
import { cardsText, parseCard, parseCards } from './notation.js';
import type { Ranking } from './ranking.js';
import {
  bestScore,
  compareScores,
  scoreAceToFive,
  scoreBadugi,
  scoreDeuceToSeven,
} from './testing/brute-force.js';

type Score = number[];

/** Visits every hand of `size` cards. The array is reused. */
function eachHand(size: number, visit: (hand: Card[]) => void, hand: Card[] = []): void {
  for (let card = (hand.at(-1) ?? -1) + 1; card < 52; card++) {
    hand.push(card);
    if (hand.length === size) visit(hand);
    else eachHand(size, visit, hand);
    hand.pop();
  }
}

/** One hand for every multiset of `size` ranks. */
function rankMultisets(size: number, hand: Card[] = [], rank = 0): Card[][] {
  if (hand.length === size) return [hand];
  if (rank === 13) return [];
  return [0, 1, 2, 3, 4]
    .filter((copies) => hand.length + copies <= size)
    .flatMap((copies) =>
      rankMultisets(size, [...hand, ...FULL_DECK.slice(rank * 4, rank * 4 + copies)], rank + 1),
    );
}

function remembered(keyOf: (hand: Card[]) => number, score: (hand: Card[]) => Score) {
  const known = new Map<number, Score>();
  return (hand: Card[]): Score => {
    const key = keyOf(hand);
    return known.get(key) ?? known.set(key, score(hand)).get(key)!;
  };
}

const ranksKey = (hand: Card[]) => hand.reduce((key, card) => key * 14 + (card >> 2) + 1, 0);
const withOneLess = (hand: Card[]) => hand.map((_, index) => hand.toSpliced(index, 1));

/** Holds a ranking to the brute force's order, ties included. Returns the number of hands and of strengths. */
function agreement(
  ranking: Ranking,
  score: (hand: Card[]) => Score,
  deal: (visit: (hand: Card[]) => void) => void,
) {
  const scores = new Map<number, Score>();
  let hands = 0;
  deal((hand) => {
    hands++;
    const strength = ranking.strength(hand);
    const truth = score(hand);
    const known = scores.get(strength);
    if (known === undefined) scores.set(strength, truth);
    else if (known !== truth && compareScores(known, truth) !== 0)
      throw new Error(`${cardsText(hand)} ties with a different hand.`);
  });
  const rising = [...scores].sort(([a], [b]) => a - b).map(([, truth]) => truth);
  expect(rising.filter((truth, index) => compareScores(truth, rising[index - 1] ?? []) <= 0)).toEqual([]);
  return [hands, scores.size];
}

describe('brute force agrees', () => {
  const razz: (hand: Card[]) => Score = remembered(ranksKey, (hand) =>
    hand.length <= 5 ? scoreAceToFive(hand) : bestScore(withOneLess(hand), razz),
  );

  test('on every five-card hand at deuce-to-seven', () => {
    const suited = (hand: Card[]) => hand.every((card) => card % 4 === hand[0]! % 4);
    const score = remembered((hand) => ranksKey(hand) * 2 + Number(suited(hand)), scoreDeuceToSeven);
    expect(agreement(DEUCE_TO_SEVEN, score, (visit) => eachHand(5, visit))).toEqual([2_598_960, 7462]);
  });

  test('on every five-card hand at ace-to-five', () => {
    expect(agreement(ACE_TO_FIVE, razz, (visit) => eachHand(5, visit))).toEqual([2_598_960, 6175]);
  });

  test.each([
    [1, 13],
    [2, 91],
    [3, 455],
    [4, 1820],
    [6, 18_395],
    [7, 49_205],
  ])('on every Razz hand of %i ranks, and on the cards that play', (size, count) => {
    const hands = rankMultisets(size);
    expect(agreement(ACE_TO_FIVE, razz, (visit) => hands.forEach(visit))[0]).toBe(count);
    const misread = hands.filter((hand) => {
      const five = ACE_TO_FIVE.bestFive(hand, ACE_TO_FIVE.strength(hand));
      const played = hand.filter((card) => five.includes(card));
      return played.length !== Math.min(size, 5) || compareScores(razz(played), razz(hand)) !== 0;
    });
    expect(misread).toEqual([]);
  });

  test('on every Badugi hand', () => {
    const best = (hand: Card[]): Score => {
      const whole = scoreBadugi(hand);
      return whole.length > 0 ? whole : bestScore(withOneLess(hand), bestOfFewer);
    };
    const bestOfFewer = remembered((hand) => hand.reduce((key, card) => key * 53 + card + 1, 0), best);
    // 715 badugis, and 286, 78 and 13 hands of three cards, two and one.
    expect(agreement(BADUGI, best, (visit) => eachHand(4, visit))).toEqual([270_725, 1092]);
  });
});

test.each([
  [
    'deuce-to-seven',
    DEUCE_TO_SEVEN,
    ['6c 5d 4c 3c 2c', '2c 2d 3c 4c 5c', 'Ac 5d 4c 3c 2c', 'Kc Qd Jc Tc 8c', '7c 5d 4c 3c 2c'],
  ],
  ['Razz', ACE_TO_FIVE, ['Ac Ad 2c 2d 3c 3d 4c', 'Kc Qc Jc Tc 9c 9d 9h', 'Ac 2c 3c 4c 5c Kd Kh']],
  ['Badugi', BADUGI, ['Ac 2c 3c 4c', 'Ac 2d 3h 4h', 'Kc Qd Jh Ts', 'Ac 2d 3h 4s']],
])('known hands of %s rise in order', (_, ranking, rising) => {
  const strengths = rising.map((cards) => ranking.strength(parseCards(cards)));
  expect(strengths).toEqual([...new Set(strengths)].sort((a, b) => a - b));
});

test.each([
  [ACE_TO_FIVE, 'Ac 8d 2c Kc 6h 4s 8c', '8-6-4-2-A', '8d 6h 4s 2c Ac'],
  [ACE_TO_FIVE, 'Ac Ad 2c 2d 3c 3d 4c', 'Pair of aces', 'Ac Ad 4c 3c 2c'],
  [ACE_TO_FIVE, 'Ac Ad Ah 6c 6d Kc Kd', 'Two pair, sixes and aces', '6c 6d Ac Ad Kc'],
  [ACE_TO_FIVE, 'Kc Kd Kh Ks 2c 2d 2h', 'Full house, twos full of kings', '2c 2d 2h Kc Kd'],
  [ACE_TO_FIVE, 'Ac 7d 3c', '7-3-A', '7d 3c Ac'],
  [DEUCE_TO_SEVEN, '2c 3c 4c 5c 7d', '7-5-4-3-2', '7d 5c 4c 3c 2c'],
  [DEUCE_TO_SEVEN, '2c 3c 4c 5c Ad', 'A-5-4-3-2', 'Ad 5c 4c 3c 2c'],
  [DEUCE_TO_SEVEN, '2c 3c 4c 5c Ac', 'Flush, ace high', 'Ac 5c 4c 3c 2c'],
  [DEUCE_TO_SEVEN, '2c 3c 4c 5c 6d', 'Straight, six high', '6d 5c 4c 3c 2c'],
  [DEUCE_TO_SEVEN, '2c 3c 4c 5c 6d 7c 8h', '7-6-4-3-2', '7c 6d 4c 3c 2c'],
  [BADUGI, 'Ts Jh Kc Qd', 'Badugi, K-Q-J-T', 'Kc Qd Jh Ts'],
  [BADUGI, 'Ac 2d 4h 3h', 'Three cards, 3-2-A', '3h 2d Ac'],
  [BADUGI, 'Ac Ad 2c 5c', 'Two cards, 2-A', '2c Ad'],
  [BADUGI, '9c 9d 9h 9s', 'One card, 9', '9c'],
])('a low is named and laid out: %#', (ranking, cards, name, five) => {
  const best = bestHand(ranking, 'any_five', parseCards(cards), [])!;
  expect([best.name, cardsText(best.cards)]).toEqual([name, five]);
});

test('no cards make no low', () => {
  for (const ranking of [ACE_TO_FIVE, DEUCE_TO_SEVEN, BADUGI])
    expect(bestHand(ranking, 'any_five', [], [])).toBeUndefined();
});

test('the lowest up-cards open in Razz, and of equals the lower suit of the highest', () => {
  const rising = ['2c 2d 3c', 'Ac Ad Kc', 'Kc Qc Jc', '8s 2c Ac', '8d 2s As', '5c 4c 3c'];
  const strengths = rising.map((cards) => lowShowingStrength(parseCards(cards)));
  expect(strengths).toEqual([...new Set(strengths)].sort((a, b) => a - b));
});

test('with the ace low, cards run from the ace of clubs to the king of spades', () => {
  expect(['Ac', 'As', '2c', 'Ks'].map((text) => aceLowOrder(parseCard(text)))).toEqual([0, 3, 4, 51]);
});
