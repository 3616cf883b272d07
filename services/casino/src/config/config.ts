import { BaseConfig, SETTINGS, settingsNamed } from '@cardroom/service-kit';
import { z } from 'zod';
import { GAMES } from '../games/games.js';
import { casinoFileOf, readCasinoFile } from './casino-file.js';

export const CasinoConfig = BaseConfig.extend({
  ...settingsNamed('postgresUrl', 'redisUrl', 'dealerKeys', 'pricingThreads'),
  /** Read here, so that a bad file stops the service as any bad setting does. */
  casinoFile: SETTINGS.casinoFile.transform((path, context) => {
    const plan = path === undefined ? casinoFileOf(GAMES, '') : readCasinoFile(GAMES, path);
    if (plan.ok) return plan.value;
    context.addIssue({ code: 'custom', message: `(${path ?? ''}): ${plan.refusal.message}` });
    return z.NEVER;
  }),
});
export type CasinoConfig = z.infer<typeof CasinoConfig>;
