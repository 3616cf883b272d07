import type { DeckCommitment, Opening } from '@cardroom/contracts/api';
import { openingAt } from './deal-proof.js';
import { type CommittedDeck, publicOrder } from './deck.js';

/** What an auditor learns of one deal. */
export interface OpenedDeck {
  readonly commitment: DeckCommitment;
  readonly seeds: readonly string[];
  /** Every card, in the order of the deal. A draw game's spare shuffles follow. */
  readonly cards: readonly Opening[];
}

/** A secret can only give a whole deck with each card once, so a root that it gives is that of a true deck. */
export function openDeck(deck: CommittedDeck, seeds: readonly string[]): OpenedDeck {
  const { commitment } = deck;
  const cards = publicOrder(commitment, seeds).positions.map((position) => openingAt(deck, position));
  return { commitment, seeds, cards };
}
