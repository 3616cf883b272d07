import { ACE, type Card, type Rank, rankOf, suitOf } from './card.js';
import type { Strength } from './ranking.js';

/** A set of ranks, one bit each. Of two sets of one size, the greater number has the better cards. */
export type RankSet = number;

export type Category =
  | 'high_card'
  | 'pair'
  | 'two_pair'
  | 'trips'
  | 'straight'
  | 'flush'
  | 'full_house'
  | 'quads'
  | 'straight_flush';

/** What sets one high ranking apart from another. */
export interface HighOrder {
  /** The deck's lowest rank, which an ace can stand below in a straight. */
  readonly lowestRank: Rank;
  /** Each category's place, from 0 for the weakest. */
  readonly places: Readonly<Record<Category, number>>;
}

// A strength is the category's place, then the ranks that make the hand, then the kickers.
const PLACE_SHIFT = 26;
const MAIN_SHIFT = 13;
export const ALL_RANKS = 0x1fff;

export function pack(place: number, main: RankSet, kickers: RankSet): Strength {
  return (place << PLACE_SHIFT) | (main << MAIN_SHIFT) | kickers;
}

export function unpack(strength: Strength): { place: number; main: RankSet; kickers: RankSet } {
  return {
    place: strength >> PLACE_SHIFT,
    main: (strength >> MAIN_SHIFT) & ALL_RANKS,
    kickers: strength & ALL_RANKS,
  };
}

export function topRank(ranks: RankSet): Rank {
  return 31 - Math.clz32(ranks);
}

/** The ranks of a set, the highest first. */
export function ranksIn(ranks: RankSet): Rank[] {
  const found = [];
  for (let left = ranks; left !== 0; left ^= top(left)) found.push(topRank(left));
  return found;
}

function top(ranks: RankSet): RankSet {
  return ranks & (1 << topRank(ranks));
}

function withoutLowest(ranks: RankSet, count: number): RankSet {
  let kept = ranks;
  for (let dropped = 0; dropped < count; dropped++) kept &= kept - 1;
  return kept;
}

/** The top card of the best straight, if there is one. */
function straightTop(order: HighOrder, ranks: RankSet): RankSet {
  const ladder = (ranks << 1) | ((ranks >> ACE) << order.lowestRank);
  const twos = ladder & (ladder << 1);
  return top((twos & (twos << 2) & (ladder << 4)) >> 1);
}

/** The strength of `count` cards of one suit, five or more. */
export function flushStrength(order: HighOrder, ranks: RankSet, count: number): Strength {
  const straight = straightTop(order, ranks);
  return straight === 0
    ? pack(order.places.flush, withoutLowest(ranks, count - 5), 0)
    : pack(order.places.straight_flush, straight, 0);
}

/** The strength of `count` cards, suits aside, from the ranks held at least once, twice, three and four times. */
function unsuitedStrength(
  order: HighOrder,
  count: number,
  ranks: RankSet,
  pairs: RankSet,
  trips: RankSet,
  quads: RankSet,
): Strength {
  const { places } = order;
  if (quads !== 0) return pack(places.quads, top(quads), top(ranks ^ top(quads)));
  if (trips !== 0 && (pairs & (pairs - 1)) !== 0) {
    return pack(places.full_house, top(trips), top(pairs ^ top(trips)));
  }
  const straight = straightTop(order, ranks);
  if (straight !== 0) return pack(places.straight, straight, 0);
  if (trips !== 0) return pack(places.trips, trips, withoutLowest(ranks ^ trips, count - 5));
  if ((pairs & (pairs - 1)) !== 0) {
    const both = top(pairs) | top(pairs ^ top(pairs));
    return pack(places.two_pair, both, top(ranks ^ both));
  }
  return pack(pairs === 0 ? places.high_card : places.pair, pairs, withoutLowest(ranks ^ pairs, count - 5));
}

/** The best five of up to nine cards, by bit arithmetic alone: there is no table to build or load. */
export function highStrength(order: HighOrder, cards: readonly Card[]): Strength {
  let ranks = 0;
  let pairs = 0;
  let trips = 0;
  let quads = 0;
  // Four bits count each suit. They start at three, so that the fifth card sets the top one.
  let suitCounts = 0x3333;
  for (const card of cards) {
    const bit = 1 << rankOf(card);
    quads |= trips & bit;
    trips |= pairs & bit;
    pairs |= ranks & bit;
    ranks |= bit;
    suitCounts += 1 << (suitOf(card) << 2);
  }
  const unsuited = unsuitedStrength(order, cards.length, ranks, pairs, trips, quads);
  const flushBit = suitCounts & 0x8888;
  if (flushBit === 0) return unsuited;

  const suit = topRank(flushBit) >> 2;
  let suited = 0;
  for (const card of cards) if (suitOf(card) === suit) suited |= 1 << rankOf(card);
  return Math.max(unsuited, flushStrength(order, suited, ((suitCounts >> (suit << 2)) & 15) - 3));
}
