import type { LogRecovery } from '@cardroom/contracts';

export type Recovery = Omit<LogRecovery, 'log'>;

export const NO_RECOVERY: Recovery = { restoredUpTo: 0, lostUpTo: 0, versionMin: 0 };

/** How a room plays, once its ledger and its logs are known to agree. */
export interface Playing {
  /** The reason, while the room is in maintenance. */
  readonly maintenance: string | undefined;
  readonly recovery: Recovery;
}

/** A host loads and changes nothing while the records are `unchecked`, or while the room is `halted` for a loss. */
export type RoomMode = Playing | 'unchecked' | 'halted';
