import {
  bestHand,
  type Card,
  cardText,
  parseCards,
  type Random,
  type Ranking,
  sampledShares,
} from '@cardroom/cards';
import type { MadeHand, SeatView, TableView, VariantType } from '@cardroom/contracts/api';
import { hasDraws } from '@cardroom/contracts/variants';
import { VARIANTS } from '@cardroom/poker';
import { sharesAfterDraws } from './draw-equity.js';
import { liveSeatsOf, overBoards, runOutsOf } from './run-outs.js';

export interface HandSoFar {
  /** The hand that plays for the pot, in lowball too. null only without cards. */
  readonly high: MadeHand | null;
  /** null unless the game is hi-lo and a low qualifies. */
  readonly low: MadeHand | null;
  /** On the second board, if one was given. */
  readonly second?: Pick<HandSoFar, 'high' | 'low'>;
}

/** The best that a player's cards make so far, in words, by the variant's own rules. */
export function describeHand(
  gameType: VariantType,
  cards: readonly string[],
  board: readonly string[],
  secondBoard?: readonly string[],
): HandSoFar {
  const { high, low, selection } = VARIANTS[gameType];
  const made = (ranking?: Ranking): MadeHand | null => {
    const best =
      ranking && cards.length > 0 && bestHand(ranking, selection, parseCards(cards), parseCards(board));
    return best ? { name: best.name, cards: best.cards.map(cardText) } : null;
  };
  const second = secondBoard && describeHand(gameType, cards, secondBoard);
  return { high: made(high), low: made(low), ...(second && { second }) };
}

/**
 * The share of the pot, from 0 to 1, that a seat wins on average if all who are still in go to the showdown.
 * Every card that the view does not show is drawn at random, `deals` times. In a draw game everyone makes the
 * usual draws, and an opponent's hand is taken to be as good as their last draw suggests.
 */
export function estimateEquity(view: TableView, seat: number, random: Random, deals = 200): number {
  const variant = VARIANTS[view.gameType];
  const own = liveSeatsOf(view).findIndex((player) => player.seat === seat);
  if (own < 0) return 0;
  const sharesByBoard = runOutsOf(view, visibleCards).map((runOut) =>
    hasDraws(variant)
      ? sharesAfterDraws(view, runOut, random, deals)
      : sampledShares(variant, runOut, random, deals),
  );
  return overBoards(sharesByBoard, own);
}

function visibleCards({ cards }: SeatView): Card[] {
  return parseCards(cards.flatMap(({ card }) => card ?? []));
}
