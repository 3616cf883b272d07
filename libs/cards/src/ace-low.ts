import { ACE, type Card, type Rank, RANK_COUNT, rankOf, SUIT_COUNT } from './card.js';
import { type RankSet, ranksIn } from './high-strength.js';

/** A card's place with the ace low, and then by suit: 0 for the ace of clubs, 51 for the king of spades. */
export function aceLowOrder(card: Card): number {
  return (card + SUIT_COUNT) % (RANK_COUNT * SUIT_COUNT);
}

/** A card's rank in a set whose lowest bit is the ace and whose highest is the king. */
export function aceLowBit(card: Card): RankSet {
  return 1 << rankOf(aceLowOrder(card));
}

/** The ranks of a set made of `aceLowBit`s, from the king down to the ace. */
export function aceLowRanksIn(ranks: RankSet): Rank[] {
  return ranksIn(ranks).map((place) => (place === 0 ? ACE : place - 1));
}
