import { BaseConfig, settingsNamed } from '@cardroom/service-kit';
import type { z } from 'zod';

export const TableConfig = BaseConfig.extend(
  settingsNamed('postgresUrl', 'redisUrl', 'dealerKeys', 'holeKeys'),
);
export type TableConfig = z.infer<typeof TableConfig>;
