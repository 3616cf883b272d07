import type { PlayerLeft, Settings } from '@cardroom/contracts/table';
import type { Departure, TableState } from './state.js';

const PUBLIC_REJOIN_SECONDS = 1800;
/** Keeps a snapshot small. Beyond it the oldest are forgotten. */
const DEPARTURES_MAX = 1000;

/** Unless the table sets it, only a public cash table has the rule. */
export function rejoinSecondsOf({ rejoinSeconds, isPrivate, isTournament }: Settings): number {
  return isTournament ? 0 : (rejoinSeconds ?? (isPrivate ? 0 : PUBLIC_REJOIN_SECONDS));
}

export function freeAtMs({ settings }: TableState, { atMs }: Departure): number {
  return atMs + 1000 * rejoinSecondsOf(settings);
}

/** The departure, if any, whose chips a player must bring back now. */
export function bindingDeparture(table: TableState, playerId: string, nowMs: number): Departure | undefined {
  return table.departures.find((each) => each.playerId === playerId && nowMs < freeAtMs(table, each));
}

/** Also forgets those whose time has run out. */
export function departuresAfter(
  table: TableState,
  { playerId, cashOut, atMs }: PlayerLeft,
): readonly Departure[] {
  if (atMs === undefined) return table.departures;
  const others = table.departures.filter(
    (each) => each.playerId !== playerId && atMs < freeAtMs(table, each),
  );
  return [...others, { playerId, chips: cashOut, atMs }].slice(-DEPARTURES_MAX);
}
