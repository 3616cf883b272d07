import type { Session } from '@cardroom/contracts/api';
import { issueToken, unnamedSessionOf, type Verified, verifyToken } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { type Insertable, Kysely, type RawBuilder, type Selectable, sql, type Transaction } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { isSameSecret, newId, stampOf } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { accountOf, type AccountRow, AccountStore } from '../accounts/account-store.js';
import { lockWithPassword } from '../accounts/password-lock.js';
import { EndedSessions } from '../access/ended-sessions.js';
import { isKey, KEY_PREFIX } from '../access/live-keys.js';
import { accountBanned, sessionEnded, TokenOverrides } from '../access/token-overrides.js';
import { deviceOf } from './device.js';

export const IDLE_MS = 90 * 24 * 60 * 60 * 1000;
/** A refresh token works this long after its use, for a lost answer or a second tab. */
const GRACE_MS = 10 * 60 * 1000;
const SESSIONS_PER_ACCOUNT = 50;
/** Postgres takes 65,535 values in a statement. */
const END_BATCH = 10_000;

type SessionRow = Selectable<GatewayTables['sessions']>;
type Generation = Pick<SessionRow, 'id' | 'generation'>;

/** Where a request came from. A route's `Asked` is one. */
export interface RequestSource {
  readonly address: string;
  readonly userAgent: string | undefined;
}

export function wrongCredentials(): Refusal {
  return new Refusal('WRONG_CREDENTIALS', 'The name or the password is wrong.');
}

/** A token from release 0.1.0 does not say which session is the caller's. The SDK refreshes on this refusal. */
export function sessionIdOf({ player, sessionId }: Verified): string {
  if (sessionId === unnamedSessionOf(player.id))
    throw new Refusal('TOKEN_EXPIRED', 'That token is too old for this. Refresh it, or sign in again.');
  return sessionId;
}

function useFrom({
  address,
  userAgent,
}: RequestSource): Pick<SessionRow, 'refreshed_at' | 'used_at' | 'address' | 'device'> {
  const now = new Date();
  return { refreshed_at: now, used_at: now, address, device: deviceOf(userAgent) };
}

/** A sign-in takes this lock, so whoever holds it either sees that session or ends before it begins. */
async function lock(trx: Transaction<GatewayTables>, accountId: string): Promise<void> {
  await trx.selectFrom('accounts').select('id').where('id', '=', accountId).forNoKeyUpdate().execute();
}

/** Refresh tokens rotate. They are derived, not stored, so the database alone gives nobody a session. */
@Injectable()
export class Sessions {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly accounts: AccountStore,
    private readonly overrides: TokenOverrides,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  /** Refuses if the account's password is no longer the one in this row. */
  begin(account: AccountRow, source: RequestSource): Promise<Session> {
    return this.open({ account_id: account.id, ...useFrom(source) }, async (trx) => {
      if (!(await lockWithPassword(trx, account))) throw wrongCredentials();
      return account;
    });
  }

  /**
   * Begins a session that a site or an admin asked for on the owner's behalf. `reread` runs once the account is
   * locked, and may refuse.
   */
  beginAsked(
    accountId: string,
    { bearer, address }: { readonly bearer: Verified; readonly address: string },
    reread: (trx: Transaction<GatewayTables>) => Promise<AccountRow>,
  ): Promise<Session> {
    // The asker's browser or program is not the one that will hold the session.
    const use = { ...useFrom({ address, userAgent: undefined }), device: 'Through a site' };
    return this.open({ account_id: accountId, asked_by: bearer.sessionId, ...use }, async (trx) => {
      await lock(trx, accountId);
      return reread(trx);
    });
  }

  private async open(
    fields: Omit<Insertable<GatewayTables['sessions']>, keyof Generation>,
    lockAccount: (trx: Transaction<GatewayTables>) => Promise<AccountRow>,
  ): Promise<Session> {
    const session = { id: newId(), generation: 1, began_at: new Date(), ...fields };
    const oldest = await this.db
      .selectFrom('sessions')
      .select('id')
      .where('account_id', '=', session.account_id)
      .orderBy('refreshed_at', 'desc')
      .offset(SESSIONS_PER_ACCOUNT - 1)
      .execute();
    for (const { id } of oldest) await this.close(id);
    const account = await this.db.transaction().execute(async (trx) => {
      const locked = await lockAccount(trx);
      await trx.insertInto('sessions').values(session).execute();
      return locked;
    });
    return this.tokensFor(account, session);
  }

  async refresh(refreshToken: string, source: RequestSource): Promise<Session> {
    const { id, generation } = this.read(refreshToken);
    // A banned player's token is not used up, so that it is told of the ban each time.
    const holder = await this.db
      .selectFrom('sessions')
      .innerJoin('accounts', 'accounts.id', 'sessions.account_id')
      .select('ban')
      .where('sessions.id', '=', id)
      .executeTakeFirst();
    if (holder?.ban) throw accountBanned(holder.ban);
    await this.db
      .updateTable('sessions')
      .set({ generation: generation + 1, ...useFrom(source) })
      .where('id', '=', id)
      // After a restore, the token may be of a later generation than the stored one.
      .where('generation', '<=', generation)
      .where('refreshed_at', '>', new Date(Date.now() - IDLE_MS))
      .execute();
    const session = await this.db
      .selectFrom('sessions')
      .selectAll()
      .where('id', '=', id)
      .where('generation', '=', generation + 1)
      .where('refreshed_at', '>', new Date(Date.now() - GRACE_MS))
      .executeTakeFirst();
    const account = session && (await this.accounts.withId(session.account_id));
    if (!session || !account) throw sessionEnded('refreshToken');
    return this.tokensFor(account, session);
  }

