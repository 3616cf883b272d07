import { ACE, type Rank, SIX } from './card.js';
import type { Category } from './high-strength.js';
import { rankText } from './notation.js';

const RANK_WORDS = [
  ...['two', 'three', 'four', 'five', 'six', 'seven', 'eight'],
  ...['nine', 'ten', 'jack', 'queen', 'king', 'ace'],
];

function one(rank: Rank): string {
  return RANK_WORDS[rank] ?? '';
}

function several(rank: Rank): string {
  return rank === SIX ? 'sixes' : `${one(rank)}s`;
}

/** A hand in words, from its different ranks in the order in which they count. */
export function categoryName(category: Category, [rank = ACE, second = ACE]: readonly Rank[]): string {
  switch (category) {
    case 'high_card':
      return `High card, ${one(rank)}`;
    case 'pair':
      return `Pair of ${several(rank)}`;
    case 'two_pair':
      return `Two pair, ${several(rank)} and ${several(second)}`;
    case 'trips':
      return `Three of a kind, ${several(rank)}`;
    case 'straight':
      return `Straight, ${one(rank)} high`;
    case 'flush':
      return `Flush, ${one(rank)} high`;
    case 'full_house':
      return `Full house, ${several(rank)} full of ${several(second)}`;
    case 'quads':
      return `Four of a kind, ${several(rank)}`;
    case 'straight_flush':
      return rank === ACE ? 'Royal flush' : `Straight flush, ${one(rank)} high`;
  }
}

/** An unpaired low is read out card by card: `8-6-4-2-A`. */
export function lowName(ranks: readonly Rank[]): string {
  return ranks.map(rankText).join('-');
}
