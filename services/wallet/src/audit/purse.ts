import { counted } from '@cardroom/contracts';
import type { Cause, Difference } from '@cardroom/contracts/wallet';
import { FEES, HOUSE, poolAccount } from '../ledger/accounts.js';

/**
 * What a tournament holds. The ledger has the pool and the bounties in one account, and all tournaments' fees in
 * another, so only this count can see one of them paid with another's chips.
 */
export interface Purse {
  /** Buy-ins, rebuys, add-ons and the overlay, less refunds and prizes. */
  readonly pool: number;
  /** Paid in with the entries, and not yet won or refunded. */
  readonly bounties: number;
  /** The entry fees paid in, less refunds. */
  readonly fees: number;
  /** The prizes paid so far. */
  readonly prizes: number;
  /** What the house has paid in to meet the guarantee. */
  readonly overlay: number;
  readonly guarantee: number;
}

export const EMPTY_PURSE: Purse = { pool: 0, bounties: 0, fees: 0, prizes: 0, overlay: 0, guarantee: 0 };

interface Price {
  readonly buyIn: number;
  readonly bounty?: number | undefined;
  readonly fee: number;
}

/** `sign` is 1 for a payment, and -1 for its refund. */
export function withPrice(purse: Purse, { buyIn, bounty = 0, fee }: Price, sign: 1 | -1): Purse {
  const { pool, bounties, fees } = purse;
  return { ...purse, pool: pool + sign * buyIn, bounties: bounties + sign * bounty, fees: fees + sign * fee };
}

/** The part of the overlay that the guarantee does not call for. */
function needlessOverlay({ pool, prizes, overlay, guarantee }: Purse): number {
  return Math.min(overlay, pool + prizes - guarantee);
}

/** Each shortfall that one event has opened or deepened. */
export function overpayments(before: Purse, after: Purse, cause: Cause): Difference[] {
  const own = poolAccount(cause.aggregateId);
  const parts: [account: string, left: (purse: Purse) => number, what: string][] = [
    [own, ({ pool }) => pool, 'from its prize pool than was paid in'],
    [own, ({ bounties }) => bounties, 'in bounties than was paid in'],
    [FEES, ({ fees }) => fees, 'from the fees than was paid in'],
    [HOUSE, (purse) => -needlessOverlay(purse), 'from the house than its guarantee needs'],
  ];
  return parts.flatMap(([account, left, what]) => {
    const amount = left(after);
    if (amount >= Math.min(0, left(before))) return [];
    const message = `Tournament ${cause.aggregateId} pays ${counted(-amount, 'chip')} more ${what}.`;
    return { code: 'TOURNAMENT_OVERPAYS', account, amount, cause, message };
  });
}

/** What a tournament still owes after the commit that ended it. */
export function underpayments(purse: Purse, how: 'won' | 'cancelled', cause: Cause): Difference[] {
  const { pool, bounties, fees, prizes, guarantee } = purse;
  const own = poolAccount(cause.aggregateId);
  const parts: [account: string, amount: number, what: string][] = [
    [own, pool, 'prize pool'],
    [own, bounties, 'bounties'],
    how === 'won'
      ? [HOUSE, guarantee > 0 ? guarantee - pool - prizes : 0, 'guarantee']
      : [FEES, fees, 'fees'],
  ];
  const state = how === 'won' ? 'has its winner' : 'is cancelled';
  return parts.flatMap(([account, amount, what]) => {
    if (amount <= 0) return [];
    const message = `Tournament ${cause.aggregateId} ${state}, and nobody gets ${counted(amount, 'chip')} of its ${what}.`;
    return { code: 'TOURNAMENT_UNDERPAYS', account, amount, cause, message };
  });
}
