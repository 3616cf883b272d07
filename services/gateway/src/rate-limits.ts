import { Injectable } from '@nestjs/common';
import { Redis } from 'ioredis';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
  RateLimiterRes,
} from 'rate-limiter-flexible';
import { Refusal } from './refusal.js';

const LIMITS = {
  request: { points: 1000, duration: 5, of: 'requests' },
  signUp: { points: 30, duration: 3600, of: 'new accounts from this address' },
  failedLogin: { points: 10, duration: 600, of: 'failed sign-ins' },
  failedLoginAtAddress: { points: 100, duration: 600, of: 'failed sign-ins from this address' },
  openTable: { points: 1000, duration: 3600, of: 'new tables' },
  deal: { points: 1200, duration: 60, of: 'new games' },
  topUp: { points: 20, duration: 3600, of: 'top-ups' },
  export: { points: 20, duration: 60, of: 'exports' },
  chat: { points: 5, duration: 10, of: 'chat lines' },
} as const;

type LimitName = keyof typeof LIMITS;

/** Limits that all gateways share through Redis. While Redis is down each counts by itself. */
@Injectable()
export class RateLimits {
  private readonly limiters = new Map<LimitName, RateLimiterAbstract>();

  constructor(private readonly redis: Redis) {}

  async spend(name: LimitName, key: string): Promise<void> {
    try {
      await this.limiterOf(name).consume(key);
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      const retryAfterMs = Math.max(error.msBeforeNext, 1);
      const wait = `Try again in ${Math.ceil(retryAfterMs / 1000)} s.`;
      throw new Refusal('RATE_LIMITED', `Too many ${LIMITS[name].of}. ${wait}`, { retryAfterMs });
    }
  }

  /** For a limit on failures: spent before the attempt, so that parallel guesses count, and returned on success. */
  async refund(name: LimitName, key: string): Promise<void> {
    await this.limiterOf(name).reward(key);
  }

  private limiterOf(name: LimitName): RateLimiterAbstract {
    const { points, duration } = LIMITS[name];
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
