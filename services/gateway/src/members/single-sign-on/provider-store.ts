import type { SsoOffer, SsoSettings } from '@cardroom/contracts/api';
import { Keyring } from '@cardroom/event-log';
import { Injectable } from '@nestjs/common';
import { Kysely, type Selectable } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { type Provider, providerKeyOf, redirectUriOf } from './provider.js';

type Row = Selectable<GatewayTables['sso_provider']>;
type Client = Pick<Provider, 'issuer' | 'clientId'>;

const NOT_SET: SsoSettings = {
  isOn: false,
  issuer: null,
  clientId: null,
  label: null,
  publicUrl: null,
  redirectUri: null,
  admitsAll: false,
  linkedMembers: 0,
  membersWithoutPassword: 0,
};

/** The secret is sealed for its issuer and client. So it opens for no other, and nobody can have it sent elsewhere. */
function placeOf(client: Client): string {
  return `single-sign-on/${providerKeyOf(client)} ${client.clientId}`;
}

function withoutSecret(row: Row): Omit<Provider, 'clientSecret'> {
  return {
    isOn: row.is_on,
    issuer: row.issuer,
    clientId: row.client_id,
    authMethod: row.auth_method,
    label: row.label,
    publicUrl: row.public_url,
    admitsAll: row.admits_all,
  };
}

/** The provider's settings. They are read each time, so a change holds at once on every gateway. */
@Injectable()
export class ProviderStore {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly keyring: Keyring,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  /** Refuses unless single sign-on is on. */
  async inUse(): Promise<Provider> {
    const row = await this.row();
    if (!row?.is_on) throw new Refusal('SSO_OFF', 'This room has no single sign-on just now.');
    const provider = withoutSecret(row);
    const clientSecret = this.open(row, provider);
    if (clientSecret === undefined)
      throw new Error(`The client secret is sealed under ${row.key_id}, which is no key of the gateway's.`);
    return { ...provider, clientSecret };
  }

  /** What the sign-in page offers, and the provider's key in `outside_identities`. Nothing while single sign-on is off. */
  async offered(): Promise<{ offer: SsoOffer; key: string } | undefined> {
    const row = await this.row();
    if (!row?.is_on) return undefined;
    return {
      offer: { label: row.label, publicUrl: row.public_url, admitsAll: row.admits_all },
      key: providerKeyOf(row),
    };
  }

  /** The stored secret, if it is this client's. */
  async secretOf(client: Client): Promise<string | undefined> {
    const row = await this.row();
    return row && placeOf(withoutSecret(row)) === placeOf(client) ? this.open(row, client) : undefined;
  }

  async settings(): Promise<SsoSettings> {
    const row = await this.row();
    if (!row) return NOT_SET;
    const { isOn, issuer, clientId, label, publicUrl, admitsAll } = withoutSecret(row);
    const counts = await this.db
      .selectFrom('outside_identities')
      .innerJoin('accounts', 'accounts.id', 'account_id')
      .select(({ fn }) => [
        fn.countAll<number>().as('linkedMembers'),
        fn.countAll<number>().filterWhere('password_hash', 'is', null).as('membersWithoutPassword'),
      ])
      .where('provider', '=', providerKeyOf(row))
      .executeTakeFirstOrThrow();
    const redirectUri = redirectUriOf({ publicUrl });
    return { isOn, issuer, clientId, label, publicUrl, redirectUri, admitsAll, ...counts };
  }

  async save(provider: Provider): Promise<void> {
    const sealed = this.keyring.seal('hole', Buffer.from(provider.clientSecret), placeOf(provider));
    const row = {
      is_on: provider.isOn,
      issuer: provider.issuer,
      client_id: provider.clientId,
      key_id: sealed.keyId,
      nonce: sealed.nonce,
      ciphertext: sealed.ciphertext,
      auth_method: provider.authMethod,
      label: provider.label,
      public_url: provider.publicUrl,
      admits_all: provider.admitsAll,
    };
    await this.db
      .insertInto('sso_provider')
      .values(row)
      .onConflict((conflict) => conflict.column('is_only_row').doUpdateSet(row))
      .execute();
  }

  async remove(): Promise<void> {
    await this.db.deleteFrom('sso_provider').execute();
  }

  /** The operator's address overrules the stored one, so single sign-on follows a room that moves. */
  private async row(): Promise<Row | undefined> {
    const row = await this.db.selectFrom('sso_provider').selectAll().executeTakeFirst();
    return row && { ...row, public_url: this.config.publicUrl ?? row.public_url };
  }

  private open({ key_id: keyId, nonce, ciphertext }: Row, client: Client): string | undefined {
    const secret = this.keyring.open({ keyId, nonce, ciphertext }, placeOf(client));
    return secret ? Buffer.from(secret).toString() : undefined;
  }
}
