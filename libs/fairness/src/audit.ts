import type { DeckCommitment, Opening } from '@cardroom/contracts/api';
import { openingAt } from './deal-proof.js';
import { type CommittedDeck, publicOrder } from './deck.js';
import { type Game, type Layout, mapInDealOrder } from './layout.js';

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

/** The cards that the deck puts in each place of a layout, seen or not. It is for the dealer and the auditor alone. */
export function dealtFrom(
  game: Game,
  deck: CommittedDeck,
  seeds: readonly string[],
  layout: Layout<unknown>,
): { seat: number; cards: Opening[] }[] {
  const { positions } = publicOrder(deck.commitment, seeds);
  const places = {
    ...layout,
    hands: layout.hands.map(({ seat, cards }) => ({ seat, cards: cards.map(() => seat) })),
  };
  const { hands } = mapInDealOrder<unknown, Opening>(game, places, (_, dealIndex) =>
    openingAt(deck, positions[dealIndex]),
  );
  return hands.map(({ seat, cards }) => ({ seat, cards: cards.filter((opening) => opening !== null) }));
}
