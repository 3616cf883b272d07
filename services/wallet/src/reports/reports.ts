import {
  type AccountBalance,
  type Page,
  ReportName,
  type ReportRow,
  ReportScope,
  type Transfer,
} from '@cardroom/contracts/api';
import { REPORT_PAGE_MAX } from '@cardroom/contracts/wallet';
import { forLongWork, paged } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { z } from 'zod';
import { onlyRow, type WalletDatabase, type WalletSchema } from '../database/schema.js';
import { entriesAt, journal, postings, statement } from './entries.js';
import { openHolds, reconciliations, unpaidPayments } from './outstanding.js';
import { Cursor, cursorOf, firstMomentOf, type Keyed, lastMomentOf, type Scope } from './scope.js';
import { houseResults, movements, owed, rake, transferTotals, trialBalance } from './totals.js';

const QUERIES: {
  readonly [Name in ReportName]: (db: WalletDatabase, scope: Scope) => Promise<Keyed<ReportRow<Name>>[]>;
} = {
  'trial-balance': trialBalance,
  statement,
  journal,
  postings,
  movements,
  'transfer-totals': transferTotals,
  owed,
  rake,
  'house-results': houseResults,
  'open-holds': openHolds,
  'unpaid-payments': unpaidPayments,
  reconciliations,
};

export const ReportQuery = ReportScope.extend({
  report: ReportName,
  cursor: Cursor.optional(),
  limit: z.int().min(1).max(REPORT_PAGE_MAX),
  isOldestFirst: z.boolean().default(false),
})
  .refine(({ report, account }) => (report === 'statement') === (account !== undefined), {
    path: ['account'],
    error: 'A statement needs an account, and no other report takes one.',
  })
  .refine(({ at, to }) => at === undefined || to === undefined, {
    path: ['at'],
    error: 'Give "at" or "to", not both.',
  })
  .transform(({ from, to, at, ...rest }) => {
    const last = to ?? at;
    return {
      ...rest,
      from: from ? firstMomentOf(from) : undefined,
      to: last ? lastMomentOf(last) : undefined,
    };
  })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ['to'],
    error: 'The period ends before it begins.',
  });

@Injectable()
export class Reports {
  constructor(private readonly db: Kysely<WalletSchema>) {}

  async page(query: z.output<typeof ReportQuery>): Promise<Page<ReportRow<ReportName>>> {
    const { report, from, to, account, isOldestFirst, cursor, limit } = query;
    const { rows } = await sql<{ after: number; upto: number }>`
      select finance.position_at(${from ?? '-infinity'}::timestamptz - interval '1 microsecond') as after,
        ${cursor ? sql`${cursor.upto}::bigint` : sql`finance.position_at(${to ?? 'infinity'})`} as upto
    `.execute(this.db);
    const stretch = onlyRow(rows);
    const scope = { ...stretch, from, to, account, isOldestFirst, past: cursor?.past, limit: limit + 1 };
    const found: Keyed<ReportRow<ReportName>>[] = await QUERIES[report](forLongWork(this.db), scope);
    return paged(
      found,
      limit,
      ({ row }) => row,
      ({ key }) => cursorOf(stretch.upto, key),
    );
  }

  async balance(account: string, at: string | undefined): Promise<AccountBalance> {
    const { rows } = await sql<{ name: string | null; balance: number }>`
      select finance.balance_at(${account}, ${at ? lastMomentOf(at) : 'infinity'}) as balance,
        (select name from wallet.account_names where account = ${account}) as name
    `.execute(this.db);
    const { name, balance } = onlyRow(rows);
    return { account, name: name ?? undefined, balance };
  }

  async transfer(position: number): Promise<Transfer | undefined> {
    const entries = await entriesAt(this.db, position);
    return entries.length > 0 ? { position, entries } : undefined;
  }

  /** For an id under which the ledger has moved chips. */
  async transferWithId(id: string): Promise<Transfer> {
    const { position } = await this.db
      .selectFrom('wallet.transfers')
      .select('position')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return { position, entries: await entriesAt(this.db, position) };
  }
}
