import {
  type Card,
  exactOdds,
  exactShares,
  HIGH,
  parseCards,
  type RunOut,
  sampledShares,
  seededRandom,
  waysToFinish,
} from '@cardroom/cards';
import type { SeatView, TableView } from '@cardroom/contracts/api';
import { type Variant, VARIANTS } from '@cardroom/poker';
import { liveSeatsOf, overBoards, runOutsOf } from './run-outs.js';

export interface Equities {
  /** Each live seat's average share of the main pot, from 0 to 1. They add up to 1. */
  readonly seats: readonly { readonly seat: number; readonly share: number }[];
  /** Whether every way to deal the rest was counted. Otherwise it is a sample, the same one for every viewer. */
  readonly isExact: boolean;
}

/** About 30 ms of work. It is counted and not timed, so that a slow device shows the same figures. */
const EVALUATIONS_MAX = 200_000;
/** A sample of this size has a standard error of 1.6 points at most. */
const DEALS_MIN = 1000;
const SAMPLE_SEED = 1;

/** How many five-card evaluations one showdown costs. A seven-card evaluation counts as two. */
function evaluationsPerDeal({ selection, low }: Variant, { hands, handSize }: RunOut): number {
  const perHand = selection === 'two_plus_three' ? ((handSize * (handSize - 1)) / 2) * 10 : 2;
  return hands.length * perHand * (low ? 2 : 1);
}

/** `exactOdds` counts all of Hold'em's boards in a few milliseconds, but knows of no dead cards. */
function isPlainHoldem(variant: Variant, { hands, handSize, board, unseen }: RunOut): boolean {
  const hasDeadCards = hands.length * handSize + board.length + unseen.length < variant.deck.length;
  return variant.high === HIGH && !variant.low && handSize === 2 && !hasDeadCards;
}

function sharesIn(
  variant: Variant,
  runOut: RunOut,
  evaluations: number,
): { shares: number[]; isExact: boolean } {
  if (isPlainHoldem(variant, runOut))
    return { shares: exactOdds(runOut.hands, runOut.board).hands.map(({ equity }) => equity), isExact: true };
  const deals = Math.max(DEALS_MIN, Math.floor(evaluations / evaluationsPerDeal(variant, runOut)));
  return waysToFinish(runOut) <= deals
    ? { shares: exactShares(variant, runOut), isExact: true }
    : { shares: sampledShares(variant, runOut, seededRandom(SAMPLE_SEED), deals), isExact: false };
}

/** A viewer's own hidden cards are left out, or the figures would differ from screen to screen. */
function publicCards({ shown }: TableView, { seat, cards }: SeatView): Card[] {
  const turnedOver = shown.find((hand) => hand.seat === seat)?.cards ?? [];
  const dealtUp = cards.flatMap(({ card, faceUp }) => (faceUp && card !== null ? card : []));
  return parseCards([...new Set([...turnedOver, ...dealtUp])]);
}

/**
 * What each hand is worth during an all-in run-out, from public cards alone.
 * null unless every live hand is turned over and cards are still to come.
 */
export function equitiesOf(view: TableView): Equities | null {
  const live = liveSeatsOf(view);
  const isTurnedOver = live.every(({ seat }) => view.shown.some((hand) => hand.seat === seat));
  if (view.result !== null || live.length < 2 || !isTurnedOver) return null;
  const runOuts = runOutsOf(view, (seat) => publicCards(view, seat));
  if (runOuts.every((runOut) => waysToFinish(runOut) === 1)) return null;
  const boards = runOuts.map((runOut) =>
    sharesIn(VARIANTS[view.gameType], runOut, EVALUATIONS_MAX / runOuts.length),
  );
  const sharesByBoard = boards.map(({ shares }) => shares);
  return {
    seats: live.map(({ seat }, hand) => ({ seat, share: overBoards(sharesByBoard, hand) })),
    isExact: boards.every(({ isExact }) => isExact),
  };
}
