import { shuffle } from '@cardroom/cards';
import { refuse, type Refused } from '@cardroom/contracts';
import { activeTableNamed } from '../lookups.js';
import type { Ruling } from '../ruling.js';
import { type Entrant, entrantIn } from '../state/field.js';
import type { Table } from '../state/floor.js';
import type { Tournament } from '../state/tournament.js';
import { seatingOf, whyNotMoved } from './seats.js';
import { Vacancies } from './vacancies.js';

function playersAt({ field }: Tournament, { seats }: Table): Entrant[] {
  return seats.filter((id) => id !== null).map((id) => entrantIn(field, id));
}

/** Whether `table` should break before `other`: it has fewer players, or as many but nobody on the way to it. */
function breaksBefore(table: Table, other: Table): boolean {
  if (table.count !== other.count) return table.count < other.count;
  return table.link.expected.length === 0 && other.link.expected.length > 0;
}

/** The emptiest table that the field can do without. One with a locked player is passed over. */
export function breakableTable(tournament: Tournament): Table | undefined {
  const { floor, playersLeft } = tournament;
  const spare = floor.seatCount - playersLeft;
  const isAnySmallEnough = floor.census.some((counts, size) => size <= spare && counts.some(Boolean));
  if (floor.tableCount < 2 || !isAnySmallEnough) return undefined;
  let best: Table | undefined;
  for (const page of floor.tables.toReversed()) {
    for (const table of page.toReversed()) {
      if (!table.isActive || table.seats.length > spare || (best && !breaksBefore(table, best))) continue;
      if (!playersAt(tournament, table).some(({ isLocked }) => isLocked)) best = table;
    }
  }
  return best;
}

/** Moves a table's players to other tables in random order, so that an old seat says nothing about the new one. */
export function breakUp(ruling: Ruling, table: Table): void {
  const { tournament, moment } = ruling;
  const vacancies = new Vacancies(tournament.floor, moment.random, table.number);
  const moves = shuffle(playersAt(tournament, table), moment.random)
    .map((player) => seatingOf(player, vacancies.take()))
    .sort((a, b) => a.fromSeat - b.fromSeat);
  ruling.log({ $case: 'tableBroken', value: { table: table.number, moves } });
}

export function breakTable(ruling: Ruling, tableId: string): Refused | undefined {
  const { tournament } = ruling;
  const found = activeTableNamed(tournament, tableId);
  if (!found.ok) return found;
  const table = found.value;
  const { seatCount, seated } = tournament.floor;
  const free = seatCount - table.seats.length - (seated - table.count);
  if (free < table.count) {
    const seats = free === 1 ? '1 free seat' : `${free} free seats`;
    return refuse(
      'BREAK_DOES_NOT_FIT',
      `The other tables have ${seats}, and ${table.name} needs ${table.count}.`,
    );
  }
  const refusal = playersAt(tournament, table).map(whyNotMoved).find(Boolean);
  if (!refusal) breakUp(ruling, table);
  return refusal;
}
