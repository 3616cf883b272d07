import { Keyring } from '@cardroom/event-log';
import { CONFIG, postgresProvider, redisProvider } from '@cardroom/service-kit';
import { Global, Module } from '@nestjs/common';
import { Redis } from 'ioredis';
import { Kysely } from 'kysely';
import type { GatewayConfig } from './config.js';
import { RateLimits } from './rate-limits.js';
import { gatewaySchema } from './storage/schema.js';

/** What every layer may inject: the stores, the keys and the rate limits. */
@Global()
@Module({
  providers: [
    postgresProvider(gatewaySchema),
    redisProvider,
    {
      provide: Keyring,
      inject: [CONFIG],
      useFactory: (config: GatewayConfig) => new Keyring({ hole: config.holeKeys }),
    },
    RateLimits,
  ],
  exports: [Kysely, Redis, Keyring, RateLimits],
})
export class BaseModule {}
