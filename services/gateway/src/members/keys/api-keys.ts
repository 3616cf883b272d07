import { createHmac, randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type ApiKey, type InputOf, KEYS_MAX, type Page, Role } from '@cardroom/contracts/api';
import { Leases, pause } from '@cardroom/event-log';
import { paged } from '@cardroom/service-kit';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, type RawBuilder, type Selectable, sql, type Transaction } from 'kysely';
import { freeChipsOf, type GatewayConfig, InjectConfig } from '../../base/config.js';
import { idFrom } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { EndedSessions } from '../access/ended-sessions.js';
import { hashOfKey, KEY_ID_PREFIX, KEY_PREFIX, keyBearerName } from '../access/live-keys.js';
import { TokenOverrides } from '../access/token-overrides.js';
import type { AccountRow } from '../accounts/account-store.js';
import { WelcomeChips } from '../accounts/welcome-chips.js';
import { KEY, OutsideIdentities } from '../outside/outside-identities.js';
import { Sessions } from '../sessions/sessions.js';

/** How long a repeated request is still shown the key. */
const REPEAT_MS = 10 * 60 * 1000;
const SEED_LOOK_MS = 60_000;
const PREFIX_LENGTH = KEY_PREFIX.length + 6;

/** A token that was signed out is as good as revoked. */
const REVOKED_AT = sql`coalesce(k.revoked_at, (select ended_at from ended_sessions where id = k.id))`;

/** Keys come before tokens, of which a script may print one at each run. */
const RANK = sql`k.number + case when k.hash is null then 0 else 1e12::bigint end`;

type Wanted = InputOf<'createKey'>['body'];
type KeyRow = Selectable<GatewayTables['api_keys']>;
type ListedRow = KeyRow & Pick<ApiKey, 'player' | 'madeBy'> & { revokedAt: Date | null; rank: number };

function apiKeyOf(row: ListedRow): ApiKey {
  const { id, name, roles, prefix, player, madeBy } = row;
  return {
    ...{ id, kind: row.hash === null ? 'token' : 'key', name, roles, prefix, player, madeBy },
    isPaused: row.is_paused,
    createdAt: row.created_at.getTime(),
    usedAt: row.used_at?.getTime() ?? null,
    expiresAt: row.expires_at?.getTime() ?? null,
    revokedAt: row.revokedAt?.getTime() ?? null,
  };
}

function noKeyToPause(): Refusal {
  const message = 'No key has that id. A token or a revoked key cannot be paused or resumed.';
  return new Refusal('KEY_NOT_FOUND', message, { field: 'id' });
}

/** Makes, lists, pauses and revokes API keys. `LiveKeys` checks them. */
@Injectable()
export class ApiKeys implements OnModuleInit {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly identities: OutsideIdentities,
    private readonly welcomeChips: WelcomeChips,
    private readonly sessions: Sessions,
    private readonly overrides: TokenOverrides,
    private readonly leases: Leases,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  /** Once its seed has gone, not even the database and the room's secret together give a key. */
  onModuleInit(): void {
    this.leases.share('key-seeds', async ({ signal }) => {
      await this.db
        .updateTable('api_keys')
        .set({ seed: null })
        .where('seed', 'is not', null)
        .where('created_at', '<', new Date(Date.now() - REPEAT_MS))
        .execute();
      await pause(SEED_LOOK_MS, signal);
    });
  }

  async make(asked: Wanted, maker: Bearer, commandId: string): Promise<ApiKey & { key: string }> {
    const id = KEY_ID_PREFIX + idFrom(commandId);
    const wanted = { name: asked.name, roles: Role.options.filter((role) => asked.roles.includes(role)) };
    const row = await this.db.transaction().execute(async (trx) => {
      // Makers take turns, so that the count holds and a repeat finds its first try.
      await sql`select pg_advisory_xact_lock(hashtext('gateway.keys'))`.execute(trx);
      const first = await trx.selectFrom('api_keys').selectAll().where('id', '=', id).executeTakeFirst();
      return first ?? this.store(trx, id, wanted, maker);
    });
    const key = this.shownAgain(row, wanted);
    await this.overrides.changed();
    const account = row.account_id && (await this.identities.find({ provider: KEY, subject: row.name }));
    if (account) await this.welcomeChips.welcome(account);
    return { ...(await this.withId(id)), key };
  }

  async page({ cursor, limit, revoked = false }: InputOf<'keys'>['query']): Promise<Page<ApiKey>> {
    const condition = sql`(${REVOKED_AT} is not null) = ${revoked}
      and ${RANK} < ${Number(cursor ?? Number.MAX_SAFE_INTEGER)}`;
    return paged(await this.newest(condition, limit + 1), limit, apiKeyOf, ({ rank }) => String(rank));
  }

