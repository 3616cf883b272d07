import { type Card, exactOdds } from '@cardroom/cards';
import type { BoardCount, HandTally } from '@cardroom/contracts/casino';

/** A price is decimal odds in hundredths, stake included. A hand with this price takes no bets. */
export const NO_PRICE = 0;
const EVEN = 100;

/** The cards that are face up at one stage: all that pricing needs. */
export interface Showing {
  readonly dealStatus: number;
  readonly hands: readonly (readonly Card[])[];
  readonly board: readonly Card[];
}

/** Plays the hands on every remaining board. This is the costly part of a price. */
export function countBoards({ dealStatus, hands, board }: Showing): BoardCount {
  const odds = exactOdds(hands, board);
  return { dealStatus, boards: odds.boards, hands: odds.hands.map(({ wins, ties }) => ({ wins, ties })) };
}

/** `rtp / P(wins or ties)`, rounded down. `rtp` is a percentage with at most two decimals. */
export function priceOf(rtp: number, boards: number, { wins, ties }: HandTally): number {
  if (wins + ties === 0) return NO_PRICE;
  const basisPoints = BigInt(Math.round(rtp * 100));
  const price = Number((basisPoints * BigInt(boards)) / (100n * BigInt(wins + ties)));
  return price > EVEN ? price : NO_PRICE;
}

/** Rounded down to a chip. */
export function returnAt(price: number, amount: number): number {
  return Number((BigInt(amount) * BigInt(price)) / 100n);
}
