import type { AccountRecord, WaysIn } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { announce, signedUp } from '../../base/webhook-queue.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { TokenOverrides } from '../access/token-overrides.js';
import { type AccountRow, AccountStore, noAccount } from '../accounts/account-store.js';
import { OutsideIdentities, SITE } from '../outside/outside-identities.js';
import { Sessions } from '../sessions/sessions.js';
import { readRecord } from '../staff/account-records.js';
import { mustNotBeLastAdmin } from '../staff/last-admin.js';

/** Which of a site's users an account is. */
@Controller()
export class SiteLinksController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly accounts: AccountStore,
    private readonly identities: OutsideIdentities,
    private readonly sessions: Sessions,
    private readonly overrides: TokenOverrides,
  ) {}

  @Route('myWaysIn')
  async own(@Ask() { bearer }: Asked<'myWaysIn'>): Promise<WaysIn> {
    const account = await this.accounts.withId(bearer.player.id);
    if (!account) throw noAccount();
    return this.waysInOf(account);
  }

  @Route('waysIn')
  async inspect(@Ask() { params }: Asked<'waysIn'>): Promise<WaysIn> {
    return this.waysInOf(await this.accounts.mustFind(params.id));
  }

  @Route('linkExternalId')
  async link(@Ask() { params: { id }, body }: Asked<'linkExternalId'>): Promise<AccountRecord> {
    await this.db.transaction().execute(async (trx) => {
      const account = await this.identities.link(trx, id, { provider: SITE, subject: body.externalId });
      if (account.is_bot) throw new Refusal('BOT_ACCOUNT', "A bot is the room's own, and no site's user.");
      if (!account.is_guest) return;
      // A guest now has a way to sign in again, and a visitor has no role until now.
      const roles = account.roles.length === 0 ? ['player' as const] : account.roles;
      await trx
        .updateTable('accounts')
        .set({ is_guest: false, roles, standing_changed_at: sql`now()` })
        .where('id', '=', id)
        .execute();
      await announce(trx, [signedUp({ id, is_guest: false })]);
    });
    await this.overrides.changed();
    return readRecord(this.db, id);
  }

  @Route('unlinkExternalId')
  async unlink(@Ask() { params: { id } }: Asked<'unlinkExternalId'>): Promise<AccountRecord> {
    const { hasPassword, identities } = await this.waysInOf(await this.accounts.mustFind(id));
    const isOnlyWayIn = !hasPassword && identities.length === 1 && identities[0]?.provider === SITE;
    await this.db.transaction().execute(async (trx) => {
      if (isOnlyWayIn) await mustNotBeLastAdmin(trx, id);
      await this.identities.unlink(trx, id, SITE);
      await this.sessions.endAsked(trx, sql`account_id = ${id}`);
    });
    await this.overrides.changed();
    return readRecord(this.db, id);
  }

  private async waysInOf({ id, password_hash }: AccountRow): Promise<WaysIn> {
    return { hasPassword: password_hash !== null, identities: await this.identities.of(id) };
  }
}
