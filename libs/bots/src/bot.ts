import type { Random } from '@cardroom/client';
import type { Pace } from './pace.js';
import type { Strategy } from './strategy.js';

export interface Bot {
  readonly strategy: Strategy;
  readonly random: Random;
  /** Without one, the bot acts at once. */
  readonly pace?: Pace;
  /** Hears of an action that was refused or could not be delivered. */
  readonly onError: (error: unknown) => void;
}
