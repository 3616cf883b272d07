import { nameKeyOf } from '@cardroom/contracts';
import {
  type AccountGroup,
  type AccountRecord,
  isStaff,
  type Page,
  type Role,
} from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { type Expression, Kysely, sql, type UpdateObject } from 'kysely';
import { decisionIn, type AnnouncedDecision } from '../../base/staff-decision.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { TokenOverrides } from '../access/token-overrides.js';
import { SITE } from '../outside/outside-identities.js';
import { Sessions } from '../sessions/sessions.js';
import { IS_KEPT, IS_LINKED, readRecord, RECORD_FACTS, recordOf } from './account-records.js';
import { IS_ADMIN, mustNotBeLastAdmin } from './last-admin.js';

type Change = UpdateObject<GatewayTables, 'accounts'>;

const GROUPS: Record<AccountGroup, Expression<boolean>> = {
  members: sql`(password_hash is not null or ${IS_LINKED})`,
  invited: sql`password_hash is null and not is_guest and not is_bot and not ${IS_LINKED}`,
  guests: sql`is_guest`,
  staff: sql`cardinality(array_remove(roles, 'player')) > 0`,
  admins: IS_ADMIN,
  banned: sql`ban is not null`,
};

/** Accounts as an admin finds and changes them. */
@Controller()
export class AdminAccountsController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly overrides: TokenOverrides,
    private readonly sessions: Sessions,
  ) {}

  @Route('findAccounts')
  async find(@Ask() asked: Asked<'findAccounts'>): Promise<Page<AccountRecord>> {
    const { search, only, cursor, limit } = asked.query;
    let query = this.db.selectFrom('accounts').selectAll().select(RECORD_FACTS).where(IS_KEPT);
    if (search !== undefined)
      query = query.where(sql<boolean>`(id = ${search} or strpos(name_key, ${nameKeyOf(search)}) > 0
        or id in (select account_id from outside_identities where provider = ${SITE} and subject = ${search})
        or id in (select account_id from former_names where strpos(lower(name), lower(${search})) > 0))`);
    if (only !== undefined) query = query.where(GROUPS[only]);
    if (cursor !== undefined)
      query = query.where('name_key', '>', sql<string>`(select name_key from accounts where id = ${cursor})`);
    const rows = await query
      .orderBy('name_key')
      .limit(limit + 1)
      .execute();
    return paged(rows, limit, recordOf, ({ id }) => id);
  }

  @Route('inspectAccount')
  inspect(@Ask() { params }: Asked<'inspectAccount'>): Promise<AccountRecord> {
    return readRecord(this.db, params.id);
  }

  @Route('banAccount')
  ban(@Ask() asked: Asked<'banAccount'>): Promise<AccountRecord> {
    if (asked.params.id === asked.bearer.player.id)
      throw new Refusal('OWN_ACCOUNT', 'You could not lift a ban on yourself. Ask another admin.');
    const ban: AnnouncedDecision = { ...decisionIn(asked), isReasonShown: true };
    return this.change(asked.params.id, { ban }, { endsAdmin: true });
  }

  /** The ban alone has kept the account's sessions and tokens from working, so they end as it is lifted. */
  @Route('unbanAccount')
  async unban(@Ask() { params: { id } }: Asked<'unbanAccount'>): Promise<AccountRecord> {
    const banned = this.db
      .selectFrom('accounts')
      .select('id')
      .where('id', '=', id)
      .where('ban', 'is not', null);
    await this.db.deleteFrom('sessions').where('account_id', 'in', banned).execute();
    return this.change(id, { ban: null, token_epoch: sql<number>`token_epoch + (ban is not null)::integer` });
  }

  @Route('grantRole')
  async grant(@Ask() { params: { id, role } }: Asked<'grantRole'>): Promise<AccountRecord> {
    if ((await readRecord(this.db, id)).player.isBot)
      throw new Refusal('BOT_ACCOUNT', 'A bot cannot be staff: whoever has the bot key can sign in as it.');
    // A visitor has no role until now.
    const others = sql`case when roles = '{}' then '{player}' else array_remove(roles, ${role}) end`;
    return this.change(id, { roles: sql<Role[]>`array_append(${others}, ${role})` });
  }

  @Route('revokeRole')
  revoke(@Ask() { params: { id, role } }: Asked<'revokeRole'>): Promise<AccountRecord> {
    const roles = sql<Role[]>`array_remove(roles, ${role})`;
    return this.change(id, { roles }, { endsAdmin: role === 'admin' });
  }

  private async change(id: string, change: Change, { endsAdmin = false } = {}): Promise<AccountRecord> {
    const row = await this.db.transaction().execute(async (trx) => {
      if (endsAdmin) await mustNotBeLastAdmin(trx, id);
      const changed = await trx
        .updateTable('accounts')
        .set({ ...change, standing_changed_at: sql`now()` })
        .where('id', '=', id)
        .where(IS_KEPT)
        .returningAll()
        .returning(RECORD_FACTS)
        .executeTakeFirst();
      if (changed && isStaff(changed)) await this.sessions.endAskedBySites(trx, id);
      return changed;
    });
    if (row) await this.overrides.changed();
    return recordOf(row);
  }
}
