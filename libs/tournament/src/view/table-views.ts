import { type Outcome, refuse } from '@cardroom/contracts';
import type {
  BalanceStatus,
  BalanceSuggestion,
  BalanceSummary,
  BreakTableResult,
  SeatAssignment,
  SeatDetail,
  TableDetail,
} from '@cardroom/contracts/api';
import type { TablePlan } from '@cardroom/contracts/seating';
import { bustsOfRoundAt } from '../field/busts.js';
import { balanceOf, fewestMoves, maxDifferenceOf } from '../floor/balance.js';
import { breakableTable } from '../floor/breaks.js';
import { lonePlayerRoutes, shortTableTest, stalledTables } from '../floor/short-tables.js';
import { moveOf } from '../floor/suggestions.js';
import { hasPlayedRound } from '../hand-for-hand.js';
import { suggestionIdOf, tableIdOf } from '../ids.js';
import { tableNamed } from '../lookups.js';
import { entrantIn, type Spot } from '../state/field.js';
import { activeTables, type Table, tableIn } from '../state/floor.js';
import { itemsWhere } from '../state/long-list.js';
import { isOver, type Tournament } from '../state/tournament.js';
import { chipsOf, type Counts } from './counts.js';

export function areTablesClosed(tournament: Tournament): boolean {
  return tournament.settings.isOnline && isOver(tournament);
}

export function tablesInUse(tournament: Tournament): Table[] {
  return areTablesClosed(tournament) ? [] : activeTables(tournament.floor);
}

function seatDetail(
  tournament: Tournament,
  position: number,
  playerId: string | null,
  counts: Counts,
): SeatDetail {
  const player = playerId === null ? undefined : entrantIn(tournament.field, playerId);
  return {
    position,
    playerId,
    playerName: player?.name ?? null,
    chipCount: player ? chipsOf(tournament, player, counts) : null,
    bounty: player?.bounty ?? null,
    isEmpty: !player,
    isLocked: player?.isLocked ?? false,
    isArriving: Boolean(player?.handOver),
  };
}

export function tableDetails(tournament: Tournament, counts: Counts): (table: Table) => TableDetail {
  const isShort = shortTableTest(tournament);
  const stalled = new Set(stalledTables(tournament));
  return (table) => ({
    id: tableIdOf(tournament.id, table.number),
    name: table.name,
    seatCount: table.seats.length,
    playerCount: table.count,
    dealerButtonPosition: (counts.get(table.number)?.button ?? table.button) || null,
    isActive: table.isActive && !areTablesClosed(tournament),
    handCompleted: hasPlayedRound(tournament, table),
    isWaiting: isShort(table) || stalled.has(table),
    roundBusts: bustsOfRoundAt(tournament, table.number).map(({ playerId, startingStack, isStackGiven }) => ({
      playerId,
      playerName: entrantIn(tournament.field, playerId).name,
      startingStack: isStackGiven ? startingStack : null,
    })),
    seats: table.seats.map((playerId, at) => seatDetail(tournament, at + 1, playerId, counts)),
  });
}

export function assignmentOf(
  { id, floor }: Tournament,
  playerId: string,
  { table, seat }: Spot,
): SeatAssignment {
  return {
    playerId,
    tableId: tableIdOf(id, table),
    tableName: tableIn(floor, table).name,
    seatPosition: seat,
  };
}

function suggestionViews({ id, floor, field, suggestions }: Tournament): BalanceSuggestion[] {
  const countsSoFar = new Map<Table, number>();
  return suggestions.map((suggestion) => {
    const { playerId, fromTable, fromSeat, table, seat } = moveOf(suggestion);
    const [from, to] = [tableIn(floor, fromTable), tableIn(floor, table)];
    const [fromBefore, toBefore] = [countsSoFar.get(from) ?? from.count, countsSoFar.get(to) ?? to.count];
    countsSoFar.set(from, fromBefore - 1).set(to, toBefore + 1);
    return {
      id: suggestionIdOf(id, suggestion.number),
      fromTableId: tableIdOf(id, fromTable),
      fromTableName: from.name,
      fromSeat,
      toTableId: tableIdOf(id, table),
      toTableName: to.name,
      toSeat: seat,
      playerId,
      playerName: entrantIn(field, playerId).name,
      status: 'pending',
      createdAt: suggestion.atMs,
      preview: { fromBefore, fromAfter: fromBefore - 1, toBefore, toAfter: toBefore + 1 },
    };
  });
}

export function balanceSummaryOf(tournament: Tournament): BalanceSummary {
  const { floor } = tournament;
  const needsMoves = isOver(tournament)
    ? 0
    : fewestMoves(balanceOf(floor)) || Math.min(1, lonePlayerRoutes(tournament).length);
  return {
    isBalanced: needsMoves === 0,
    maxDifference: areTablesClosed(tournament) ? 0 : maxDifferenceOf(floor),
    needsMoves,
  };
}

export function breakableTableIdOf(tournament: Tournament): string | null {
  const table = isOver(tournament) ? undefined : breakableTable(tournament);
  return table ? tableIdOf(tournament.id, table.number) : null;
}

export function balanceView(tournament: Tournament): BalanceStatus {
  const countOf = ({ number, name, count }: Table): BalanceStatus['tables'][number] => ({
    tableId: tableIdOf(tournament.id, number),
    tableName: name,
    playerCount: count,
  });
  return {
    ...balanceSummaryOf(tournament),
    tables: tablesInUse(tournament).map(countOf),
    stalledTables: stalledTables(tournament).map(countOf),
    breakableTableId: breakableTableIdOf(tournament),
    suggestions: suggestionViews(tournament),
  };
}

export function breakResultOf(tournament: Tournament, tableId: string): Outcome<BreakTableResult> {
  const { id, floor, field } = tournament;
  const table = tableNamed(tournament, tableId);
  if (!table.ok) return table;
  const broken = table.value;
  if (!broken.breakUp) return refuse('TABLE_NOT_BROKEN', `${broken.name} has not been broken.`);
  const moves = broken.breakUp.map(({ playerId, fromSeat, table, seat }) => ({
    playerId,
    playerName: entrantIn(field, playerId).name,
    fromSeat,
    toTableId: tableIdOf(id, table),
    toTableName: tableIn(floor, table).name,
    toSeat: seat,
  }));
  return {
    ok: true,
    value: { brokenTableId: tableIdOf(id, broken.number), brokenTableName: broken.name, moves },
  };
}

/** The tables that the command of `version` added; without one, those that are active. */
export function layoutOf({ id, floor }: Tournament, version?: number): (TablePlan & { id: string })[] {
  return itemsWhere(floor.tables, ({ isActive, addedAt }) =>
    version === undefined ? isActive : addedAt === version,
  ).map(({ number, name, seats }) => ({ id: tableIdOf(id, number), name, seatCount: seats.length }));
}
