import { aceLowBit, aceLowRanksIn } from './ace-low.js';
import { type Card, type Rank, rankOf } from './card.js';
import { lowName } from './hand-names.js';
import { NO_HAND, type Ranking, type Strength } from './ranking.js';

const EIGHT_OR_UNDER = 0xff;

function strength(cards: readonly Card[]): Strength {
  let held = 0;
  for (const card of cards) held |= aceLowBit(card);
  held &= EIGHT_OR_UNDER;
  let unused = held;
  for (let used = 0; used < 5; used++) {
    if (unused === 0) return NO_HAND;
    unused &= unused - 1;
  }
  // The lowest set of five ranks is the best, so its complement is the greatest.
  return EIGHT_OR_UNDER ^ held ^ unused;
}

function ranksOf(low: Strength): Rank[] {
  return aceLowRanksIn(EIGHT_OR_UNDER ^ low);
}

/** Five different ranks from the ace to the eight, the lower the better. Straights and flushes do not count. */
export const EIGHT_OR_BETTER: Ranking = {
  strength,
  name: (low) => lowName(ranksOf(low)),
  bestFive: (cards, low) => ranksOf(low).map((rank) => cards.find((card) => rankOf(card) === rank) ?? 0),
};
