import { type AnswerOf, isStaff } from '@cardroom/contracts/api';
import { type Bearer, hasRole } from '@cardroom/service-kit/tokens';
import { Controller } from '@nestjs/common';
import type { Transaction } from 'kysely';
import { freeChipsOf, type GatewayConfig, InjectConfig } from '../../base/config.js';
import { Refusal, unavailable } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import type { AccountRow } from '../accounts/account-store.js';
import { WelcomeChips } from '../accounts/welcome-chips.js';
import { AdminLog } from '../admin-log/admin-log.js';
import { type Identity, OutsideIdentities, SITE } from '../outside/outside-identities.js';
import { SecondFactors } from '../second-factor/second-factors.js';
import { Sessions } from '../sessions/sessions.js';

/** Neither refusal is a 401, which a site would take to mean that its key no longer works. */
function mustBeOpenTo(asker: Bearer, account: AccountRow): void {
  const field = 'externalId';
  if (account.ban) {
    const reason = account.ban.isReasonShown ? ` The reason given: ${account.ban.reason}` : '';
    throw new Refusal('PLAYER_BANNED', `This player is banned from the room.${reason}`, { field });
  }
  if (isStaff(account) && !hasRole(asker, 'admin'))
    throw new Refusal('STAFF_ACCOUNT', 'This player is staff, and must sign in at the room itself.', {
      field,
    });
}

/** Sessions that a site asks for on behalf of its own users. The site vouches for them, so `SignUpGate` is not asked. */
@Controller()
export class SiteSessionsController {
  constructor(
    private readonly identities: OutsideIdentities,
    private readonly sessions: Sessions,
    private readonly secondFactors: SecondFactors,
    private readonly welcomeChips: WelcomeChips,
    private readonly log: AdminLog,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  @Route('siteSession')
  async begin(@Ask() asked: Asked<'siteSession'>): Promise<AnswerOf<'siteSession'>> {
    const { bearer, body, address, commandId } = asked;
    const identity = { provider: SITE, subject: body.externalId };
    const wanted = { name: body.name, welcome_owed: freeChipsOf(this.config) };
    // The admin log has each of an admin's calls. Of a site's, which are many, it has those that open an account.
    const isAdmin = hasRole(bearer, 'admin');
    const { account, isNew } = await this.identities.findOrOpen(identity, wanted, async (trx, { id }) => {
      const use = { bearer, address, commandId, action: 'register', isLook: false, input: { playerId: id } };
      if (!isAdmin) await this.log.done(trx, use);
    });
    if (isAdmin) await this.log.add(commandId, { playerId: account.id });
    mustBeOpenTo(bearer, account);
    const hasPassed = await this.secondFactors.mustPass(account.id, asked);
    await this.welcomeChips.welcome(account);
    const session = await this.sessions.beginAsked(account.id, asked, (trx) =>
      this.stillOpenTo(trx, bearer, identity, account.id),
    );
    // Turning a second factor on ends the other sessions. This catches a session that was beginning just then.
    if (!hasPassed) await this.secondFactors.mustPass(account.id, asked);
    return { ...session, isNew };
  }

  /** A role, a ban, an unlinking or an erasure may have come since the account was read. */
  private async stillOpenTo(
    trx: Transaction<GatewayTables>,
    asker: Bearer,
    identity: Identity,
    accountId: string,
  ): Promise<AccountRow> {
    const account = await this.identities.find(identity, trx);
    if (account?.id !== accountId) throw unavailable();
    mustBeOpenTo(asker, account);
    return account;
  }
}
