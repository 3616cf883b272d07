import { aceLowBit, aceLowOrder, aceLowRanksIn } from './ace-low.js';
import { type Card, RANK_COUNT, suitOf } from './card.js';
import { eachChoice } from './choices.js';
import { lowName } from './hand-names.js';
import { ALL_RANKS, type RankSet } from './high-strength.js';
import { NO_HAND, type Ranking, type Strength } from './ranking.js';

const SIZE_WORDS = ['No cards', 'One card', 'Two cards', 'Three cards', 'Badugi'];

/**
 * The best hand that cards from `from` on make of the `size` already taken, which hold `ranks` and `suits`.
 * A strength is the number of cards, then the ranks that are not held: the lowest hand lacks the highest.
 */
function bestFrom(
  cards: readonly Card[],
  from: number,
  size: number,
  ranks: RankSet,
  suits: number,
): Strength {
  let best = size === 0 ? NO_HAND : (size << RANK_COUNT) | (ALL_RANKS ^ ranks);
  for (let index = from; index < cards.length; index++) {
    const card = cards[index] ?? 0;
    const rank = aceLowBit(card);
    const suit = 1 << suitOf(card);
    if ((ranks & rank) !== 0 || (suits & suit) !== 0) continue;
    best = Math.max(best, bestFrom(cards, index + 1, size + 1, ranks | rank, suits | suit));
  }
  return best;
}

function strengthOf(cards: readonly Card[]): Strength {
  return bestFrom(cards, 0, 0, 0, 0);
}

/** The most cards of unlike rank and suit win, and then the lowest from the top card down. The ace is low. */
export const BADUGI: Ranking = {
  strength: strengthOf,
  name: (strength) =>
    `${SIZE_WORDS[strength >> RANK_COUNT] ?? ''}, ${lowName(aceLowRanksIn(ALL_RANKS & ~strength))}`,
  /** Only the one to four cards that count. */
  bestFive(cards, strength) {
    let playing: Card[] = [];
    const chosen: Card[] = [];
    eachChoice(cards, strength >> RANK_COUNT, chosen, () => {
      if (playing.length === 0 && strengthOf(chosen) === strength) playing = chosen.slice();
    });
    return playing.sort((a, b) => aceLowOrder(b) - aceLowOrder(a));
  },
};
