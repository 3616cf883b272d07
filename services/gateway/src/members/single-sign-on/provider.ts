import type { GatewayTables } from '../../base/storage/schema.js';

/** The room's OpenID Connect provider, with its secret in the clear. */
export interface Provider {
  readonly isOn: boolean;
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
  readonly authMethod: GatewayTables['sso_provider']['auth_method'];
  readonly label: string;
  readonly publicUrl: string;
  readonly admitsAll: boolean;
}

/** The provider's key in `outside_identities`. It does not depend on how the admin spelt the host. */
export function providerKeyOf({ issuer }: Pick<Provider, 'issuer'>): string {
  return new URL(issuer).href;
}

/** A page of the web client, which hands the provider's answer to the gateway along with its ticket. */
export function redirectUriOf({ publicUrl }: Pick<Provider, 'publicUrl'>): string {
  return `${publicUrl}/sso`;
}
