import { Limit } from '@cardroom/contracts/table';
import { type Hand, type HandPlayer, potTotal, variantIn } from './hand.js';

const SMALL_BET_ROUNDS = 2;

function isFixedLimit(hand: Hand): boolean {
  return hand.stakes.limit === Limit.FIXED_LIMIT;
}

function fixedBet(hand: Hand): number {
  return hand.round <= SMALL_BET_ROUNDS ? hand.stakes.smallBet : hand.stakes.bigBet;
}

/** Nobody has put in more than stud's bring-in, so the next wager is the street's first bet. */
export function awaitsCompletion(hand: Hand): boolean {
  return hand.round === 1 && hand.fullBetCount === 0 && hand.price <= hand.stakes.bringIn;
}

/** What a full raise adds. */
export function leastRaiseBy(hand: Hand): number {
  return isFixedLimit(hand) ? fixedBet(hand) : hand.fullRaise;
}

/** The least total of a full bet or raise. It never shrinks to anyone's stack. */
export function leastWager(hand: Hand): number {
  if (isFixedLimit(hand)) return hand.fullBet + fixedBet(hand);
  return awaitsCompletion(hand) ? hand.stakes.smallBet : hand.price + hand.fullRaise;
}

/**
 * What the posted blinds fall short by. Before the flop, pot-limit counts a short or dead blind as if it were posted in
 * full.
 */
function unpostedBlinds(hand: Hand): number {
  if (hand.round > 1 || variantIn(hand).forcedBets === 'bring_in') return 0;
  return Math.max(0, hand.stakes.smallBlind + hand.stakes.bigBlind - hand.blindsPosted);
}

/** The most that the limit lets a player bet or raise to, when all their chips come to `allIn`. */
export function greatestWager(hand: Hand, player: HandPlayer, allIn: number): number {
  if (isFixedLimit(hand)) return Math.min(leastWager(hand), allIn);
  if (hand.stakes.limit !== Limit.POT_LIMIT) return allIn;
  const pot = hand.price + potTotal(hand) + unpostedBlinds(hand) + (hand.price - player.bet);
  return Math.min(Math.max(leastWager(hand), pot), allIn);
}

/** In fixed-limit an all-in of half a bet, measured from the last full one, counts as a full one. */
export function isFullWager(hand: Hand, total: number): boolean {
  if (isFixedLimit(hand)) return 2 * (total - hand.fullBet) >= fixedBet(hand);
  return total >= leastWager(hand);
}

export function isCapped(hand: Hand): boolean {
  return isFixedLimit(hand) && hand.fullBetCount > hand.stakes.raiseCap;
}

/** One who has acted may raise again only against a full raise, to which short all-ins add up (TDA 47). */
export function isOpenTo(hand: Hand, { priceWhenActed }: HandPlayer): boolean {
  if (priceWhenActed === null || hand.fullBet > priceWhenActed) return true;
  return !isFixedLimit(hand) && hand.price - priceWhenActed >= hand.fullRaise;
}
