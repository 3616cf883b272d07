import { BaseConfig, PostgresUrl, WholeNumber } from '@cardroom/service-kit';
import type { z } from 'zod';

export const WalletConfig = BaseConfig.extend({
  postgresUrl: PostgresUrl,
  /** The pause between scheduled reconciliations; 0 turns them off. */
  reconcileSeconds: WholeNumber.min(0, 'cannot be negative').max(86_400, 'must be at most 86400').default(60),
  fullReconcileHours: WholeNumber.min(1, 'must be at least 1').max(8760, 'must be at most 8760').default(24),
});
export type WalletConfig = z.infer<typeof WalletConfig>;
