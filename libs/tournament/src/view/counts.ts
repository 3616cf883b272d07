import type { TableCount } from '@cardroom/contracts/table';
import { totalChipsOf } from '../club/prices.js';
import { type Entrant, NOWHERE, type Spot } from '../state/field.js';
import { endedInDeal, type Tournament } from '../state/tournament.js';

/**
 * The online tables' current stacks and buttons, by table number. They are fetched, since the tournament does not log
 * each hand.
 */
export type Counts = ReadonlyMap<number, TableCount>;

export const NO_COUNTS: Counts = new Map();

/** Where a player is sitting: during a move the old seat, until that table lets them go, and then nowhere. */
export function sittingAt(entrant: Entrant): Spot | null {
  if (entrant.status !== 'in' || entrant.table === NOWHERE) return null;
  return entrant.handOver ? entrant.handOver.from : entrant;
}

export function chipsOf(tournament: Tournament, entrant: Entrant, counts: Counts): number {
  if (endedInDeal(tournament, entrant.id)) return entrant.chips;
  if (entrant.id === tournament.winnerId) return totalChipsOf(tournament);
  if (entrant.status !== 'in') return 0;
  const stacks = counts.get(sittingAt(entrant)?.table ?? NOWHERE)?.stacks;
  return stacks?.find(({ playerId }) => playerId === entrant.id)?.stack ?? entrant.chips;
}
