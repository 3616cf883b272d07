import type { Codec, LogName } from '@cardroom/contracts';
import type { Cause, Difference } from '@cardroom/contracts/wallet';
import type { Committed, Log } from '@cardroom/event-log';
import type { Leg, Order } from '../ledger/orders.js';

/** What one commit says about the ledger, beyond its payments. */
export type Claim =
  /** The wallet was asked for this and said yes. */
  | { readonly type: 'granted'; readonly order: Order }
  /** The log disagrees with itself. */
  | { readonly type: 'difference'; readonly difference: Difference };

/** What an aggregate says about the ledger as it now stands. */
export type Standing =
  /** The wallet is still being asked for this. */
  | { readonly type: 'asked'; readonly order: Order }
  /** The chips that it counts in an account, taking every payment that it has logged as made. */
  | { readonly type: 'balance'; readonly account: string; readonly amount: number }
  /** A stake that the wallet holds, and for which no settlement or void is logged yet. */
  | { readonly type: 'held'; readonly holdId: string };

/** A pure fold over one aggregate's commits. Checkpoints keep its state as JSON. */
export interface Audit<Event, State = unknown> {
  /** Change it with the state's shape or meaning; the next reconciliation then starts from nothing. */
  readonly stateVersion: number;
  readonly initial: State;
  read(state: State, commit: Committed<Event>): { readonly state: State; readonly claims: readonly Claim[] };
  standing(state: State, aggregateId: string): readonly Standing[];
  /** Whose chips are in its account, by wallet. Without it, a loss gives back what each player paid in. */
  holdings?(state: State): readonly Leg[];
  /** Whether the state may be forgotten, so that any later commit is read from `initial`. */
  isOver(state: State): boolean;
}

/** All that the wallet knows of one service's log. */
export interface Game<Event = unknown> {
  readonly name: LogName;
  readonly events: Codec<Event>;
  /** The accounts whose balances the log vouches for, if any, have names that start with this. */
  readonly accountPrefix?: string;
  /** The payment out that an event promises, if any. A void also accounts for its hold, placed or not. */
  paymentOf(event: Event, cause: Cause): Order | undefined;
  /** The name that an event gives to its aggregate's account, for finance's reports. */
  nameIn?(event: Event): string | undefined;
  readonly audit: Audit<Event>;
}

export interface GameLog {
  readonly game: Game;
  readonly log: Log<unknown>;
}

/** Injects a `GameLog[]`. */
export const GAME_LOGS = Symbol('game logs');

export function paymentsIn<Event>(game: Game<Event>, { aggregateId, events }: Committed<Event>): Order[] {
  return events.flatMap(
    ({ event, version, index }) =>
      game.paymentOf(event, { log: game.name, aggregateId, version, index }) ?? [],
  );
}

/** Pairs of an account and its name. */
export function namesIn<Event>(
  game: Game<Event>,
  { aggregateId, events }: Committed<Event>,
): [string, string][] {
  return events.flatMap(({ event }): [string, string][] => {
    const name = game.nameIn?.(event);
    return name && game.accountPrefix ? [[game.accountPrefix + aggregateId, name]] : [];
  });
}