  async end(refreshToken: string): Promise<void> {
    await this.close(this.read(refreshToken).id);
  }

  /** For a caller who has no refresh token, such as the bearer of one from the command line. */
  async endByToken(token: string | undefined): Promise<void> {
    // A key may serve many programs, so one of them signing out must not end it.
    if (token?.startsWith(KEY_PREFIX)) return;
    const bearer = await verifyToken(this.config.tokenSecret, token ?? '');
    if (bearer === 'invalid')
      throw new Refusal('UNAUTHENTICATED', "Send the session's refreshToken, or its token as a bearer.", {
        field: 'refreshToken',
      });
    if (bearer !== 'expired') await this.close(bearer.sessionId, bearer.expiresAtMs);
  }

  /**
   * Ends an account's sessions, or all but one, with their tokens. Once the transaction commits, every gateway learns
   * of it within two seconds, or at once after `TokenOverrides.changed`.
   */
  async endAll(trx: Transaction<GatewayTables>, accountId: string, keptId = ''): Promise<void> {
    await lock(trx, accountId);
    const ended = await trx
      .deleteFrom('sessions')
      .where('account_id', '=', accountId)
      .where('id', '!=', keptId)
      .returning('id')
      .execute();
    await new EndedSessions(trx).store([...ended.map(({ id }) => id), unnamedSessionOf(accountId)]);
  }

  /** Refuses if the bearer's own session has ended meanwhile. Call `TokenOverrides.changed` after the commit. */
  async endOthersIn(trx: Transaction<GatewayTables>, bearer: Verified): Promise<void> {
    const kept = sessionIdOf(bearer);
    await this.endAll(trx, bearer.player.id, kept);
    const ended = await trx.selectFrom('ended_sessions').select('id').where('id', '=', kept).execute();
    if (ended.length > 0) throw sessionEnded();
  }

  /** Of the sessions that someone else asked for, ends those that meet a condition. Call `TokenOverrides.changed` after. */
  async endAsked(trx: Transaction<GatewayTables>, condition: RawBuilder<unknown>): Promise<void> {
    const { rows } = await sql<{ id: string }>`
      delete from sessions where asked_by is not null and ${condition} returning id`.execute(trx);
    for (let at = 0; at < rows.length; at += END_BATCH)
      await new EndedSessions(trx).store(rows.slice(at, at + END_BATCH).map(({ id }) => id));
  }

  /** Call it with the account locked, as it gets a role. A site could otherwise keep a session until its player is staff. */
  endAskedBySites(trx: Transaction<GatewayTables>, accountId: string): Promise<void> {
    const bySite = sql`asked_by in (select id from api_keys where 'admin' <> all (roles))`;
    return this.endAsked(trx, sql`account_id = ${accountId} and ${bySite}`);
  }

  /**
   * Refuses an API key, and a session that someone else asked for. A password or identity that they added would
   * outlast the key, and still work if the account became staff.
   */
  async mustBeOwnersOwn(bearer: Verified): Promise<void> {
    const asked = this.db.selectFrom('sessions').select('id').where('id', '=', bearer.sessionId);
    if (isKey(bearer) || (await asked.where('asked_by', 'is not', null).executeTakeFirst()))
      throw new Refusal(
        'FORBIDDEN',
        'A session from a site or a key cannot add a way to sign in. Ask an admin for a link that sets a password.',
      );
  }

  async close(id: string, tokenExpiresAtMs?: number): Promise<void> {
    await this.db.transaction().execute(async (trx) => {
      const rows = await trx.deleteFrom('sessions').where('id', '=', id).returning('account_id').execute();
      const ids = [id, ...rows.map((row) => unnamedSessionOf(row.account_id))];
      await new EndedSessions(trx).store(ids, tokenExpiresAtMs);
    });
    if (!this.overrides.hasEnded(id)) await this.overrides.changed();
  }

  private async tokensFor(
    row: AccountRow,
    session: Generation & Partial<Pick<SessionRow, 'asked_by'>>,
  ): Promise<Session> {
    if (row.ban) throw accountBanned(row.ban);
    const account = accountOf(row);
    const expiresAt = (Math.ceil(Date.now() / 1000) + this.config.tokenSeconds) * 1000;
    const token = await issueToken(this.config.tokenSecret, account, expiresAt, {
      sessionId: session.id,
      epoch: row.token_epoch,
    });
    const isFromSite = session.asked_by ? true : undefined;
    return { ...account, token, expiresAt, refreshToken: this.write(session), isFromSite };
  }

  private write({ id, generation }: Generation): string {
    return `${id}.${generation}.${stampOf(this.config.tokenSecret, 'refresh', `${id}.${generation}`)}`;
  }

  private read(refreshToken: string): Generation {
    const [id = '', generation] = refreshToken.split('.');
    const session = { id, generation: Number(generation) };
    if (!isSameSecret(refreshToken, this.write(session))) throw sessionEnded('refreshToken');
    return session;
  }
}
