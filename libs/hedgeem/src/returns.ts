import type { Bet } from './play.js';
import { returnAt } from './prices.js';

type Terms = Pick<Bet, 'hand' | 'price' | 'amount'>;

function stakedLike({ hand, price }: Terms, bets: readonly Terms[]): number {
  return bets.reduce((sum, bet) => (bet.hand === hand && bet.price === price ? sum + bet.amount : sum), 0);
}

/**
 * All that a player has on one hand at one price is rounded down once. The ledger settles each bet by itself, so a bet
 * returns what it adds to the return of those before it.
 */
export function returnOf(bet: Terms, earlier: readonly Terms[]): number {
  const before = stakedLike(bet, earlier);
  return returnAt(bet.price, before + bet.amount) - returnAt(bet.price, before);
}

/**
 * The most that a bet can return, whichever earlier bets are cancelled. Their fractions can add one chip, unless this
 * bet has no fraction.
 */
export function largestReturnOf(bet: Terms, earlier: readonly Terms[]): number {
  const hasFraction = ((bet.amount % 100) * bet.price) % 100 > 0;
  return returnAt(bet.price, bet.amount) + (hasFraction && stakedLike(bet, earlier) > 0 ? 1 : 0);
}
