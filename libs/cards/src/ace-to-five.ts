import { aceLowBit, aceLowOrder, aceLowRanksIn } from './ace-low.js';
import { type Card, type Rank, rankOf, suitOf } from './card.js';
import { categoryName, lowName } from './hand-names.js';
import { type Category, pack, type RankSet, unpack } from './high-strength.js';
import { NO_HAND, type Ranking, type Strength } from './ranking.js';

interface Shape {
  readonly category: Category;
  /** How many cards play of each rank, as the hand is read out. Any further rank plays one. */
  readonly copies: readonly number[];
}

const UNPAIRED: Shape = { category: 'high_card', copies: [] };

/** From the best low to the worst. A shape's index is its place in a packed strength. */
const SHAPES: readonly Shape[] = [
  UNPAIRED,
  { category: 'pair', copies: [2] },
  { category: 'two_pair', copies: [2, 2] },
  { category: 'trips', copies: [3] },
  { category: 'full_house', copies: [3, 2] },
  { category: 'quads', copies: [4] },
];

/** A hand is packed like a high hand and subtracted from this, so that the lowest hand has the greatest strength. */
const CEILING = /* @__PURE__ */ pack(SHAPES.length, 0, 0);

function lowest(ranks: RankSet, count: number): RankSet {
  let rest = ranks;
  for (let taken = 0; taken < count; taken++) rest &= rest - 1;
  return ranks ^ rest;
}

function sizeOf(ranks: RankSet): number {
  let size = 0;
  for (let left = ranks; left !== 0; left &= left - 1) size++;
  return size;
}

/** One card of each rank plays, the lowest first. Second cards only fill the places left, and then third. */
function packed(cards: readonly Card[]): number {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let quads = 0;
  for (const card of cards) {
    const bit = aceLowBit(card);
    quads |= thrice & bit;
    thrice |= twice & bit;
    twice |= once & bit;
    once |= bit;
  }
  const ranks = lowest(once, 5);
  const pairs = lowest(twice, 5 - sizeOf(ranks));
  if (pairs === 0) return pack(0, 0, ranks);
  const placesLeft = 5 - sizeOf(ranks) - sizeOf(pairs);
  const trips = lowest(thrice, placesLeft);
  if (trips === 0) return pack(sizeOf(pairs), pairs, ranks ^ pairs);
  if (trips !== pairs) return pack(4, trips, pairs ^ trips);
  return pack(quads !== 0 && placesLeft > 1 ? 5 : 3, trips, ranks ^ trips);
}

function read(strength: Strength): Shape & { ranks: Rank[] } {
  const { place, main, kickers } = unpack(CEILING - strength);
  return { ...(SHAPES[place] ?? UNPAIRED), ranks: [...aceLowRanksIn(main), ...aceLowRanksIn(kickers)] };
}

/**
 * Razz: the lowest five cards, with the ace low. Pairs count against a hand; straights and flushes do not.
 * A hand of fewer than five cards compares only with others of its size.
 */
export const ACE_TO_FIVE: Ranking = {
  strength: (cards) => (cards.length === 0 ? NO_HAND : CEILING - packed(cards)),
  name(strength) {
    const { category, ranks } = read(strength);
    return category === 'high_card' ? lowName(ranks) : categoryName(category, ranks);
  },
  bestFive(cards, strength) {
    const { copies, ranks } = read(strength);
    return ranks.flatMap((rank, index) =>
      cards.filter((card) => rankOf(card) === rank).slice(0, copies[index] ?? 1),
    );
  },
};

/**
 * Orders Razz players by one to four up-cards, to find who opens: the greatest, which is the lowest hand.
 * Between equal hands the lower suit of the highest card opens, so two players never tie.
 */
export function lowShowingStrength(upCards: readonly Card[]): Strength {
  return ACE_TO_FIVE.strength(upCards) * 4 + 3 - suitOf(Math.max(...upCards.map(aceLowOrder)));
}
