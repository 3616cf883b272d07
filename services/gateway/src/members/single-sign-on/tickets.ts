import { randomBytes } from 'node:crypto';
import { Leases, pause } from '@cardroom/event-log';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { idFrom, stampOf } from '../../base/ids.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import type { Identity } from '../outside/outside-identities.js';
import { expired } from './provider-faults.js';
import { type Provider, providerKeyOf } from './provider.js';
import type { Checks, Vouched } from './relying-party.js';

/** A user has this long at the provider, and as long again to choose a name or find a code. */
const LASTS_MS = 15 * 60 * 1000;
const SWEEP_EVERY_MS = 60_000;

/** A request that would use up a ticket. A route's `Asked` is one. */
interface Use {
  readonly body: { readonly ticket: string };
  readonly commandId: string;
}

/**
 * Sign-ins that are under way. A ticket is a secret of the browser that began one. The state, the nonce and the PKCE
 * verifier are derived from it, so any gateway can go on, and the provider's answer is of no use in another browser.
 */
@Injectable()
export class Tickets implements OnModuleInit {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly leases: Leases,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  onModuleInit(): void {
    this.leases.share('sso-tickets', async ({ signal }) => {
      await this.db.deleteFrom('sso_tickets').where('expires_at', '<', new Date()).execute();
      await pause(SWEEP_EVERY_MS, signal);
    });
  }

  async issue(provider: Provider): Promise<{ ticket: string; expiresAt: number }> {
    const ticket = randomBytes(32).toString('base64url');
    const expires_at = new Date(Date.now() + LASTS_MS);
    await this.db
      .insertInto('sso_tickets')
      .values({ id: this.idOf(provider, ticket), expires_at })
      .execute();
    return { ticket, expiresAt: expires_at.getTime() };
  }

  checksOf(ticket: string): Checks {
    const stamp = (purpose: string): string => stampOf(this.config.tokenSecret, `sso-${purpose}`, ticket);
    // A verifier has at least 43 characters, and a stamp has 32.
    return { state: stamp('state'), nonce: stamp('nonce'), codeVerifier: stamp('pkce-1') + stamp('pkce-2') };
  }

  /** Whom the provider has vouched for, if it has yet. Refuses a ticket that is used or too old. */
  async vouched(provider: Provider, ticket: string): Promise<Vouched | undefined> {
    const { subject, name, used_under } = await this.read(provider, ticket);
    if (used_under !== null) throw expired();
    return subject === null ? undefined : { subject, name };
  }

  async vouch(provider: Provider, ticket: string, { subject, name }: Vouched): Promise<void> {
    const { numUpdatedRows } = await this.db
      .updateTable('sso_tickets')
      .set({ subject, name, expires_at: new Date(Date.now() + LASTS_MS) })
      .where('id', '=', this.idOf(provider, ticket))
      .where('subject', 'is', null)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw expired();
  }

  /** Refuses unless the ticket is verified, and no other request has used it. */
  async identityFor(provider: Provider, { body, commandId }: Use): Promise<Identity> {
    const { subject, used_under } = await this.read(provider, body.ticket);
    if (subject === null || (used_under !== null && used_under !== idFrom(commandId))) throw expired();
    return { provider: providerKeyOf(provider), subject };
  }

  /** Of two requests that bring a ticket at once, to whichever gateways, one is refused. */
  async use(provider: Provider, { body, commandId }: Use, db = this.db): Promise<void> {
    const used_under = idFrom(commandId);
    const { numUpdatedRows } = await db
      .updateTable('sso_tickets')
      .set({ used_under, name: '' })
      .where('id', '=', this.idOf(provider, body.ticket))
      .where((eb) => eb('used_under', 'is', null).or('used_under', '=', used_under))
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw expired();
  }

  private read(
    provider: Provider,
    ticket: string,
  ): Promise<{ subject: string | null; name: string; used_under: string | null }> {
    return this.db
      .selectFrom('sso_tickets')
      .select(['subject', 'name', 'used_under'])
      .where('id', '=', this.idOf(provider, ticket))
      .where('expires_at', '>', new Date())
      .executeTakeFirstOrThrow(expired);
  }

  /** If the admin sets another provider meanwhile, the ticket is not found: its subject would be someone else there. */
  private idOf(provider: Provider, ticket: string): string {
    const text = `${providerKeyOf(provider)}\n${provider.clientId}\n${ticket}`;
    return stampOf(this.config.tokenSecret, 'sso-ticket', text);
  }
}
