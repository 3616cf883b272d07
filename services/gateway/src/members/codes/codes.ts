import { createHmac } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Expression, Kysely, type Selectable, sql, type SqlBool, type Transaction } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { idFrom, newId } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import { Refusal } from '../../base/refusal.js';
import type { CodePurpose } from '../../base/storage/credential-schema.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { codeFrom, hashOfCode } from './code-text.js';

/** Postgres takes 65,535 values in a statement. */
const ROWS_PER_INSERT = 5000;
/** How long a request that used a code can be repeated under its Idempotency-Key. */
const REPEAT_MS = 10 * 60 * 1000;
const LINK_LIFE_MS = 24 * 60 * 60 * 1000;
const IS_LIVE = sql<SqlBool>`ended_at is null and (expires_at is null or expires_at > now())`;

type CodeRow = Selectable<GatewayTables['codes']>;
/** Accounts' ids, or null for a code that belongs to no account. */
type Holders = readonly string[] | null;

export interface CodesWanted {
  readonly purpose: CodePurpose;
  readonly accountIds: Holders;
  /** null for codes that last until they are used or replaced. */
  readonly lifeMs: number | null;
  /** How many codes each account gets. Defaults to one. */
  readonly count?: number;
  /** The request's command id. A repeat under it is given the same codes, and changes nothing. */
  readonly commandId?: string;
}

export interface IssuedCode {
  readonly accountId: string | null;
  readonly code: string;
  readonly expiresAt: number | null;
}

export interface Attempt {
  /** The code as it was typed. */
  readonly code: string;
  readonly purposes: readonly CodePurpose[];
  readonly address: string;
  /** If given, a code that this same request has just used is found again, with `isRepeat`. */
  readonly idempotencyKey?: string;
  /** If given, another account's code is refused. */
  readonly accountId?: string;
  /** The field that the refusal names. */
  readonly field?: string;
}

export interface FoundCode {
  readonly hash: string;
  readonly purpose: CodePurpose;
  readonly accountId: string | null;
  readonly expiresAt: number | null;
  readonly isRepeat: boolean;
  readonly usedUnder: string | null;
}

/** The one answer to a code that does not work, whatever the cause. */
export function invalidCode(field = 'code'): Refusal {
  return new Refusal('INVALID_CODE', 'That code is wrong, has been used or has expired.', { field });
}

function heldBy(accountIds: Holders): Expression<SqlBool> {
  return accountIds ? sql`account_id = any (${accountIds})` : sql`account_id is null`;
}

/** One-time codes, each for one purpose. The database holds only their hashes. */
@Injectable()
export class Codes {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly limits: RateLimits,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  /** The new codes replace those that these accounts have for the same purpose. */
  async issue(trx: Transaction<GatewayTables>, wanted: CodesWanted): Promise<IssuedCode[]> {
    const { purpose, accountIds, lifeMs, count = 1, commandId = newId() } = wanted;
    await this.lock(trx, accountIds);
    const issued_under = idFrom(commandId);
    const codeOf = (seed: string): string =>
      codeFrom(createHmac('sha256', this.config.tokenSecret).update(`code\n${seed}\n${commandId}`).digest());
    const issued = ({ account_id, seed, expires_at }: CodeRow): IssuedCode => ({
      accountId: account_id,
      code: codeOf(seed),
      expiresAt: expires_at?.getTime() ?? null,
    });

    const earlier = await trx
      .selectFrom('codes')
      .selectAll()
      .where(heldBy(accountIds))
      .where('purpose', '=', purpose)
      .where('issued_under', '=', issued_under)
      .orderBy('seed')
      .execute();
    if (earlier.length > 0) return earlier.map(issued);

    await this.withdraw(trx, [purpose], accountIds);
    await trx
      .deleteFrom('codes')
      .where(
        sql<SqlBool>`hash in (
          select hash from codes where least(expires_at, ended_at) < now() - interval '90 days' for update skip locked)`,
      )
      .execute();
    const issued_at = new Date();
    const expires_at = lifeMs === null ? null : new Date(issued_at.getTime() + lifeMs);
    const shared = { purpose, issued_under, issued_at, expires_at, ended_at: null, used_under: null };
    const rows = (accountIds ?? [null]).flatMap((account_id) =>
      Array.from({ length: count }, newId)
        .sort()
        .map((seed) => ({ ...shared, account_id, seed, hash: hashOfCode(codeOf(seed)) })),
    );
    for (let from = 0; from < rows.length; from += ROWS_PER_INSERT)
      await trx
        .insertInto('codes')
        .values(rows.slice(from, from + ROWS_PER_INSERT))
        .execute();
    return rows.map(issued);
  }

