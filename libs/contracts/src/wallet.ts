import { z } from 'zod';
import { Id, type Reconciliation as Reconciled, type Wallet } from './api/index.js';
import { call, checked, type Codec, json } from './call.js';
import { Empty } from './gen/cardroom/bus/v1/bus.js';
import { type Cause, WalletEvent } from './gen/cardroom/wallet/v1/wallet.js';
import { BuyInRequest, EntryRequest, GrantRequest, HoldRequest, TopUpRequest } from './transfer-requests.js';

export * from './deposit-sheets.js';
export * from './erasure.js';
export * from './finance.js';
export * from './player-chips.js';
export * from './protection.js';
export * from './recovery.js';
export type { BuyInRequest, ChipsElsewhere } from './transfer-requests.js';
export * from './gen/cardroom/wallet/v1/wallet.js';

export const WALLET_LOG = 'wallet';

export const walletLog = { name: WALLET_LOG, events: WalletEvent as Codec<WalletEvent> };

/** The wallet's log has this one aggregate, which holds every transfer in the ledger's order. */
export const LEDGER_AGGREGATE = 'ledger';

/** Where a player may have chips outside the wallet. */
export interface Whereabouts {
  /** The ledger position of the player's last transfer. */
  readonly lastPosition: number;
  readonly tableIds: readonly string[];
  /** The tournament entries that have been neither refunded nor paid a prize. `paid` includes rebuys and the add-on. */
  readonly entries: readonly { tournamentId: string; paid: number; hasPool: boolean }[];
}

/** A reconciliation's result, as the wallet stores it. */
export type Reconciliation = Omit<Reconciled, 'balanced' | 'finishedAt'> & { finishedAtMs: number };
export type Difference = Reconciled['differences'][number];
/** `consumed` is the last sequence that the wallet had read, and `head` the log's last. */
export type LogPosition = Reconciled['positions'][number];
export type ShardPosition = NonNullable<LogPosition['shards']>[number];
export type Total = Reconciled['totals'][number];

const ofPlayer = checked(z.object({ playerId: Id }));
const SomeIds = z.object({ ids: z.array(z.string().max(200)).max(10_000).readonly() });

/** OVERLOADED and UNAVAILABLE mean "ask again". Any other answer to a call that moves chips is final. */
export const walletCalls = {
  buyIn: call('wallet.buy-in', checked(BuyInRequest), Empty),
  entry: call('wallet.entry', checked(EntryRequest), Empty),
  grant: call('wallet.grant', checked(GrantRequest), Empty),
  topUp: call('wallet.top-up', checked(TopUpRequest), Empty),
  hold: call('wallet.hold', checked(HoldRequest), Empty),
  /** Which of these transfer ids the ledger has carried out. */
  posted: call('wallet.posted', checked(SomeIds), json<z.infer<typeof SomeIds>>()),
  balance: call('wallet.balance', ofPlayer, json<Wallet>()),
  whereabouts: call('wallet.whereabouts', ofPlayer, json<Whereabouts>()),
  /** The player's cash-outs, refunds and winnings that are logged and not yet paid. */
  owed: call('wallet.owed', ofPlayer, json<number>()),
};

/** An event causes at most one transfer, and this is its id. A hold has the id of the transfer that placed it. */
export function transferIdOf(cause: Omit<Cause, 'round'>): string {
  return `${cause.log}:${cause.aggregateId}:${cause.version}:${cause.index}`;
}
