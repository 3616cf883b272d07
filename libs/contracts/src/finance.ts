import { z } from 'zod';
import {
  Id,
  line,
  NewPosting,
  NewReversal,
  type Page,
  ReportName,
  type ReportRow,
  ReportScope,
  TimeZone,
  type Transfer,
} from './api/index.js';
import { type Call, call, checked, json } from './call.js';
import { Empty } from './gen/cardroom/bus/v1/bus.js';
import { OwnId } from './transfer-requests.js';

/** With every text at its longest, a page of this many rows still fits in a message. */
export const REPORT_PAGE_MAX = 500;

const ReportRequest = ReportScope.extend({
  report: ReportName,
  cursor: z.string().optional(),
  limit: z.int().min(1).max(REPORT_PAGE_MAX),
  /** For a statement, which otherwise comes newest first. */
  isOldestFirst: z.boolean().optional(),
})
  .refine(({ report, account }) => (report === 'statement') === (account !== undefined), {
    path: ['account'],
    error: 'A statement needs an account, and no other report takes one.',
  })
  .refine(({ at, to }) => at === undefined || to === undefined, {
    path: ['at'],
    error: 'Give "at" or "to", not both.',
  });
export type ReportRequest = z.infer<typeof ReportRequest>;

/** The author of a finance request, and the id that stops a repeat from being done twice. */
export const Signed = z.object({ id: OwnId, author: z.object({ id: Id, name: line(100) }) });
export type Signed = z.infer<typeof Signed>;

const Posting = NewPosting.extend(Signed.shape);
const Reversal = NewReversal.extend({ ...Signed.shape, position: z.int() });
export type Reversal = z.infer<typeof Reversal>;

/** What the finance role asks of the wallet. Players' names are the gateway's to add. */
export const financeCalls = {
  deposit: call('wallet.deposit', checked(Posting), json<Transfer>()),
  withdraw: call('wallet.withdraw', checked(Posting), json<Transfer>()),
  reverse: call('wallet.reverse', checked(Reversal), json<Transfer>()),
};

const ZoneChange = z.object({ was: z.string(), timeZone: TimeZone });
export type ZoneChange = z.infer<typeof ZoneChange>;

/** The zone in which the books count days. Each answers with the one that the wallet then has. */
export const zoneCalls = {
  read: call('wallet.time-zone', Empty, json<{ timeZone: string }>()),
  /** Does nothing unless the zone still is `was`, so that a late request cannot undo a newer. */
  change: call('wallet.change-time-zone', checked(ZoneChange), json<{ timeZone: string }>()),
};

export function reportCall<Name extends ReportName>(): Call<ReportRequest, Page<ReportRow<Name>>> {
  return call('wallet.report', checked(ReportRequest), json());
}
