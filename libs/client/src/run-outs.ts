import { type Card, parseCards, type RunOut } from '@cardroom/cards';
import type { SeatView, TableView } from '@cardroom/contracts/api';
import { cardCountsOf } from '@cardroom/contracts/variants';
import { VARIANTS } from '@cardroom/poker';

export function liveSeatsOf({ seats }: TableView): SeatView[] {
  return seats.filter(({ inHand, folded }) => inHand && !folded);
}

/** In stud, whether the deck is too short to give each live player a seventh card, so that they share one. */
function sharesLastCard(view: TableView, deckSize: number, handSize: number): boolean {
  const live = liveSeatsOf(view);
  const dead = view.seats.reduce((sum, { folded, cards }) => sum + (folded ? cards.length : 0), 0);
  return view.board.length > 0 || dead + live.length * handSize > deckSize;
}

/**
 * What is left to deal, once for each different board, with the live seats' hands in seat order.
 * `knownAt` says which of a seat's cards count as seen. No card that is seen anywhere can come again.
 */
export function runOutsOf(view: TableView, knownAt: (seat: SeatView) => Card[]): RunOut[] {
  const variant = VARIANTS[view.gameType];
  const boards = [...new Set((view.boards ?? [view.board]).map((cards) => cards.join(' ')))].map((text) =>
    parseCards(text),
  );
  const seen = [...boards.flat(), ...view.seats.flatMap(knownAt)];
  const unseen = variant.deck.filter((card) => !seen.includes(card));
  const counts = cardCountsOf(variant);
  const shared = variant.upCardOrder && sharesLastCard(view, variant.deck.length, counts.own) ? 1 : 0;
  const hands = liveSeatsOf(view).map(knownAt);
  return boards.map((board) => ({
    hands,
    handSize: counts.own - shared,
    board,
    boardSize: counts.board + shared,
    unseen,
  }));
}

/** Each board is worth the same. Dealing one does not change the odds on the other, so each is counted apart. */
export function overBoards(sharesByBoard: readonly (readonly number[])[], hand: number): number {
  return sharesByBoard.reduce((sum, shares) => sum + (shares[hand] ?? 0), 0) / sharesByBoard.length;
}
