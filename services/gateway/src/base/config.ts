import { BaseConfig, CONFIG, DEMO_CHIPS, settingsNamed } from '@cardroom/service-kit';
import { Inject } from '@nestjs/common';
import type { z } from 'zod';

export const GatewayConfig = BaseConfig.extend({
  ...settingsNamed('postgresUrl', 'redisUrl', 'holeKeys', 'tokenSecret', 'tokenSeconds', 'botKey'),
  ...settingsNamed('confirmMode', 'freeChips', 'proxyHops', 'publicUrl'),
  // The gateway runs neither upkeep nor reconciliation. It reads these only to report when that work is late.
  ...settingsNamed('upkeepJobs', 'upkeepLateHours', 'reconcileSeconds'),
});
export type GatewayConfig = z.infer<typeof GatewayConfig>;

export const InjectConfig = (): ParameterDecorator => Inject(CONFIG);

export function freeChipsOf(config: GatewayConfig): number {
  return config.freeChips ?? (config.mode === 'demo' ? DEMO_CHIPS : 0);
}
