import type { Verified } from '@cardroom/service-kit/tokens';
import { Refusal } from '../base/refusal.js';

export function tokenExpired(): Refusal {
  return new Refusal('TOKEN_EXPIRED', 'The token has expired. Refresh it, or sign in again.');
}

export function notForVisitors(): Refusal {
  return new Refusal(
    'FORBIDDEN',
    "This is for the room's members. A link opens only its own table or tournament.",
  );
}

export function notForSites(): Refusal {
  return new Refusal('FORBIDDEN', 'A key whose only role is site may ask for sessions, and nothing else.');
}

/** Says whom a token speaks for, or throws a `Refusal`. The members layer provides it. */
export abstract class Bearers {
  abstract verify(token: string): Promise<Verified>;
}
