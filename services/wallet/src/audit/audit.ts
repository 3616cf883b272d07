import { encodeEffects } from '@cardroom/contracts';
import type { Difference } from '@cardroom/contracts/wallet';
import type { Committed } from '@cardroom/event-log';
import type { Instruction, Leg } from '../ledger/instructions.js';
import { dueIn } from '../payments/effects.js';
import type { GameLog } from '../payments/game-log.js';

/** What one commit says about the ledger, beyond its payments. */
export interface Audited<State> {
  readonly state: State;
  /** The requests, such as buy-ins, that this commit records the wallet as having granted. */
  readonly granted: readonly Instruction[];
  /** Where the log disagrees with itself. */
  readonly differences: readonly Difference[];
}

/** Something that an aggregate has open with the ledger now. */
export type OpenItem =
  /** A request that the game has logged, with no answer logged yet. */
  | { readonly type: 'asked'; readonly instruction: Instruction }
  /** The chips that the game counts in an account, as if every payment that it has logged were made. */
  | { readonly type: 'balance'; readonly account: string; readonly amount: number }
  /** A stake that the wallet holds, and for which no settlement or void is logged yet. */
  | { readonly type: 'held'; readonly holdId: string };

/** A second opinion on the ledger, from a game's events: a pure fold over one aggregate's commits. Checkpoints keep its state as JSON. */
export interface Audit<Event, State = unknown> {
  /** Change it with the state's shape or meaning; the next reconciliation then starts from nothing. */
  readonly stateVersion: number;
  readonly initial: State;
  read(state: State, commit: Committed<Event>): Audited<State>;
  openItems(state: State, aggregateId: string): readonly OpenItem[];
  /**
   * Whose chips are in the aggregate's account, by wallet. Without this, a loss of data gives back what each player
   * paid in.
   */
  holdings?(state: State): readonly Leg[];
  /** Whether the state may be forgotten, so that any later commit is read from `initial`. */
  isOver(state: State): boolean;
}

export interface AuditedLog extends GameLog {
  readonly audit: Audit<unknown>;
}

/** The payments that a commit's events call for. The effects that its owner stated, and the ledger paid, play no part. */
export function paymentsByEvents(source: GameLog, commit: Committed<unknown>): readonly Instruction[] {
  const { aggregateId, version, events } = commit;
  return dueIn(source, { aggregateId, version, effects: encodeEffects(events, source.log.format.effectOf) })
    .payments;
}
