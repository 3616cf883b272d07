import { Injectable } from '@nestjs/common';
import { Redis } from 'ioredis';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
  RateLimiterRes,
} from 'rate-limiter-flexible';
import { networkOf } from './networks.js';
import { Refusal } from './refusal.js';

/** The API's reference lists these. A `duration` is in seconds. */
export const RATE_LIMITS = {
  request: { points: 1000, duration: 5, of: 'requests' },
  // A club night of 200 comes from the one address of its Wi-Fi, and the limits by address leave room for that.
  signUp: { points: 300, duration: 3600, of: 'new accounts from this address' },
  signUpTry: { points: 2000, duration: 600, of: 'tries to sign up from this address' },
  failedLogin: { points: 10, duration: 600, of: 'failed sign-ins' },
  failedLoginAtAddress: { points: 300, duration: 600, of: 'failed sign-ins from this address' },
  singleSignOn: { points: 1200, duration: 600, of: 'single sign-ons from this address' },
  wrongCode: { points: 20, duration: 600, of: 'wrong codes from this address' },
  wrongInvitation: { points: 50, duration: 600, of: 'wrong invitations from this address' },
  wrongPassword: { points: 10, duration: 600, of: 'wrong passwords' },
  // Three codes in a million are right at any moment, so these leave a guesser one chance in 11,000 a day.
  oneTimeCode: { points: 5, duration: 300, of: 'wrong codes for this account' },
  oneTimeCodeInDay: { points: 30, duration: 86_400, of: 'wrong codes for this account today' },
  openTable: { points: 1000, duration: 3600, of: 'new tables' },
  hostTournament: { points: 100, duration: 3600, of: 'new tournaments' },
  dealsAtOnce: { points: 300, duration: 10, of: 'new games at once' },
  deal: { points: 1200, duration: 60, of: 'new games' },
  // A game that is left stays in the casino's memory for ten minutes, and an instance holds 10,000.
  dealsKept: { points: 2500, duration: 600, of: 'new games' },
  topUp: { points: 20, duration: 3600, of: 'top-ups' },
  export: { points: 20, duration: 60, of: 'exports' },
  accountExport: { points: 10, duration: 3600, of: 'exports of this account' },
  timeline: { points: 60, duration: 60, of: 'looks at your results' },
  sharedHand: { points: 600, duration: 60, of: 'looks at shared hands from this address' },
  chat: { points: 5, duration: 10, of: 'chat lines' },
} as const;

type LimitName = keyof typeof RATE_LIMITS;

function tooMany(name: LimitName, { msBeforeNext }: RateLimiterRes): Refusal {
  const retryAfterMs = Math.max(msBeforeNext, 1);
  const wait = `Try again in ${Math.ceil(retryAfterMs / 1000)} s.`;
  return new Refusal('RATE_LIMITED', `Too many ${RATE_LIMITS[name].of}. ${wait}`, { retryAfterMs });
}

/**
 * Limits that all gateways share through Redis. While Redis is down each counts by itself.
 * A key that is a client's address is counted with the rest of its network.
 */
@Injectable()
export class RateLimits {
  private readonly limiters = new Map<LimitName, RateLimiterAbstract>();

  constructor(private readonly redis: Redis) {}

  async spend(name: LimitName, key: string): Promise<void> {
    try {
      await this.limiterOf(name).consume(networkOf(key));
    } catch (error) {
      throw error instanceof RateLimiterRes ? tooMany(name, error) : error;
    }
  }

  /** Refuses as `spend` would, and spends nothing. */
  async mustHaveLeft(name: LimitName, key: string): Promise<void> {
    const spent = await this.limiterOf(name).get(networkOf(key));
    if (spent?.remainingPoints === 0) throw tooMany(name, spent);
  }

  /** Resets the key's count to zero. */
  async forget(name: LimitName, key: string): Promise<void> {
    await this.limiterOf(name).delete(networkOf(key));
  }

  private limiterOf(name: LimitName): RateLimiterAbstract {
    const { points, duration } = RATE_LIMITS[name];
    const limiter =
      this.limiters.get(name) ??
      new RateLimiterRedis({
        storeClient: this.redis,
        keyPrefix: `limit:${name}`,
        points,
        duration,
        insuranceLimiter: new RateLimiterMemory({ points, duration }),
      });
    this.limiters.set(name, limiter);
    return limiter;
  }
}
