import type { Card } from './card.js';
import { eachChoice } from './choices.js';
import { lowName } from './hand-names.js';
import { highStrength, pack, type RankSet, ranksIn, unpack } from './high-strength.js';
import { HIGH, STANDARD_ORDER } from './high.js';
import { NO_HAND, type Ranking, type Strength } from './ranking.js';

const { places } = STANDARD_ORDER;
const FIVE_HIGH: RankSet = 0b1000;
const ACE_FIVE_FOUR_THREE_TWO: RankSet = 0b1_0000_0000_1111;

/** A hand's strength as a high hand is subtracted from this, so that the worst high hand has the greatest strength. */
const CEILING = /* @__PURE__ */ pack(places.straight_flush + 1, 0, 0);

/** The high hand of up to five cards, where the ace is never low. */
function asHigh(five: readonly Card[]): Strength {
  const strength = highStrength(STANDARD_ORDER, five);
  if (strength === pack(places.straight, FIVE_HIGH, 0))
    return pack(places.high_card, 0, ACE_FIVE_FOUR_THREE_TWO);
  if (strength === pack(places.straight_flush, FIVE_HIGH, 0))
    return pack(places.flush, ACE_FIVE_FOUR_THREE_TWO, 0);
  return strength;
}

function lowestFive(cards: readonly Card[]): readonly Card[] {
  if (cards.length <= 5) return cards;
  let lowest = cards.slice(0, 5);
  const chosen: Card[] = [];
  eachChoice(cards, 5, chosen, () => {
    if (asHigh(chosen) < asHigh(lowest)) lowest = chosen.slice();
  });
  return lowest;
}

/**
 * The worst high hand wins, so straights and flushes count against it and 7-5-4-3-2 is the best. The ace is only
 * high: A-5-4-3-2 is no straight. A hand of fewer than five cards compares only with others of its size.
 */
export const DEUCE_TO_SEVEN: Ranking = {
  strength: (cards) => (cards.length === 0 ? NO_HAND : CEILING - asHigh(lowestFive(cards))),
  name(strength) {
    const { place, kickers } = unpack(CEILING - strength);
    return place === places.high_card ? lowName(ranksIn(kickers)) : HIGH.name(CEILING - strength);
  },
  bestFive: (cards, strength) => HIGH.bestFive(lowestFive(cards), CEILING - strength),
};
