import { z } from 'zod';
import { Amount, Chips, Id } from './values.js';

export const StakeAmount = Amount.min(1, 'The least is 1 chip.').describe('The stake');

export const Payment = z.enum(['pending', 'paid']).describe('`paid` only once the ledger has it');
export type Payment = z.infer<typeof Payment>;

export const StakeStatus = z
  .enum(['waiting', 'placed'])
  .describe('`waiting` until the wallet has set the chips aside');
export type StakeStatus = z.infer<typeof StakeStatus>;

export const PendingPayment = z
  .object({ stakeId: Id, kind: z.enum(['return', 'refund']), amount: Chips })
  .meta({ id: 'PendingPayment', description: 'Owed to the player, and not yet in the ledger' });
export type PendingPayment = z.infer<typeof PendingPayment>;

export const RefundReason = z
  .object({
    code: z.enum([
      'taken_back',
      'left',
      'disconnected',
      'too_late',
      'closed',
      'settings_changed',
      'shutdown',
      'restored',
      'records_lost',
    ]),
    description: z.string().describe('Such as "you were disconnected"'),
  })
  .meta({ id: 'RefundReason' });
export type RefundReason = z.infer<typeof RefundReason>;

/** The limits that every casino game has. */
export const StakeLimits = z.object({
  minBet: StakeAmount.default(1).describe('The least for one wager'),
  maxBet: StakeAmount.default(10_000).describe('The most for one wager'),
  maxTotal: StakeAmount.default(50_000).describe("The most for all of a player's wagers on one spin or game"),
  maxReturn: StakeAmount.default(1_000_000_000).describe('The most that one wager may return'),
});
export type StakeLimits = z.infer<typeof StakeLimits>;

export function checkLimits({ minBet, maxBet, maxTotal }: StakeLimits, context: z.RefinementCtx): void {
  const fault = (field: string, message: string): void =>
    context.addIssue({ code: 'custom', path: [field], message });
  if (maxBet < minBet) fault('maxBet', `It must be at least minBet, which is ${minBet}.`);
  if (maxTotal < maxBet) fault('maxTotal', `It must be at least maxBet, which is ${maxBet}.`);
}

export function duration(leastMs: number, mostMs: number): z.ZodInt {
  const range = `Give a whole number of milliseconds from ${leastMs} to ${mostMs}.`;
  return z.int(range).min(leastMs, range).max(mostMs, range).meta({ unit: 'milliseconds' });
}
