import { z } from 'zod';
import { type DepositSheet, Id, NewPosting, SHEET_ROWS_MAX } from './api/index.js';
import { call, checked, json } from './call.js';
import { Signed } from './finance.js';
import type { Refusal } from './gen/cardroom/bus/v1/bus.js';

const { reason: Reason, reference: Reference } = NewPosting.shape;

const SheetDeposit = NewPosting.partial({ reason: true, reference: true }).extend({ row: z.int() });
export type SheetDeposit = z.infer<typeof SheetDeposit>;

const Deposits = z.object({ deposits: z.array(SheetDeposit).min(1).max(SHEET_ROWS_MAX).readonly() });

const NewSheet = Deposits.extend({
  ...Signed.shape,
  id: Id,
  /** `reason` and `reference` are the defaults for deposits that have none of their own. */
  reason: Reason,
  reference: Reference,
  allowRepeat: z.boolean().optional(),
});
export type NewSheet = z.infer<typeof NewSheet>;

const OfSheet = z.object({ sheetId: Id });
const SheetReversal = OfSheet.extend({ ...Signed.shape, reason: Reason });
export type SheetReversal = z.infer<typeof SheetReversal>;

export interface SheetRehearsal {
  readonly refused: readonly (Refusal & { readonly row: number })[];
  readonly postedBefore?: DepositSheet | undefined;
}

/** Many deposits that the ledger makes, or reverses, in one transaction. A sheet's id is its request's. */
export const sheetCalls = {
  rehearse: call('wallet.rehearse-sheet', checked(Deposits), json<SheetRehearsal>()),
  post: call('wallet.post-sheet', checked(NewSheet), json<DepositSheet>()),
  reverse: call('wallet.reverse-sheet', checked(SheetReversal), json<DepositSheet>()),
  sheet: call('wallet.sheet', checked(OfSheet), json<DepositSheet>()),
};

/** How the ids of a sheet's transfers begin. Each ends with its place in the sheet, from 1. */
export function sheetPrefixOf(sheetId: string): string {
  return `sheet:${sheetId}:`;
}
