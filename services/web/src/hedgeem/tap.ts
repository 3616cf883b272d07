import type { HedgeEmBet } from '@cardroom/client';

/** Odds in hundredths, in which they are exact. */
const priceOf = (odds: number): number => Math.round(odds * 100);

/** The least stake that returns more than itself. A smaller one could lose, and could never win anything. */
export function leastStakeAt(odds: number): number {
  return Math.ceil(100 / (priceOf(odds) - 100));
}

/** What one more bet adds to the return of its hand, since all the bets on a hand at one price are rounded together. */
export function tapReturn(
  bets: readonly Pick<HedgeEmBet, 'hand' | 'odds' | 'amount'>[],
  { hand, odds, amount }: Pick<HedgeEmBet, 'hand' | 'odds' | 'amount'>,
): number {
  const alike = bets.filter((bet) => bet.hand === hand && bet.odds === odds);
  const before = alike.reduce((sum, bet) => sum + bet.amount, 0);
  const returnOn = (staked: number): bigint => (BigInt(staked) * BigInt(priceOf(odds))) / 100n;
  return Number(returnOn(before + amount) - returnOn(before));
}
