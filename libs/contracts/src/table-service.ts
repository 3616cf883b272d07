import type { LobbyTable } from './api/index.js';
import { call, type Codec } from './call.js';
import { tableEffectOf } from './effects/table.js';
import { refuse } from './outcome.js';
import { Empty } from './gen/cardroom/bus/v1/bus.js';
import { secrecyOf, TableStatus, TABLE_LOG, TableCommand, TableEvent, TableReport } from './table.js';

export * from './gen/cardroom/table/v1/queries.js';
export * from './table-calls.js';

export const tableLog = {
  name: TABLE_LOG,
  events: TableEvent as Codec<TableEvent>,
  commands: TableCommand as Codec<TableCommand>,
  effectOf: tableEffectOf,
  secrecyOf,
  isOpenAfter: ({ event }: TableEvent): boolean | undefined =>
    event?.$case === 'statusChanged'
      ? event.value.status !== TableStatus.CLOSED
      : event?.$case === 'tableOpened' || undefined,
};

/** What a gateway knows of a table besides its frames. */
export interface TableFacts {
  readonly listing: LobbyTable;
  readonly isTournament: boolean;
  readonly barred: readonly string[];
  /** Those of the barred who have no hand to play out, and so may not watch. */
  readonly shutOut: readonly string[];
}

export const BARRED = /* @__PURE__ */ refuse('BARRED', 'You are barred from this table.');

/** Where a table's owner says that a seat may have come free. */
export function seatFreedSubjectOf(tableId: string): string {
  return `notice.seat-freed.${tableId}`;
}

/**
 * Served by the seating service. A table repeats a report until this succeeds, which means that the report is logged.
 */
export const tableReportCall = call('seating.table-report', TableReport, Empty);
