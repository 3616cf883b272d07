import type { LogName, Records } from '@cardroom/contracts';
import { NO_RECOVERY, type RoomMode } from '@cardroom/event-log';
import type { Logger } from './logger.js';

export function roomModeOf(
  log: LogName,
  records: Records | undefined,
  maintenance: string | undefined,
): RoomMode {
  if (!records) return 'unchecked';
  if (records.halted) return 'halted';
  return { maintenance, recovery: records.logs.find((each) => each.log === log) ?? NO_RECOVERY };
}

/**
 * Gives the records to go by from now on. A process that has played holds state in memory that a loss has made
 * false, so on hearing of one it stays halted and shuts down, for its supervisor to start it afresh.
 */
export function nextRecords(
  before: Records | undefined,
  heard: Records | undefined,
  logger: Logger,
): Records | undefined {
  if (!heard) return before;
  if (!before || before.halted || (!heard.halted && heard.recoveries === before.recoveries)) return heard;
  logger.error('Records were lost while this process ran. It restarts, to forget what it had read');
  process.kill(process.pid, 'SIGTERM');
  return { ...heard, halted: true };
}
