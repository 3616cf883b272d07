import type { DepositSheet, Page } from '@cardroom/contracts/api';
import { type SheetDeposit, sheetPrefixOf } from '@cardroom/contracts/wallet';
import { forLongWork, paged } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, type RawBuilder, sql } from 'kysely';
import { epochMs, integers, type WalletSchema } from '../database/schema.js';
import { playerAccount } from '../ledger/accounts.js';

export interface PostedDeposit {
  readonly position: number;
  readonly account: string;
  readonly amount: number;
  /** The id of the transfer that reversed it. */
  readonly reversalId: string | null;
}

/** Each sheet's first deposit. Without `offset 0`, Postgres may look for the newest by reading the ledger backwards. */
const FIRSTS = sql`(select *, left(id, -1) as prefix from wallet.transfers where id like 'sheet:%:1' offset 0)`;

/** The deposits whose ids begin with `prefix`. Digits follow it, and ":" sorts after them. */
function depositsUnder(prefix: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`(
    select t.position, e.account, e.amount,
      (select r.id from wallet.transfers r where r.reverses = t.position) as "reversalId"
    from wallet.transfers t, lateral (
      select * from wallet.entries where position = t.position and amount > 0 limit 1) e
    where t.id > ${prefix} and t.id < ${prefix} || ':')`;
}

/** A sheet is the transfers whose ids name it. It has no record of its own that could differ from theirs. */
@Injectable()
export class SheetsRepository {
  constructor(private readonly db: Kysely<WalletSchema>) {}

  async withId(sheetId: string): Promise<DepositSheet | undefined> {
    return (await this.newest(sql`id = ${`${sheetPrefixOf(sheetId)}1`}`, 1))[0];
  }

  async page(before: number, limit: number): Promise<Page<DepositSheet>> {
    return paged(
      await this.newest(sql`position < ${before}`, limit + 1),
      limit,
      (sheet) => sheet,
      ({ firstPosition }) => String(firstPosition),
    );
  }

  /** The last sheet that paid these players these amounts, in any order, and has not been reversed whole. */
  async like(deposits: readonly SheetDeposit[]): Promise<DepositSheet | undefined> {
    const accounts = deposits.map(({ playerId }) => playerAccount(playerId));
    const given = sql`unnest(${accounts}::text[], ${integers(deposits.map(({ amount }) => amount))})`;
    const listed = sql`string_agg(account || ' ' || amount, ' ' order by account collate "C", amount)`;
    // Comparing the number of deposits first rules out most sheets, at two index look-ups each.
    const isAlike = sql`case
      when exists (select from wallet.transfers where id = f.prefix || ${String(deposits.length)})
        and not exists (select from wallet.transfers where id = f.prefix || ${String(deposits.length + 1)})
      then (
        select bool_or("reversalId" is null)
          and ${listed} = (select ${listed} from ${given} as g (account, amount))
        from ${depositsUnder(sql`f.prefix`)} d)
      end`;
    return (await this.newest(isAlike, 1))[0];
  }

  async depositsOf(sheetId: string): Promise<PostedDeposit[]> {
    const { rows } = await sql<PostedDeposit>`
      select * from ${depositsUnder(sql`${sheetPrefixOf(sheetId)}::text`)} d order by position
    `.execute(this.db);
    return rows;
  }

  private async newest(condition: RawBuilder<unknown>, limit: number): Promise<DepositSheet[]> {
    const { rows } = await sql<DepositSheet>`
      select split_part(f.id, ':', 2) as id, ${epochMs('f.posted_at')} as at, shown.reason, shown.reference,
        json_build_object('id', shown.author_id, 'name', shown.author) as author, f.position as "firstPosition", sums.*
      from (select * from ${FIRSTS} f where ${condition} order by position desc limit ${limit}) f
      join wallet.shown_transfers shown using (position), lateral (
        select count(*) as count, sum(amount)::bigint as total, count("reversalId") as reversed
        from ${depositsUnder(sql`f.prefix`)} d
      ) sums
      order by f.position desc
    `.execute(forLongWork(this.db));
    return rows;
  }
}
