import { type Outcome, refuse } from '@cardroom/contracts';
import { type Join, type KeptSeats, TableStatus } from '@cardroom/contracts/table';
import { buyInTermsOf, freeSeats, whyNotJoin } from './buy-ins.js';
import type { Ruling } from './ruling.js';
import { isShut, type TableState } from './state.js';
import { whyNotInTournament } from './tournament/directions.js';

/**
 * A newer revision is logged even if its count is the same. Otherwise an older revision that came late would be
 * accepted.
 */
export function keepSeats(ruling: Ruling, kept: KeptSeats): void {
  const { table } = ruling;
  if (kept.revision > table.keptSeats.revision && !isShut(table))
    ruling.log({ $case: 'seatsKept', value: kept });
}

/** How many seats are free, or why it is no use for the player to wait for one. */
export function admissionTo(table: TableState, join: Join, nowMs: number): Outcome<number> {
  if (table.status === TableStatus.UNSPECIFIED) return refuse('TABLE_NOT_FOUND', 'There is no such table.');
  const refusal =
    whyNotInTournament(table, 'join') ?? whyNotJoin(table, join, buyInTermsOf(table, join.playerId, nowMs));
  return refusal ?? { ok: true, value: freeSeats(table).length };
}
