// The rules as one would tell them at a table: try every five cards. It shares no code with the evaluators.

type Score = number[];

export function combinations<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    combinations(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** Positive if `a` is the better hand. An empty score is no hand. */
export function compareScores(a: Score, b: Score): number {
  if (a.length === 0 || b.length === 0) return Math.sign(a.length - b.length);
  return Math.sign(a.map((value, index) => value - b[index]!).find((difference) => difference !== 0) ?? 0);
}

export function bestScore(fives: number[][], score: (five: number[]) => Score): Score {
  return fives.map(score).reduce((best, next) => (compareScores(next, best) > 0 ? next : best), []);
}

const faceValue = (card: number) => Math.floor(card / 4) + 2;

function scoreHigh(five: number[], lowestStraight: string, order: string[]): Score {
  const values = five.map(faceValue);
  const copies = (value: number) => values.filter((other) => other === value).length;
  values.splice(0, 5, ...values.toSorted((a, b) => copies(b) - copies(a) || b - a));
  const shape = [...new Set(values)].map(copies).join('');
  if (values.join() === lowestStraight) values.splice(0, 5, ...values.slice(1), values[4]! - 1);
  const straight = shape === '11111' && values[0]! - values[4]! === 4;
  const flush = five.every((card) => card % 4 === five[0]! % 4);
  const kind = [straight && 'straight', flush && 'flush'].filter(Boolean).join(' ') || shape;
  return [order.indexOf(kind), ...values];
}

const BELOW_FLUSH = ['11111', '2111', '221', '311', 'straight'];

export const scoreStandard = (five: number[]) =>
  scoreHigh(five, '14,5,4,3,2', [...BELOW_FLUSH, 'flush', '32', '41', 'straight flush']);

export const scoreShortDeck = (five: number[]) =>
  scoreHigh(five, '14,9,8,7,6', [...BELOW_FLUSH, '32', 'flush', '41', 'straight flush']);

export function scoreLow(five: number[]): Score {
  const values = five.map((card) => (faceValue(card) === 14 ? 1 : faceValue(card))).sort((a, b) => b - a);
  return new Set(values).size === 5 && values[0]! <= 8 ? values.map((value) => -value) : [];
}

const aceLowValue = (card: number) => (faceValue(card) === 14 ? 1 : faceValue(card));
const negated = (score: Score) => score.map((value) => -value);

export const scoreDeuceToSeven = (five: number[]) =>
  negated(scoreHigh(five, 'none', [...BELOW_FLUSH, 'flush', '32', '41', 'straight flush']));

/** Of five cards or fewer. The sizes of the groups come first, so any pair is worse than none. */
export function scoreAceToFive(cards: number[]): Score {
  const values = cards.map(aceLowValue);
  const copies = (value: number) => values.filter((other) => other === value).length;
  const ordered = values.toSorted((a, b) => copies(b) - copies(a) || b - a);
  return negated([...ordered.map(copies), ...ordered]);
}

/** Cards that share a rank or a suit are no hand. */
export function scoreBadugi(cards: number[]): Score {
  const clash = cards.some((a) =>
    cards.some((b) => a < b && (a % 4 === b % 4 || faceValue(a) === faceValue(b))),
  );
  return clash ? [] : [cards.length, ...negated(cards.map(aceLowValue).sort((a, b) => b - a))];
}
