import type { Provider } from '@nestjs/common';
import { Redis } from 'ioredis';
import { CONFIG } from './config.js';
import { Connections } from './connections.js';
import { Health } from './health.js';
import { LOGGER, type Logger } from './logger.js';

/** Provides `Redis` to a service whose config has a `redisUrl`. While it is down, commands fail at once. */
export const redisProvider: Provider = {
  provide: Redis,
  inject: [CONFIG, LOGGER, Health, Connections],
  useFactory: async (
    config: { redisUrl: string },
    logger: Logger,
    health: Health,
    connections: Connections,
  ) => {
    const redis = new Redis(config.redisUrl, {
      lazyConnect: true,
      enableOfflineQueue: false,
      commandTimeout: 3000,
      // `commandTimeout` keeps the connection, which after a failover may be dead. `socketTimeout` destroys it.
      socketTimeout: 4000,
      keepAlive: 10_000,
      maxRetriesPerRequest: 0,
      retryStrategy: () => 250,
    });
    let up = true;
    redis.on('ready', () => (up = true));
    redis.on('error', (err) => {
      if (up) logger.warn({ err }, 'Redis cannot be reached');
      up = false;
    });
    // Redis holds nothing that cannot be made again, so play goes on without it.
    await redis.connect().catch(() => undefined);
    health.watches('redis', () => redis.ping());
    connections.closeAtShutdown(() => redis.disconnect());
    return redis;
  },
};
