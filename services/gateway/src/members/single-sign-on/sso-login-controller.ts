import type { AnswerOf, Session, SsoIdentity } from '@cardroom/contracts/api';
import { InjectLogger, type Logger } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { freeChipsOf, type GatewayConfig, InjectConfig } from '../../base/config.js';
import { isSameSecret } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import { Refusal } from '../../base/refusal.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { accountBanned } from '../access/token-overrides.js';
import type { AccountRow } from '../accounts/account-store.js';
import { WelcomeChips } from '../accounts/welcome-chips.js';
import { SignUpGate } from '../admission/sign-up-gate.js';
import { type Identity, OutsideIdentities } from '../outside/outside-identities.js';
import { SecondFactors } from '../second-factor/second-factors.js';
import { Sessions } from '../sessions/sessions.js';
import { wrongState } from './provider-faults.js';
import { ProviderStore } from './provider-store.js';
import { type Provider, providerKeyOf } from './provider.js';
import { RelyingParty } from './relying-party.js';
import { Tickets } from './tickets.js';

/** A sign-in by OpenID Connect, in its three steps. */
@Controller()
export class SsoLoginController {
  constructor(
    private readonly providers: ProviderStore,
    private readonly tickets: Tickets,
    private readonly identities: OutsideIdentities,
    private readonly gate: SignUpGate,
    private readonly welcomeChips: WelcomeChips,
    private readonly secondFactors: SecondFactors,
    private readonly sessions: Sessions,
    private readonly limits: RateLimits,
    @InjectConfig() private readonly config: GatewayConfig,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  @Route('ssoOffer')
  async offer(): Promise<AnswerOf<'ssoOffer'>> {
    return { offer: (await this.providers.offered())?.offer ?? null };
  }

  @Route('beginSso')
  async begin(@Ask() { address }: Asked<'beginSso'>): Promise<AnswerOf<'beginSso'>> {
    const provider = await this.providers.inUse();
    return this.withProvider(provider, address, async (party) => {
      const issued = await this.tickets.issue(provider);
      return { ...issued, url: await party.signInUrl(this.tickets.checksOf(issued.ticket)) };
    });
  }

  @Route('verifySso')
  async verify(@Ask() { body: { ticket, query }, address }: Asked<'verifySso'>): Promise<SsoIdentity> {
    const provider = await this.providers.inUse();
    const answer = new URLSearchParams(query);
    const checks = this.tickets.checksOf(ticket);
    if (!isSameSecret(answer.get('state') ?? '', checks.state)) throw wrongState();
    // A code is good once, so a repeat is told what the first try found.
    let vouched = await this.tickets.vouched(provider, ticket);
    if (!vouched) {
      vouched = await this.withProvider(provider, address, (party) => party.verify(answer, checks));
      await this.tickets.vouch(provider, ticket, vouched);
    }
    const account = await this.identities.find({
      provider: providerKeyOf(provider),
      subject: vouched.subject,
    });
    return { name: vouched.name, hasAccount: account !== undefined, isAdmitted: provider.admitsAll };
  }

  @Route('ssoLogin')
  async login(@Ask() asked: Asked<'ssoLogin'>): Promise<Session> {
    const provider = await this.providers.inUse();
    const identity = await this.tickets.identityFor(provider, asked);
    const account = (await this.identities.find(identity)) ?? (await this.open(provider, identity, asked));
    if (account.ban) throw accountBanned(account.ban);
    const hasPassed = await this.secondFactors.mustPass(account.id, asked);
    await this.tickets.use(provider, asked);
    const session = await this.sessions.begin(account, asked);
    // Turning a second factor on ends the other sessions. This catches a session that was beginning just then.
    if (!hasPassed) await this.secondFactors.mustPass(account.id, asked);
    return session;
  }

  private async open(provider: Provider, identity: Identity, asked: Asked<'ssoLogin'>): Promise<AccountRow> {
    const { name, invitation } = asked.body;
    const pass = await (provider.admitsAll
      ? this.gate.forVouched(asked.address)
      : this.gate.forMember(invitation, asked.address, undefined));
    if (name === undefined)
      throw new Refusal('INVALID_INPUT', 'name: A new account needs a name.', { field: 'name' });
    const wanted = { name, welcome_owed: freeChipsOf(this.config) };
    const { account } = await this.identities.findOrOpen(identity, wanted, async (trx, { id }) => {
      await this.tickets.use(provider, asked, trx);
      await this.gate.admit(trx, pass, id);
    });
    await this.welcomeChips.welcome(account);
    return account;
  }

  /** Limits how often a stranger can have the provider called, and tells the operator when that fails. */
  private async withProvider<Result>(
    provider: Provider,
    address: string,
    work: (party: RelyingParty) => Promise<Result>,
  ): Promise<Result> {
    await this.limits.spend('singleSignOn', address);
    try {
      return await work(await RelyingParty.of(provider));
    } catch (error) {
      if (error instanceof Refusal && error.code !== 'SSO_DECLINED')
        this.logger.warn({ code: error.code, reason: error.message }, 'A single sign-on failed');
      throw error;
    }
  }
}
