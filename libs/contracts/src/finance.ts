import type {
  AccountBalance,
  NewPosting,
  NewReversal,
  Page,
  ReportName,
  ReportRow,
  ReportScope,
  Transfer,
} from './api/index.js';
import { type Call, call, json } from './call.js';
import { Empty } from './gen/cardroom/bus/v1/bus.js';
import { Reconciliation } from './gen/cardroom/wallet/v1/wallet.js';

/** With every text at its longest, a page of this many rows still fits in a message. */
export const REPORT_PAGE_MAX = 500;

export interface ReportRequest<Name extends ReportName = ReportName> extends ReportScope {
  readonly report: Name;
  readonly cursor?: string | undefined;
  readonly limit: number;
  /** For a statement, which otherwise comes newest first. */
  readonly isOldestFirst?: boolean;
}

export interface Signed {
  readonly id: string;
  readonly author: { readonly id: string; readonly name: string };
}

/** What the finance role asks of the wallet. Players' names are the gateway's to add. */
export const financeCalls = {
  balance: call(
    'wallet.account-balance',
    json<{ account: string; at?: string | undefined }>(),
    json<AccountBalance>(),
  ),
  transfer: call('wallet.transfer', json<{ position: number }>(), json<Transfer>()),
  deposit: call('wallet.deposit', json<NewPosting & Signed>(), json<Transfer>()),
  withdraw: call('wallet.withdraw', json<NewPosting & Signed>(), json<Transfer>()),
  reverse: call('wallet.reverse', json<NewReversal & Signed & { position: number }>(), json<Transfer>()),
  lastReconciliation: call('wallet.last-reconciliation', Empty, Reconciliation),
};

export function reportCall<Name extends ReportName>(): Call<ReportRequest<Name>, Page<ReportRow<Name>>> {
  return call('wallet.report', json(), json());
}
