import { isProtectedUrl } from '@cardroom/contracts/api';
import * as oidc from 'openid-client';
import { Refusal } from '../../base/refusal.js';
import { nameIn } from './outside-name.js';
import { badAnswer, causesOf, refusalOf, wrongIssuer } from './provider-faults.js';
import { fetchFromProvider } from './provider-fetch.js';
import { type Provider, redirectUriOf } from './provider.js';

const AUTHENTICATIONS = { basic: oidc.ClientSecretBasic, post: oidc.ClientSecretPost };
const ENDPOINTS = ['authorization_endpoint', 'token_endpoint', 'jwks_uri'] as const;
/** Postgres cannot keep a NUL, and would keep all lone surrogates as one character. */
const SUBJECT = /^[^\p{Cc}\p{Cs}]{1,255}$/u;

/** What binds the provider's answer to one sign-in. */
export interface Checks {
  readonly state: string;
  readonly nonce: string;
  readonly codeVerifier: string;
}

/** Whom the provider vouches for. */
export interface Vouched {
  readonly subject: string;
  readonly name: string;
}

function refusalOfDiscovery(error: unknown): Refusal {
  const { attribute, body, status } = causesOf(error).at(-1) ?? {};
  if (attribute === 'issuer') {
    const named = (body as oidc.ServerMetadata).issuer.slice(0, 200);
    return new Refusal('SSO_WRONG_ISSUER', `The sign-in provider says that its issuer is ${named}.`);
  }
  if (typeof status !== 'number') return refusalOf(error);
  return badAnswer(`it has no discovery document at /.well-known/openid-configuration (status ${status})`);
}

function faultInMetadata(metadata: oidc.ServerMetadata): string | undefined {
  const lacks = (listed: unknown, wanted: RegExp): boolean =>
    Array.isArray(listed) && !listed.some((each) => wanted.test(String(each)));
  const endpoint = ENDPOINTS.find((name) => !isProtectedUrl(metadata[name] ?? ''));
  if (endpoint) return `its ${endpoint} is missing, or is not https`;
  if (lacks(metadata.response_types_supported, /^code$/)) return 'it does not offer the code flow';
  if (lacks(metadata.code_challenge_methods_supported, /^S256$/)) return 'it does not offer PKCE with S256';
  if (lacks(metadata.id_token_signing_alg_values_supported, /^(?!HS|none)/))
    return 'it does not sign ID tokens with a key pair, as with RS256';
  return undefined;
}

/** The room's side of OpenID Connect. Whatever goes wrong with the provider is thrown as a refusal. */
export class RelyingParty {
  private constructor(
    private readonly provider: Provider,
    private readonly config: oidc.Configuration,
  ) {}

  /** Nothing is cached, so a provider that is down is found out before a browser is sent there. */
  static async of(provider: Provider): Promise<RelyingParty> {
    const { clientId, clientSecret, authMethod } = provider;
    const issuer = new URL(provider.issuer);
    const config = await oidc
      .discovery(issuer, clientId, undefined, AUTHENTICATIONS[authMethod](clientSecret), {
        [oidc.customFetch]: fetchFromProvider,
        execute: [
          // Without this the library trusts TLS, and checks no signature.
          oidc.enableNonRepudiationChecks,
          ...(issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : []),
        ],
      })
      .catch((error: unknown) => {
        throw refusalOfDiscovery(error);
      });
    const fault = faultInMetadata(config.serverMetadata());
    if (fault) throw badAnswer(fault);
    return new RelyingParty(provider, config);
  }

  /** Offers a code that was never issued. A provider that objects only to the code has accepted the client. */
  async acceptsClient(): Promise<boolean> {
    const grant = {
      code: oidc.randomState(),
      code_verifier: oidc.randomPKCECodeVerifier(),
      redirect_uri: redirectUriOf(this.provider),
    };
    try {
      await oidc.genericGrantRequest(this.config, 'authorization_code', grant);
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal.code === 'SSO_PROVIDER_DOWN') throw refusal;
      return refusal.code !== 'SSO_CLIENT_REFUSED';
    }
    return true;
  }

  async signInUrl({ state, nonce, codeVerifier }: Checks): Promise<string> {
    const parameters = {
      redirect_uri: redirectUriOf(this.provider),
      scope: 'openid profile',
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(codeVerifier),
      code_challenge_method: 'S256',
    };
    try {
      return oidc.buildAuthorizationUrl(this.config, parameters).href;
    } catch (error) {
      throw refusalOf(error);
    }
  }

  /** Trades the code in the provider's answer for an ID token, and checks that. No token is kept. */
  async verify(answer: URLSearchParams, { state, nonce, codeVerifier }: Checks): Promise<Vouched> {
    // The library checks this too, but its error does not say which parameter was wrong.
    if (answer.has('iss') && answer.get('iss') !== this.config.serverMetadata().issuer) throw wrongIssuer();
    const url = new URL(`${redirectUriOf(this.provider)}?${answer.toString()}`);
    const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: codeVerifier };
    const tokens = await oidc.authorizationCodeGrant(this.config, url, checks).catch((error: unknown) => {
      throw refusalOf(error);
    });
    const claims = tokens.claims();
    if (!claims || !SUBJECT.test(claims.sub)) throw badAnswer('it does not say who the user is');
    return {
      subject: claims.sub,
      name: nameIn(claims) || (await this.nameFromUserInfo(tokens.access_token, claims.sub)),
    };
  }

  /** Some providers give the profile only there. The user can type a name, so a failure stops nothing. */
  private nameFromUserInfo(accessToken: string, subject: string): Promise<string> {
    return oidc.fetchUserInfo(this.config, accessToken, subject).then(nameIn, () => '');
  }
}
