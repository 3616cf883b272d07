import { type Card, SIX, suitOf } from './card.js';
import { categoryName } from './hand-names.js';
import { bestFive } from './high-five.js';
import { type Category, type HighOrder, highStrength, ranksIn, unpack } from './high-strength.js';
import { withRankTable } from './rank-table.js';
import type { Ranking, Strength } from './ranking.js';

export interface HighRanking extends Ranking {
  readonly category: (strength: Strength) => Category;
}

export const STANDARD_ORDER: HighOrder = {
  lowestRank: 0,
  places: {
    high_card: 0,
    pair: 1,
    two_pair: 2,
    trips: 3,
    straight: 4,
    flush: 5,
    full_house: 6,
    quads: 7,
    straight_flush: 8,
  },
};

const SHORT_DECK_ORDER: HighOrder = {
  lowestRank: SIX,
  places: { ...STANDARD_ORDER.places, full_house: 5, flush: 6 },
};

function nameOf(category: Category, strength: Strength): string {
  const { main, kickers } = unpack(strength);
  return categoryName(category, [...ranksIn(main), ...ranksIn(kickers)]);
}

function highRanking(order: HighOrder): HighRanking {
  const categories = (Object.keys(order.places) as Category[]).sort(
    (a, b) => order.places[a] - order.places[b],
  );
  const category = (strength: Strength): Category => categories[unpack(strength).place] ?? 'high_card';
  // A ranking has only some thousands of strengths, and every showdown asks for their names.
  const names = new Map<Strength, string>();

  return {
    strength: withRankTable((cards) => highStrength(order, cards)),
    // An occasional hand skips the lookup table, which is quick only while it is in the processor's cache.
    strengthOnce: (cards) => highStrength(order, cards),
    name(strength) {
      let name = names.get(strength);
      if (name === undefined) names.set(strength, (name = nameOf(category(strength), strength)));
      return name;
    },
    bestFive: (cards, strength) => bestFive(order, category(strength), cards, strength),
    category,
  };
}

/** The usual ranking, from high card to royal flush. */
export const HIGH = /* @__PURE__ */ highRanking(STANDARD_ORDER);

/** For 36 cards: a flush beats a full house, a straight beats trips, and A-6-7-8-9 is the lowest straight. */
export const SHORT_DECK_HIGH = /* @__PURE__ */ highRanking(SHORT_DECK_ORDER);

/**
 * Orders stud players by one to four up-cards, to find who opens. Pairs, trips, quads and high cards count;
 * between equal hands the suit of the highest card decides, so two players never tie.
 */
export function showingStrength(upCards: readonly Card[]): Strength {
  return highStrength(STANDARD_ORDER, upCards) * 4 + suitOf(Math.max(...upCards));
}
