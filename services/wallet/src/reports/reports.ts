import { ok, type Outcome, refuse } from '@cardroom/contracts';
import type {
  AccountBalance,
  LedgerSpan,
  Page,
  ReportName,
  ReportRow,
  ReportScope,
  Transfer,
} from '@cardroom/contracts/api';
import type { ReportRequest } from '@cardroom/contracts/wallet';
import { BAD_CURSOR, forLongWork, paged } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { onlyRow, type WalletDatabase, type WalletSchema } from '../database/schema.js';
import { entriesAt, journal, postings, statement } from './entries.js';
import { openHolds, reconciliations, unpaidPayments } from './outstanding.js';
import { cursorOf, firstMomentOf, type Keyed, lastMomentOf, readCursor, type Scope } from './scope.js';
import { houseResults, movements, owed, rake, transferTotals, trialBalance } from './totals.js';

const ROOM_ACCOUNTS = ['issuance', 'house', 'rake', 'fees'];
const NAMESAKES_MAX = 20;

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

@Injectable()
export class Reports {
  constructor(private readonly db: Kysely<WalletSchema>) {}

  async page(request: ReportRequest): Promise<Outcome<Page<ReportRow<ReportName>>>> {
    const { report, account, isOldestFirst = false, limit } = request;
    const cursor = request.cursor === undefined ? undefined : readCursor(request.cursor);
    if (cursor === null) return BAD_CURSOR;
    const period = { from: request.from, to: request.to ?? request.at };
    const span = await this.span({ ...period, upTo: cursor?.upto ?? request.upTo });
    if (!span.ok) return span;

    const stretch = { after: span.value.after, upto: span.value.upTo };
    const [from, to] = [firstMomentOf(period.from), lastMomentOf(period.to)];
    const scope = { ...stretch, from, to, account, isOldestFirst, past: cursor?.past, limit: limit + 1 };
    const found: Keyed<ReportRow<ReportName>>[] = await QUERIES[report](forLongWork(this.db), scope);
    return ok(
      paged(
        found,
        limit,
        ({ row }) => row,
        ({ key }) => cursorOf(stretch.upto, key),
      ),
    );
  }

  async span({ from, to, upTo }: ReportScope): Promise<Outcome<LedgerSpan>> {
    const { rows } = await sql<LedgerSpan & { isBackwards: boolean }>`
      select finance.time_zone() as "timeZone", first > last as "isBackwards", "upTo",
        least(finance.position_at(first - interval '1 microsecond'), "upTo") as after
      from (select ${firstMomentOf(from)} as first, ${lastMomentOf(to)} as last) period,
        least(finance.position_at(last), ${upTo}::bigint) as "upTo"
    `.execute(this.db);
    const { isBackwards, ...span } = onlyRow(rows);
    return isBackwards ? refuse('INVALID_INPUT', 'The period ends before it begins.', 'to') : ok(span);
  }

  /** Finds the room's, tables' and tournaments' accounts by name. The gateway looks up players' names itself. */
  async accountsNamed(name: string): Promise<AccountBalance[]> {
    const { rows } = await sql<{ row: AccountBalance }>`
      select json_strip_nulls(json_build_object('account', account, 'name', name, 'balance', coalesce(balance, 0))) as row
      from (
        select account, null as name, true as is_own from unnest(${ROOM_ACCOUNTS}::text[]) account where account = lower(${name})
        union all select account, name, false from wallet.account_names where lower(name) = lower(${name})
      ) named left join lateral (
        select balance, position from wallet.entry_at(account, ${Number.MAX_SAFE_INTEGER})) last on true
      order by is_own desc, position desc nulls last, account limit ${NAMESAKES_MAX}
    `.execute(this.db);
    return rows.map(({ row }) => row);
  }

  async balance(account: string, { at, upTo }: ReportScope): Promise<AccountBalance> {
    const position = sql`(select least(finance.position_at(${lastMomentOf(at)}), ${upTo}::bigint))`;
    const { rows } = await sql<{ name: string | null; balance: number }>`
      select coalesce((select balance from wallet.entry_at(${account}, ${position})), 0) as balance,
        (select name from wallet.account_names where account = ${account}) as name
    `.execute(this.db);
    const { name, balance } = onlyRow(rows);
    return { account, name: name ?? undefined, balance };
  }

  async transfer(position: number): Promise<Transfer | undefined> {
    const entries = await entriesAt(this.db, position);
    return entries.length > 0 ? { position, entries } : undefined;
  }

  /** Throws unless the ledger has moved chips under this id. */
  async transferWithId(id: string): Promise<Transfer> {
    const { position } = await this.db
      .selectFrom('wallet.transfers')
      .select('position')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return { position, entries: await entriesAt(this.db, position) };
  }
}
