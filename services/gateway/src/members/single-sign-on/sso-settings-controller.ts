import { type AnswerOf, isProtectedUrl, type SsoSettings } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { Refusal } from '../../base/refusal.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { ProviderStore } from './provider-store.js';
import type { Provider } from './provider.js';
import { RelyingParty } from './relying-party.js';

function invalid(field: string, words: string): Refusal {
  return new Refusal('INVALID_INPUT', `${field}: ${words}`, { field });
}

/** An admin gives the room's address only where the operator has set none. */
function publicUrlOf(given: string | undefined, { publicUrl }: GatewayConfig): string {
  const origin = given === undefined ? publicUrl : new URL(given).origin;
  if (origin === undefined)
    throw invalid('publicUrl', 'This is required while CARDROOM_PUBLIC_URL is not set.');
  if (publicUrl !== undefined && origin !== publicUrl)
    throw invalid('publicUrl', `CARDROOM_PUBLIC_URL says that the room is at ${publicUrl}. Leave this out.`);
  return origin;
}

function atIssuer(error: unknown): never {
  throw error instanceof Refusal ? new Refusal(error.code, error.message, { field: 'issuer' }) : error;
}

/** A provider may list both ways to send the secret and yet take only one from this client, so each is tried. */
async function checked(wanted: Provider): Promise<Provider> {
  for (const authMethod of ['basic', 'post'] as const) {
    const provider = { ...wanted, authMethod };
    const party = await RelyingParty.of(provider).catch(atIssuer);
    if (await party.acceptsClient().catch(atIssuer)) return provider;
  }
  throw new Refusal('SSO_CLIENT_REFUSED', 'The provider does not accept this client id and secret.', {
    field: 'clientSecret',
  });
}

@Controller()
export class SsoSettingsController {
  constructor(
    private readonly providers: ProviderStore,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  @Route('ssoSettings')
  settings(): Promise<SsoSettings> {
    return this.providers.settings();
  }

  @Route('setSso')
  async set(@Ask() { body }: Asked<'setSso'>): Promise<SsoSettings> {
    const publicUrl = publicUrlOf(body.publicUrl, this.config);
    // An issuer on plain http is on this machine, so the room is only being tried out.
    if (new URL(body.issuer).protocol === 'https:' && !isProtectedUrl(publicUrl))
      throw invalid('publicUrl', 'It must begin with https://, unless the room is on this machine.');
    const clientSecret = body.clientSecret ?? (await this.providers.secretOf(body));
    if (clientSecret === undefined)
      throw invalid('clientSecret', 'This is required for a new issuer or client id.');
    const wanted: Provider = { ...body, publicUrl, clientSecret, authMethod: 'basic' };
    // A provider that is down must not keep an admin from turning it off.
    await this.providers.save(wanted.isOn ? await checked(wanted) : wanted);
    return this.providers.settings();
  }

  @Route('removeSso')
  async remove(): Promise<AnswerOf<'removeSso'>> {
    await this.providers.remove();
    return {};
  }
}