  /** One code that lasts a day. */
  async issueLink(
    trx: Transaction<GatewayTables>,
    wanted: Omit<CodesWanted, 'lifeMs' | 'count'>,
  ): Promise<{ code: string; expiresAt: number }> {
    const [link] = await this.issue(trx, { ...wanted, lifeMs: LINK_LIFE_MS });
    if (!link?.expiresAt) throw new Error('A link was ordered, and none was issued.');
    return { code: link.code, expiresAt: link.expiresAt };
  }

  /** Those of a repeat's codes that have not since been used, replaced or left to expire. */
  async working(db: Kysely<GatewayTables>, issued: readonly IssuedCode[]): Promise<IssuedCode[]> {
    const hashes = issued.map(({ code }) => hashOfCode(code));
    const live = db.selectFrom('codes').select('hash').where(IS_LIVE);
    const rows = await live.where(sql<SqlBool>`hash = any (${hashes})`).execute();
    const working = new Set(rows.map(({ hash }) => hash));
    return issued.filter((_, at) => working.has(hashes[at] ?? ''));
  }

  async withdraw(
    db: Kysely<GatewayTables>,
    purposes: readonly CodePurpose[],
    accountIds: Holders,
  ): Promise<void> {
    await db
      .updateTable('codes')
      .set({ ended_at: new Date() })
      .where(heldBy(accountIds))
      .where('purpose', 'in', purposes)
      .where(IS_LIVE)
      .execute();
  }

  /** When each of an account's working codes expires. */
  async expiriesOf(purpose: CodePurpose, accountId: string): Promise<(number | null)[]> {
    const rows = await this.db
      .selectFrom('codes')
      .select('expires_at')
      .where('account_id', '=', accountId)
      .where('purpose', '=', purpose)
      .where(IS_LIVE)
      .execute();
    return rows.map(({ expires_at }) => expires_at?.getTime() ?? null);
  }

  /**
   * Finds a working code without using it. A wrong one counts against the address. One that is used or has expired does
   * not, since a club's members open their old links again from one Wi-Fi.
   */
  async find(attempt: Attempt): Promise<FoundCode> {
    const { code, purposes, address, idempotencyKey, accountId: holder, field } = attempt;
    const hash = hashOfCode(code);
    const usedUnder = idempotencyKey === undefined ? null : idFrom(idempotencyKey);
    const isRepeat = sql<SqlBool>`used_under = ${usedUnder} and ended_at > ${new Date(Date.now() - REPEAT_MS)}`;
    const query = this.db
      .selectFrom('codes')
      .selectAll()
      .select(sql<boolean | null>`(${IS_LIVE} or ${isRepeat})`.as('works'))
      .where('hash', '=', hash)
      .where('purpose', 'in', purposes);
    const row = await this.guess(address, () => query.executeTakeFirst(), field);
    const { works, purpose, account_id: accountId, expires_at, ended_at } = row;
    if (!works || (holder !== undefined && accountId !== holder)) throw invalidCode(field);
    const expiresAt = expires_at?.getTime() ?? null;
    return { hash, purpose, accountId, expiresAt, isRepeat: ended_at !== null, usedUnder };
  }

  /** Uses up a code, unless the transaction is rolled back. Of two that try at once, one is refused. */
  async use(trx: Transaction<GatewayTables>, { hash, accountId, usedUnder }: FoundCode): Promise<void> {
    await this.lock(trx, accountId === null ? null : [accountId]);
    const { numUpdatedRows } = await trx
      .updateTable('codes')
      .set({ ended_at: new Date(), used_under: usedUnder })
      .where('hash', '=', hash)
      .where(IS_LIVE)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw invalidCode();
  }

  /** Looks up a code of any kind under the limit on guesses. Past the limit, a right one is refused as a wrong one is. */
  async guess<Found>(
    address: string,
    look: () => Promise<Found | undefined>,
    field?: string,
    limit: 'wrongCode' | 'wrongInvitation' = 'wrongCode',
  ): Promise<Found> {
    await this.limits.mustHaveLeft(limit, address);
    const found = await look();
    if (found === undefined) {
      await this.limits.spend(limit, address);
      throw invalidCode(field);
    }
    // Checked again, because guesses made at once all pass the first check.
    await this.limits.mustHaveLeft(limit, address);
    return found;
  }

  /** Whatever changes an account's codes locks the account first, so that two such changes take turns. */
  private async lock(trx: Transaction<GatewayTables>, accountIds: Holders): Promise<void> {
    const query = accountIds
      ? sql`select from accounts where id = any (${accountIds}) order by id for no key update`
      : sql`select pg_advisory_xact_lock(hashtext('gateway.codes'))`;
    await query.execute(trx);
  }
}