  async setPaused(id: string, isPaused: boolean): Promise<ApiKey> {
    await this.db
      .updateTable('api_keys')
      .set({ is_paused: isPaused })
      .where('id', '=', id)
      .where('hash', 'is not', null)
      .where('revoked_at', 'is', null)
      .returning('id')
      .executeTakeFirstOrThrow(noKeyToPause);
    await this.overrides.changed();
    return this.withId(id);
  }

  async revoke(id: string, { keepSessions = false }): Promise<ApiKey> {
    const { expiresAt } = await this.withId(id);
    await this.db.transaction().execute(async (trx) => {
      await trx
        .updateTable('api_keys')
        .set({ revoked_at: sql`coalesce(revoked_at, now())`, seed: null })
        .where('id', '=', id)
        .execute();
      if (expiresAt !== null) await new EndedSessions(trx).store([id], expiresAt);
      if (!keepSessions) await this.sessions.endAsked(trx, sql`asked_by = ${id}`);
    });
    await this.overrides.changed();
    return this.withId(id);
  }

  private async store(
    trx: Transaction<GatewayTables>,
    id: string,
    { name, roles }: Wanted,
    { player: maker }: Bearer,
  ): Promise<KeyRow> {
    const live = trx.selectFrom('api_keys').where('hash', 'is not', null).where('revoked_at', 'is', null);
    if ((await live.select('id').execute()).length >= KEYS_MAX)
      throw new Refusal('TOO_MANY_KEYS', `A room may have ${KEYS_MAX} keys. Revoke one first.`);
    const account = isDeepStrictEqual(roles, ['player']) ? await this.playerNamed(trx, name) : undefined;
    const seed = randomBytes(32).toString('hex');
    const key = this.keyFrom(seed);
    return trx
      .insertInto('api_keys')
      .values({
        ...{ id, name, roles, seed, hash: hashOfKey(key), prefix: key.slice(0, PREFIX_LENGTH) },
        account_id: account?.id,
        maker_id: maker.id,
        // A member's name is looked up when it is shown, so that it follows a rename or an erasure.
        maker_name: sql`(select ${maker.name}::text where not exists (select from accounts where id = ${maker.id}))`,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
  }

  /** The account goes by the key's name, so that a key made to replace another keeps its wallet and seats. */
  private async playerNamed(trx: Transaction<GatewayTables>, name: string): Promise<AccountRow> {
    const wanted = { name: keyBearerName(name), welcome_owed: freeChipsOf(this.config) };
    return (await this.identities.findOrOpenIn(trx, { provider: KEY, subject: name }, wanted)).account;
  }

  private shownAgain(row: KeyRow, wanted: Wanted): string {
    const key = this.keyFrom(row.seed ?? '');
    const isSame = isDeepStrictEqual({ name: row.name, roles: row.roles }, wanted);
    const isPrompt = row.created_at.getTime() > Date.now() - REPEAT_MS;
    if (isSame && isPrompt && hashOfKey(key) === row.hash) return key;
    throw new Refusal(
      'ID_REUSED',
      `That Idempotency-Key has already made the API key ${row.id}, which is not shown again. Send a new one.`,
    );
  }

  private keyFrom(seed: string): string {
    const digest = createHmac('sha256', this.config.tokenSecret).update(`api key\n${seed}`).digest('hex');
    return KEY_PREFIX + digest.slice(0, 48);
  }

  private async withId(id: string): Promise<ApiKey> {
    const [row] = await this.newest(sql`k.id = ${id}`, 1);
    if (!row) throw new Refusal('KEY_NOT_FOUND', 'No key has that id.', { field: 'id' });
    return apiKeyOf(row);
  }

  private async newest(condition: RawBuilder<unknown>, limit: number): Promise<ListedRow[]> {
    const { rows } = await sql<ListedRow>`
      select k.*, ${REVOKED_AT} as "revokedAt", ${RANK} as rank,
        (select json_build_object('id', id, 'name', name, 'isBot', is_bot) from accounts where id = k.account_id) as player,
        case when k.maker_id is not null then json_build_object('id', k.maker_id,
          'name', coalesce(k.maker_name, (select name from accounts where id = k.maker_id))) end as "madeBy"
      from api_keys k
      where (k.expires_at is null or k.expires_at > now()) and ${condition}
      order by rank desc limit ${limit}`.execute(this.db);
    return rows;
  }
}
