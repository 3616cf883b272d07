import { BaseConfig, settingsNamed } from '@cardroom/service-kit';
import type { z } from 'zod';

export const WalletConfig = BaseConfig.extend(
  settingsNamed('postgresUrl', 'reconcileSeconds', 'fullReconcileHours'),
);
export type WalletConfig = z.infer<typeof WalletConfig>;
