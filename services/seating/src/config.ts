import { BaseConfig, settingsNamed } from '@cardroom/service-kit';
import type { z } from 'zod';

export const SeatingConfig = BaseConfig.extend(settingsNamed('postgresUrl'));
export type SeatingConfig = z.infer<typeof SeatingConfig>;
