import { CHIPS_MAX } from '@cardroom/contracts/api';
import { BaseConfig, CONFIG, KeyList, PostgresUrl, RedisUrl, WholeNumber } from '@cardroom/service-kit';
import { JOB_LIST, JOB_LIST_RULE } from '@cardroom/service-kit/upkeep';
import { Inject } from '@nestjs/common';
import { z } from 'zod';

export const DEMO_CHIPS = 10_000;

const Secret = z.string('must be set').min(32, 'must have at least 32 characters');

export const GatewayConfig = BaseConfig.extend({
  postgresUrl: PostgresUrl,
  redisUrl: RedisUrl,
  holeKeys: KeyList,
  tokenSecret: Secret,
  tokenSeconds: WholeNumber.min(1, 'must be at least 1').max(86_400, 'must be at most 86400').default(3600),
  botKey: Secret.optional(),
  /** Confirms that `mode` is meant, where the room's data suggests the other mode. */
  confirmMode: z.enum(['demo', 'production'], 'must be demo or production').optional(),
  freeChips: WholeNumber.min(0, 'cannot be negative')
    .max(CHIPS_MAX, `must be at most ${CHIPS_MAX}`)
    .optional(),
  /** How many proxies in front of the gateway are trusted to give the client's address. Unset, one on this machine is. */
  proxyHops: WholeNumber.min(0, 'cannot be negative').optional(),
  /** Where clients reach the room, for links, single sign-on and the API's documents. */
  publicUrl: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://poker.example' })
    .transform((address) => new URL(address).origin)
    .optional(),
  /**
   * The gateway runs neither upkeep nor reconciliation. It reads these three settings only to report when that work
   * is late.
   */
  upkeepJobs: z.string().regex(JOB_LIST, JOB_LIST_RULE).optional(),
  upkeepLateHours: WholeNumber.min(1, 'must be at least 1').default(36),
  reconcileSeconds: WholeNumber.min(0, 'cannot be negative').default(60),
});
export type GatewayConfig = z.infer<typeof GatewayConfig>;

export const InjectConfig = (): ParameterDecorator => Inject(CONFIG);

export function freeChipsOf(config: GatewayConfig): number {
  return config.freeChips ?? (config.mode === 'demo' ? DEMO_CHIPS : 0);
}
