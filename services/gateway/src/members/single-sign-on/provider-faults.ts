import {
  AuthorizationResponseError,
  ClientError,
  ResponseBodyError,
  WWWAuthenticateChallengeError,
} from 'openid-client';
import { Refusal } from '../../base/refusal.js';

const CAUSES_MAX = 5;
const TELL_STAFF = "If it happens again, tell the room's staff.";

export function providerDown(why: string): Refusal {
  return new Refusal('SSO_PROVIDER_DOWN', `The sign-in provider ${why}. Try again later.`);
}

export function badAnswer(why: string): Refusal {
  return new Refusal('SSO_BAD_ANSWER', `The sign-in provider's answer cannot be used: ${why}.`);
}

export function wrongIssuer(): Refusal {
  const words = 'The answer came from another provider than the one that this room trusts.';
  return new Refusal('SSO_WRONG_ISSUER', `${words} ${TELL_STAFF}`);
}

export function wrongState(): Refusal {
  return new Refusal('SSO_WRONG_STATE', 'This sign-in was not begun in this browser. Begin it again here.');
}

export function expired(): Refusal {
  return new Refusal('SSO_EXPIRED', 'This sign-in has been used, or has taken too long. Begin it again.');
}

/** What an OAuth error code means to the user. Its description is not shown, since anyone can put one in a link. */
function refusalOfCode(code: string): Refusal {
  switch (code) {
    case 'access_denied':
      return new Refusal('SSO_DECLINED', 'You declined to sign in, or the provider did not allow it.');
    case 'invalid_grant':
      return expired();
    case 'invalid_client':
    case 'unauthorized_client':
      return new Refusal(
        'SSO_CLIENT_REFUSED',
        "The sign-in provider does not accept this room's client id and secret.",
      );
    case 'server_error':
    case 'temporarily_unavailable':
      return providerDown('has a fault');
    default:
      return badAnswer(/^[a-z_]{1,40}$/.test(code) ? `it says ${code}` : 'it is an error');
  }
}

function refusalOfClaim(claim: unknown): Refusal | undefined {
  switch (claim) {
    case 'iss':
      return wrongIssuer();
    case 'aud':
    case 'azp':
      return new Refusal(
        'SSO_WRONG_AUDIENCE',
        `The provider's answer was meant for another site than this room. ${TELL_STAFF}`,
      );
    case 'nonce':
      return new Refusal(
        'SSO_WRONG_NONCE',
        "The provider's answer belongs to another sign-in. Begin this one again.",
      );
    case 'exp':
    case 'nbf':
      return badAnswer("it is out of date, or the provider's or the room's clock is wrong");
    default:
      return undefined;
  }
}

/** An error and what caused it, outermost first. The libraries keep their details in the innermost. */
export function causesOf(error: unknown): Record<string, unknown>[] {
  const causes: Record<string, unknown>[] = [];
  for (let at = error; at && typeof at === 'object' && causes.length < CAUSES_MAX;) {
    const cause = at as Record<string, unknown>;
    causes.push(cause);
    at = cause.cause;
  }
  return causes;
}

/** Words what `openid-client` threw. Its errors hold tokens and claims, so none is passed on to be logged. */
export function refusalOf(error: unknown): Refusal {
  const causes = causesOf(error);
  const own = causes.find((cause) => cause instanceof Refusal);
  if (own instanceof Refusal) return own;
  if (error instanceof AuthorizationResponseError || error instanceof ResponseBodyError)
    return refusalOfCode(error.error);
  if (error instanceof WWWAuthenticateChallengeError) return refusalOfCode('invalid_client');
  const innermost = causes.findLast((cause) => cause instanceof Error);
  const why = error instanceof ClientError && innermost ? innermost.message : 'it is not well formed';
  return refusalOfClaim(causes.at(-1)?.claim) ?? badAnswer(why);
}
