import type { ErrorEntries } from './error-entry.js';

/** Signing in by OpenID Connect. */
export const ssoErrors = {
  SSO_DECLINED: [403, 'The user declined at the provider, or the provider would not let them in.'],
  SSO_WRONG_STATE: [403, "The provider's answer is not for this ticket. Begin again."],
  SSO_WRONG_NONCE: [403, 'The ID token was made for another sign-in. Begin again.'],
  SSO_WRONG_ISSUER: [403, 'The answer names another issuer than the one that the room trusts.'],
  SSO_WRONG_AUDIENCE: [403, 'The ID token was made for another client.'],
  SSO_OFF: [409, 'The room has no single sign-on just now.'],
  SSO_EXPIRED: [409, 'The ticket or the code is used, too old or not yet verified. Begin again.'],
  SSO_PROVIDER_DOWN: [409, 'The provider cannot be reached, took over 5 s, or has failed. Try again later.'],
  SSO_CLIENT_REFUSED: [409, "The provider does not accept the room's client id and secret."],
  SSO_BAD_ANSWER: [409, "The provider's answer is too large, wrongly signed, or not valid OpenID Connect."],
  LAST_WAY_IN: [409, 'The account would have no way to sign in. Add a password first.'],
} as const satisfies ErrorEntries;
