import { counted, refuse, type Refused, refuseUntil, zonedTimeOf } from '@cardroom/contracts';
import { LimitPeriod } from '@cardroom/contracts/api';
import { ENTRY_KINDS } from '../ledger/instructions.js';
import { refusalOfPlay, type Safeguards } from './safeguards.js';

/** The kinds of transfer that put a player's chips into play, and those that take that back. */
export const STAKING_KINDS = ['buy_in', ...ENTRY_KINDS, 'hold'];
export const REFUND_KINDS = ['refund', 'entry_refund', 'void'];

const NAMES: Record<LimitPeriod, string> = { day: 'daily', week: 'weekly', month: 'monthly' };

/** What a player has staked in each period of a limit, and in the current hour of the clock. */
export interface Staked extends Readonly<Record<LimitPeriod, number>> {
  readonly thisHour: number;
}

/** What one player with safeguards may still put into play, through one batch of the ledger. */
export class Allowance {
  private added = 0;

  constructor(
    private readonly safeguards: Safeguards,
    private readonly staked: Staked,
    /** The room's time zone, in which refusals state times. */
    private readonly timeZone: string,
  ) {}

  get thisHour(): number {
    return this.staked.thisHour + this.added;
  }

  /** What the tightest limit leaves, or Infinity. */
  get left(): number {
    return this.leftOf(this.tightest);
  }

  /**
   * Refuses a stake during a break or over a limit. `amount` is the change in the player's wallet, so a stake is
   * negative.
   */
  whyNot(kind: string, amount: number): Refused | undefined {
    if (!STAKING_KINDS.includes(kind)) return undefined;
    return (
      refusalOfPlay(this.safeguards, this.timeZone) ??
      (-amount > this.left ? this.overLimit(-amount) : undefined)
    );
  }

  /** A refund frees only what was staked in its own hour, or it would outlast the stake and loosen the limit. */
  count(kind: string, amount: number): void {
    if (STAKING_KINDS.includes(kind) || REFUND_KINDS.includes(kind))
      this.added -= Math.min(amount, this.thisHour);
  }

  private get tightest(): LimitPeriod {
    return LimitPeriod.options.reduce((least, period) =>
      this.leftOf(period) < this.leftOf(least) ? period : least,
    );
  }

  private leftOf(period: LimitPeriod): number {
    return Math.max(
      0,
      (this.safeguards.limits[period].amount ?? Infinity) - this.staked[period] - this.added,
    );
  }

  private overLimit(chips: number): Refused {
    const { tightest, left } = this;
    const words = `This takes ${counted(chips, 'chip')}, and your ${NAMES[tightest]} limit leaves ${left}.`;
    const { next } = this.safeguards.limits[tightest];
    if (!next) return refuse('PLAY_LIMIT', words);
    const change = `That limit holds until ${zonedTimeOf(next.from, this.timeZone)}.`;
    return refuseUntil('PLAY_LIMIT', `${words} ${change}`, next.from);
  }
}
