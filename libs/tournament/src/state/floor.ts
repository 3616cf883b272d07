import type { Orders, Seating, TablePlan } from '@cardroom/contracts/seating';
import type { TopUp } from '@cardroom/contracts/table';
import { NOWHERE } from './field.js';
import { itemAt, itemsWhere, lengthOf, type LongList, withItem } from './long-list.js';

export const SEATS_MAX = 10;

/** Where the tournament stands with the table service's table. */
export interface TableLink {
  /** null until the table is to open. */
  readonly orders: Orders | null;
  /** Rises whenever the table has something new to be told. */
  readonly revision: number;
  readonly delivered: number;
  /** The number of the last report taken. */
  readonly heard: number;
  /** The players who have a seat here, and have not sat down yet. */
  readonly expected: readonly string[];
  /** The players who have a seat elsewhere, and are still playing here. */
  readonly leaving: readonly string[];
  /** Chips that its players have bought, and it has not yet added. */
  readonly topUps: readonly TopUp[];
}

export interface Table {
  readonly number: number;
  readonly name: string;
  /** Whose each seat is, from seat 1. Online it is theirs from the moment that their move is logged. */
  readonly seats: readonly (string | null)[];
  readonly count: number;
  readonly isActive: boolean;
  /** The version that added it. */
  readonly addedAt: number;
  /** The table's earlier names and sizes, oldest first, for the audit trail. */
  readonly formerPlans: readonly (TablePlan & { readonly untilVersion: number })[];
  /** The button's and big blind's seats in the hand being played. Only an online table reports its big blind. */
  readonly button: number;
  readonly bigBlind: number;
  readonly lastMovedId: string | null;
  /** The last round of hand-for-hand that it completed, by that round's gate. */
  readonly gatePlayed: number;
  /** Where its players went, if it was broken. */
  readonly breakUp: readonly Seating[] | null;
  readonly link: TableLink;
}

export interface Floor {
  /** Every table that there has been, by number. */
  readonly tables: LongList<Table>;
  /** How many active tables there are of each size with each count of players. */
  readonly census: readonly (readonly number[])[];
  /** `tableCount`, `seatCount` and `seated` count only the active tables. */
  readonly tableCount: number;
  readonly seatCount: number;
  readonly seated: number;
}

export const NO_FLOOR: Floor = {
  tables: [],
  census: Array.from({ length: SEATS_MAX + 1 }, (_, size) => Array.from({ length: size + 1 }, () => 0)),
  tableCount: 0,
  seatCount: 0,
  seated: 0,
};

const NO_LINK: TableLink = {
  orders: null,
  revision: 0,
  delivered: 0,
  heard: 0,
  expected: [],
  leaving: [],
  topUps: [],
};

export function findTable(floor: Floor, number: number): Table | undefined {
  return itemAt(floor.tables, number - 1);
}

/** Throws if there is no such table, so use it only for numbers that the tournament itself has logged. */
export function tableIn(floor: Floor, number: number): Table {
  const table = findTable(floor, number);
  if (!table) throw new Error(`The tournament has no table ${number}.`);
  return table;
}

/** A table's name and size just before that version. */
export function planAt({ formerPlans, name, seats }: Table, version: number): TablePlan {
  return formerPlans.find(({ untilVersion }) => untilVersion >= version) ?? { name, seatCount: seats.length };
}

export function activeTables(floor: Floor): Table[] {
  return itemsWhere(floor.tables, ({ isActive }) => isActive);
}

export function hasRoom({ isActive, count, seats }: Table): boolean {
  return isActive && count < seats.length;
}

export function openSeats({ seats }: Table): number[] {
  return seats.flatMap((playerId, at) => (playerId === null ? at + 1 : []));
}

/** How many players are at the table to be dealt in. Online this differs from `count` while players are moving. */
export function presentAt({ count, link }: Table): number {
  return count - link.expected.length + link.leaving.length;
}

function counting(floor: Floor, table: Table | undefined, sign: 1 | -1): Floor {
  if (!table?.isActive) return floor;
  const { count, seats } = table;
  const row = floor.census[seats.length] ?? [];
  return {
    tables: floor.tables,
    census: floor.census.with(seats.length, row.with(count, (row[count] ?? 0) + sign)),
    tableCount: floor.tableCount + sign,
    seatCount: floor.seatCount + sign * seats.length,
    seated: floor.seated + sign * count,
  };
}

export function withTable(floor: Floor, table: Table): Floor {
  const before = findTable(floor, table.number);
  const isRecount = before?.seats !== table.seats || before.isActive !== table.isActive;
  const counted = isRecount ? counting(counting(floor, before, -1), table, 1) : floor;
  return { ...counted, tables: withItem(floor.tables, table.number - 1, table) };
}

export function withNewTable(floor: Floor, { name, seatCount }: TablePlan, addedAt: number): Floor {
  return withTable(floor, {
    number: lengthOf(floor.tables) + 1,
    name,
    seats: Array.from({ length: seatCount }, () => null),
    count: 0,
    isActive: true,
    addedAt,
    formerPlans: [],
    button: NOWHERE,
    bigBlind: NOWHERE,
    lastMovedId: null,
    gatePlayed: 0,
    breakUp: null,
    link: NO_LINK,
  });
}
