import { type CloseIfDue, TableStatus } from '@cardroom/contracts/table';
import type { Ruling } from './ruling.js';
import { isShut, type TableState } from './state.js';

/**
 * Runs after every command. An empty table closes `closeAfterSeconds` after it emptied, or after that setting changed.
 */
export function scheduleClosing(ruling: Ruling, before: TableState): void {
  const { table, moment } = ruling;
  const { closeAfterSeconds = 0 } = table.settings;
  if (table.seats.length > 0 || table.buyIns.length > 0 || closeAfterSeconds === 0 || isShut(table)) {
    if (table.closesAtMs !== null) ruling.log({ $case: 'closingScheduled', value: { atMs: undefined } });
  } else if (table.closesAtMs === null || closeAfterSeconds !== before.settings.closeAfterSeconds) {
    ruling.log({ $case: 'closingScheduled', value: { atMs: moment.nowMs + 1000 * closeAfterSeconds } });
  }
}

/**
 * Closes an empty table whose time is up, except in maintenance. This is a command and not a deadline, because a table
 * with a deadline stays in memory, and there may be many empty ones.
 */
export function closeIfDue(ruling: Ruling, { emptySeconds = Infinity }: CloseIfDue): void {
  const { table, moment } = ruling;
  const soonerMs = 1000 * Math.max((table.settings.closeAfterSeconds ?? 0) - emptySeconds, 0);
  if (!moment.maintenance && (table.closesAtMs ?? Infinity) - soonerMs <= moment.nowMs)
    ruling.log({ $case: 'statusChanged', value: { status: TableStatus.CLOSING, byPlayerId: '' } });
}
