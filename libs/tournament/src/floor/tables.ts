import { refuse, type Refused } from '@cardroom/contracts';
import type { ChangeTable, TablePlan } from '@cardroom/contracts/seating';
import { activeTableNamed } from '../lookups.js';
import type { Ruling } from '../ruling.js';
import { TABLES_MAX, whyNotSeatCounts } from '../settings.js';
import { lengthOf } from '../state/long-list.js';

/** The limit on all tables ever added, since those no longer in use stay on record. */
const TABLES_EVER_MAX = 4 * TABLES_MAX;

export function addTables(ruling: Ruling, tables: readonly TablePlan[]): Refused | undefined {
  const { settings, floor } = ruling.tournament;
  if (
    floor.tableCount + tables.length > TABLES_MAX ||
    lengthOf(floor.tables) + tables.length > TABLES_EVER_MAX
  )
    return refuse(
      'TOO_MANY_TABLES',
      `A tournament has up to ${TABLES_MAX} tables at once, and ${TABLES_EVER_MAX} in all.`,
    );
  const refusal = whyNotSeatCounts(
    settings,
    tables.map(({ seatCount }) => seatCount),
  );
  if (!refusal) ruling.log({ $case: 'tablesAdded', value: { tables } });
  return refusal;
}

/** Adds as few online tables as will seat everyone. */
export function openTablesForAll(ruling: Ruling): void {
  const { settings, floor, playersLeft } = ruling.tournament;
  const { seatCount } = settings;
  const length = Math.ceil((playersLeft - floor.seatCount) / seatCount);
  if (length <= 0) return;
  const first = lengthOf(floor.tables) + 1;
  const tables = Array.from({ length }, (_, at) => ({ name: `Table ${first + at}`, seatCount }));
  ruling.log({ $case: 'tablesAdded', value: { tables } });
}

export function changeTable(ruling: Ruling, change: ChangeTable): Refused | undefined {
  const found = activeTableNamed(ruling.tournament, change.tableId);
  if (!found.ok) return found;
  const table = found.value;
  const { name = table.name, seatCount = table.seats.length } = change;
  if (seatCount !== table.seats.length) {
    const refusal = whyNotSeatCounts(ruling.tournament.settings, [seatCount]);
    if (refusal) return refusal;
    if (table.link.orders) return refuse('TABLE_OPEN', 'An online table keeps its size once it has opened.');
    const last = table.seats.findLastIndex(Boolean) + 1;
    if (last > seatCount) return refuse('SEAT_OCCUPIED', `Seat ${last} is occupied. Move that player first.`);
  } else if (name === table.name) return undefined;
  ruling.log({ $case: 'tableChanged', value: { table: table.number, name, seatCount } });
  return undefined;
}

export function removeTable(ruling: Ruling, tableId: string): Refused | undefined {
  const table = activeTableNamed(ruling.tournament, tableId);
  if (!table.ok) return table;
  const { number, name, count } = table.value;
  if (count > 0) return refuse('TABLE_OCCUPIED', `${name} has players. Move them, or break the table.`);
  ruling.log({ $case: 'tableRemoved', value: { table: number } });
  return undefined;
}
