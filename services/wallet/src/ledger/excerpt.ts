import type { Refusal } from '@cardroom/contracts';
import type { Allowance } from '../protection/allowance.js';
import type { Stake } from './instructions.js';

export interface FirstAnswer {
  readonly digest: string;
  readonly refusal?: Refusal | undefined;
}

export interface Hold {
  /** Absent when the hold was voided before it arrived. */
  readonly stake?: Stake | undefined;
  readonly placedBy?: number | undefined;
  readonly outcome?: 'settled' | 'voided' | undefined;
  readonly returned?: number | undefined;
  readonly resolvedBy?: number | undefined;
}

/** The part of the ledger that a batch's instructions touch. */
export interface Excerpt {
  readonly head: number;
  /** Never before the last transfer's time, so that a balance at a time has one value. */
  readonly atMs: number;
  readonly answers: Map<string, FirstAnswer>;
  readonly balances: Map<string, number>;
  readonly holds: Map<string, Hold>;
  /** By `onceOnlyKey`: the position of the transfer that has used that key. */
  readonly taken: Map<string, number>;
  /** By account, for the players who ask for a top-up: the position of their last transfer. */
  readonly lastPositions?: Map<string, number>;
  /** By account, for the players who have set limits or taken a break. */
  readonly allowances?: ReadonlyMap<string, Allowance>;
  /** The wallets, among these accounts, that were closed when their owners were erased. */
  readonly closed?: ReadonlySet<string> | undefined;
}
