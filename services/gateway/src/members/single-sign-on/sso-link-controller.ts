import type { AnswerOf } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Kysely } from 'kysely';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { TokenOverrides } from '../access/token-overrides.js';
import { lockWithPassword } from '../accounts/password-lock.js';
import { OutsideIdentities, SITE } from '../outside/outside-identities.js';
import { Passwords, wrongPassword } from '../passwords/passwords.js';
import { Sessions } from '../sessions/sessions.js';
import { ProviderStore } from './provider-store.js';
import { providerKeyOf } from './provider.js';
import { Tickets } from './tickets.js';

/** A member's own link to the provider. */
@Controller()
export class SsoLinkController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly providers: ProviderStore,
    private readonly tickets: Tickets,
    private readonly identities: OutsideIdentities,
    private readonly passwords: Passwords,
    private readonly sessions: Sessions,
    private readonly overrides: TokenOverrides,
  ) {}

  @Route('ssoLink')
  async read(@Ask() { bearer: { player } }: Asked<'ssoLink'>): Promise<AnswerOf<'ssoLink'>> {
    const [offered, identities] = await Promise.all([
      this.providers.offered(),
      this.identities.of(player.id),
    ]);
    return {
      offer: offered?.offer ?? null,
      linkedAt: identities.find(({ provider }) => provider === offered?.key)?.linkedAt ?? null,
    };
  }

  /** A link is a lasting way in, so a session that was left open is not enough to make one. */
  @Route('linkSso')
  async link(@Ask() asked: Asked<'linkSso'>): Promise<AnswerOf<'linkSso'>> {
    const provider = await this.providers.inUse();
    const identity = await this.tickets.identityFor(provider, asked);
    const account = await this.passwords.accountOf(asked.bearer);
    await this.sessions.mustBeOwnersOwn(asked.bearer);
    // A guest is told to add a password, which is where `SignUpGate` decides whether they may be a member.
    if (account.is_guest || account.password_hash !== null)
      await this.passwords.mustBeCurrent(account, asked.body.currentPassword);
    await this.db.transaction().execute(async (trx) => {
      await this.identities.link(trx, account.id, identity);
      if (!(await lockWithPassword(trx, account))) throw wrongPassword();
      await this.tickets.use(provider, asked, trx);
    });
    return {};
  }

  @Route('unlinkSso')
  async unlink(@Ask() { bearer }: Asked<'unlinkSso'>): Promise<AnswerOf<'unlinkSso'>> {
    const key = providerKeyOf(await this.providers.inUse());
    const account = await this.passwords.accountOf(bearer);
    await this.db.transaction().execute(async (trx) => {
      if (!(await this.identities.unlink(trx, account.id, key))) return;
      const others = await this.identities.of(account.id, trx);
      if (account.password_hash === null && !others.some(({ provider }) => provider === SITE))
        throw new Refusal('LAST_WAY_IN', 'You would have no way to sign in. Add a password first.');
      await this.sessions.endOthersIn(trx, bearer);
    });
    await this.overrides.changed();
    return {};
  }
}
