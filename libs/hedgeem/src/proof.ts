import { cardText } from '@cardroom/cards';
import type { HedgeEmProof } from '@cardroom/contracts/api';
import { bytesOfHex, commitDeck, openDeal } from '@cardroom/fairness';
import type { HedgeEmTable } from './play.js';

/** Opens the cards that are face up so far. `source` is the dealer's secret. */
export function hedgeEmProofOf(gameId: string, { play }: HedgeEmTable, source: string): HedgeEmProof {
  const seen = {
    hands: play.hands.map((cards, hand) => ({ seat: hand + 1, cards: cards.map(cardText) })),
    board: play.board.map(cardText),
  };
  const opened = openDeal('HEDGEEM', commitDeck('full', bytesOfHex(source)), play.seeds, seen);
  return { kind: 'hedgeem', gameId, ...opened, commitment: { deck: 'full', root: play.root } };
}
