import type { Verified } from '@cardroom/service-kit/tokens';
import { Refusal } from '../base/refusal.js';

export function tokenExpired(): Refusal {
  return new Refusal('TOKEN_EXPIRED', 'The token has expired. Refresh it, or sign in again.');
}

/** Says whom a token speaks for, or throws a `Refusal`. The members' floor provides it. */
export abstract class Bearers {
  abstract verify(token: string): Promise<Verified>;
}
