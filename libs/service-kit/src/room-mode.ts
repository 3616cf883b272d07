import type { Records } from '@cardroom/contracts';
import type { RoomMode } from '@cardroom/event-log';
import type { Logger } from './logger.js';

export function roomModeOf(records: Records | undefined, maintenance: string | undefined): RoomMode {
  if (!records) return 'unchecked';
  if (records.halted) return 'halted';
  return { maintenance, recoveries: records.shards };
}

/**
 * The wallet's latest check of the ledger against the logs, as this process knows it. After a loss of data, a process
 * that has played holds false state in memory. So it stays halted and shuts down, and its supervisor starts it afresh.
 */
export class KnownRecords {
  /** Undefined until the first heartbeat that carries a check. */
  latest: Records | undefined;
  private isRestarting = false;

  constructor(private readonly logger: Logger) {}

  hear(heard: Records | undefined): void {
    if (!heard || this.isRestarting) return;
    const { latest } = this;
    this.isRestarting = latest?.halted === false && (heard.halted || heard.recoveries !== latest.recoveries);
    this.latest = this.isRestarting ? { ...heard, halted: true } : heard;
    if (!this.isRestarting) return;
    this.logger.error('Records were lost while this process ran. It restarts, to forget what it had read');
    process.kill(process.pid, 'SIGTERM');
  }
}
