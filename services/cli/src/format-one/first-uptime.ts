import { SEATING_LOG } from '@cardroom/contracts/seating';
import { tableLog } from '@cardroom/contracts/table-service';
import type pg from 'pg';
import type { ConvertedMessage } from './convert.js';

const TABLE_COMMITS_KEPT = 20_000;

/**
 * Given the rising times of a room's last commits, takes the longest gap for its outage, since the table service may
 * have logged more after it. If that gap was only a quiet spell, the clocks lose some played time, and gain none.
 */
export function lastTimeUp(commitTimesMs: readonly number[], nowMs: number): number {
  let longest = { fromMs: 0, lengthMs: -Infinity };
  commitTimesMs.forEach((fromMs, at) => {
    const lengthMs = (commitTimesMs[at + 1] ?? nowMs) - fromMs;
    if (lengthMs > longest.lengthMs) longest = { fromMs, lengthMs };
  });
  return longest.fromMs;
}

/** Format 1 stored no uptime, so its logs must show when the room stopped. Tournament clocks go on from there. */
export class FirstUptime {
  private lastSeatingMs: number | undefined;
  private readonly tableTimesMs: number[] = [];

  see(log: string, { commit, old }: ConvertedMessage): void {
    if (!commit) return;
    if (log === SEATING_LOG) this.lastSeatingMs = commit.atMs;
    if (log === tableLog.name) this.tableTimesMs[old.sequence % TABLE_COMMITS_KEPT] = commit.atMs;
  }

  async save(postgres: pg.Client): Promise<void> {
    const { lastSeatingMs } = this;
    if (lastSeatingMs === undefined) return;
    const timesMs = [lastSeatingMs, ...this.tableTimesMs.filter((atMs) => atMs > lastSeatingMs)];
    timesMs.sort((a, b) => a - b);
    await postgres.query(
      'insert into seating.uptime select 0, $1 where not exists (select from seating.uptime)',
      [lastTimeUp(timesMs, Date.now())],
    );
  }
}
