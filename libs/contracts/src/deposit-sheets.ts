import type { DepositSheet, Page } from './api/index.js';
import { call, json } from './call.js';
import type { Signed } from './finance.js';
import type { Refusal } from './gen/cardroom/bus/v1/bus.js';

export interface SheetDeposit {
  readonly row: number;
  readonly playerId: string;
  readonly amount: number;
  readonly reference?: string | undefined;
  readonly reason?: string | undefined;
}

export interface NewSheet extends Signed {
  readonly deposits: readonly SheetDeposit[];
  /** These two are for the deposits that have none of their own. */
  readonly reason: string;
  readonly reference: string;
  readonly allowRepeat?: boolean | undefined;
}

export interface SheetRehearsal {
  readonly refused: readonly (Refusal & { readonly row: number })[];
  readonly postedBefore?: DepositSheet | undefined;
}

/** Many deposits that the ledger makes, or reverses, in one transaction. A sheet's id is its request's. */
export const sheetCalls = {
  rehearse: call('wallet.rehearse-sheet', json<Pick<NewSheet, 'deposits'>>(), json<SheetRehearsal>()),
  post: call('wallet.post-sheet', json<NewSheet>(), json<DepositSheet>()),
  reverse: call(
    'wallet.reverse-sheet',
    json<Signed & { sheetId: string; reason: string }>(),
    json<DepositSheet>(),
  ),
  sheet: call('wallet.sheet', json<{ sheetId: string }>(), json<DepositSheet>()),
  sheets: call(
    'wallet.sheets',
    json<{ cursor?: string | undefined; limit: number }>(),
    json<Page<DepositSheet>>(),
  ),
};

/** How the ids of a sheet's transfers begin. Each ends with its place in the sheet, from 1. */
export function sheetPrefixOf(sheetId: string): string {
  return `sheet:${sheetId}:`;
}
