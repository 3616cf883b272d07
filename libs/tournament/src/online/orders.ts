import type { Level, Orders } from '@cardroom/contracts/seating';
import { shortTableTest } from '../floor/short-tables.js';
import { indexOfPlay, levelAt, levelsBegun } from '../levels.js';
import type { Ruling } from '../ruling.js';
import type { Table } from '../state/floor.js';
import { itemsWhere } from '../state/long-list.js';
import { isOver } from '../state/tournament.js';

function areSameBlinds(a: Level | undefined, b: Level | undefined): boolean {
  return (['smallBlind', 'bigBlind', 'ante', 'bigBlindAnte'] as const).every((key) => a?.[key] === b?.[key]);
}

function areSame(a: Orders, b: Orders): boolean {
  return (
    a.levelNumber === b.levelNumber &&
    a.isHeld === b.isHeld &&
    a.gate === b.gate &&
    a.talks === b.talks &&
    a.isClosed === b.isClosed &&
    areSameBlinds(a.level, b.level)
  );
}

/** Follows every online command: logs how each table is to play from now on, where that has changed. */
export function orderTables(ruling: Ruling): void {
  const { tournament } = ruling;
  const { settings, clock, round, floor, startedAt, drawCommandId, talks } = tournament;
  if (startedAt === null || drawCommandId !== null) return;
  const playIndex = indexOfPlay(settings.levels, clock.levelIndex);
  const play: Orders = {
    level: levelAt(settings.levels, playIndex),
    levelNumber: levelsBegun(settings.levels, playIndex),
    // Hand-for-hand stops the clock, so a break in it would never end.
    isHeld:
      clock.isPaused ||
      talks !== null ||
      (round === 0 && levelAt(settings.levels, clock.levelIndex).isBreak === true),
    gate: round === 0 ? 0 : tournament.gate,
    isClosed: false,
    talks: talks?.number,
  };
  const wait = { ...play, isHeld: true };
  const close = { ...wait, isClosed: true };
  const isShort = shortTableTest(tournament);
  const ordersFor = (table: Table): Orders =>
    !table.isActive || isOver(tournament) ? close : isShort(table) ? wait : play;

  const changing = itemsWhere(floor.tables, (table) => {
    const { orders } = table.link;
    if (!orders) return ordersFor(table) !== close;
    return !orders.isClosed && !areSame(orders, ordersFor(table));
  });
  for (const orders of [play, wait, close]) {
    const tables = changing.filter((table) => ordersFor(table) === orders).map(({ number }) => number);
    if (tables.length > 0) ruling.log({ $case: 'tablesOrdered', value: { tables, orders } });
  }
}
