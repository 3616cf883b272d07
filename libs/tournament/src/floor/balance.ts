import { type Floor, SEATS_MAX } from '../state/floor.js';

/** How far the floor is from balance, in which every table that is not full has `level` players or one more. */
export interface Balance {
  readonly level: number;
  /** How many tables end with one more. */
  readonly extras: number;
  /** How many tables are above the level now, and by how many players in all. */
  readonly tablesAbove: number;
  readonly playersAbove: number;
}

function sumOver({ census }: Floor, valueOf: (size: number, count: number) => number): number {
  let sum = 0;
  census.forEach((counts, size) =>
    counts.forEach((tables, count) => {
      if (tables > 0) sum += tables * valueOf(size, count);
    }),
  );
  return sum;
}

export function balanceOf(floor: Floor): Balance {
  const heldAt = (level: number): number => sumOver(floor, (size) => Math.min(size, level));
  let level = Math.floor(floor.seated / Math.max(1, floor.tableCount));
  while (level < SEATS_MAX && heldAt(level + 1) <= floor.seated) level++;
  return {
    level,
    extras: floor.seated - heldAt(level),
    tablesAbove: sumOver(floor, (_, count) => Number(count > level)),
    playersAbove: sumOver(floor, (_, count) => Math.max(0, count - level)),
  };
}

/**
 * The fewest moves that balance the floor: every player above the level, less one at each table that may keep an extra.
 */
export function fewestMoves({ extras, tablesAbove, playersAbove }: Balance): number {
  return playersAbove - Math.min(extras, tablesAbove);
}

/** The balance after one move, from a table with `from` players to one with `to`. */
export function balanceAfter(balance: Balance, from: number, to: number): Balance {
  const { level, tablesAbove, playersAbove } = balance;
  return {
    ...balance,
    tablesAbove: tablesAbove - Number(from === level + 1) + Number(to === level),
    playersAbove: playersAbove - Number(from > level) + Number(to >= level),
  };
}

export function maxDifferenceOf({ census }: Floor): number {
  const counts = census.flatMap((row) => row.flatMap((tables, count) => (tables > 0 ? count : [])));
  return counts.length === 0 ? 0 : Math.max(...counts) - Math.min(...counts);
}
