import { type Outcome, refuse, type Refused } from '@cardroom/contracts';
import { tableNumberIn } from './ids.js';
import { type Entrant, findEntrant } from './state/field.js';
import { findTable, type Table } from './state/floor.js';
import type { Tournament } from './state/tournament.js';

export const TOURNAMENT_NOT_FOUND = refuse('TOURNAMENT_NOT_FOUND', 'There is no such tournament.');

export function tableNamed({ id, floor }: Tournament, tableId: string): Outcome<Table> {
  const value = findTable(floor, tableNumberIn(id, tableId));
  return value ? { ok: true, value } : refuse('TABLE_NOT_FOUND', 'This tournament has no such table.');
}

export function activeTableNamed(tournament: Tournament, tableId: string): Outcome<Table> {
  const table = tableNamed(tournament, tableId);
  return !table.ok || table.value.isActive
    ? table
    : refuse('TABLE_INACTIVE', `${table.value.name} is no longer in use.`);
}

export function entrantNamed({ field }: Tournament, playerId: string): Outcome<Entrant> {
  const value = findEntrant(field, playerId);
  return value ? { ok: true, value } : refuse('PLAYER_NOT_FOUND', 'This tournament has no such player.');
}

/** An entrant who is still in the tournament. */
export function playerNamed(tournament: Tournament, playerId: string): Outcome<Entrant> {
  const entrant = entrantNamed(tournament, playerId);
  if (!entrant.ok || entrant.value.status === 'in') return entrant;
  // The message leaves out the name: the player may since have been erased, and refusals are not relabelled.
  return refuse('PLAYER_OUT', `That player ${entrant.value.status === 'out' ? 'is out' : 'has withdrawn'}.`);
}

export function whyNotSeatOf({ name, seats }: Table, seat: number, field: string): Refused | undefined {
  return seat >= 1 && seat <= seats.length
    ? undefined
    : refuse('INVALID_INPUT', `The seats of ${name} are 1 to ${seats.length}.`, field);
}

export function whyOver({ status }: Tournament): Refused {
  return refuse(
    'TOURNAMENT_OVER',
    `The tournament ${status === 'finished' ? 'has finished' : 'was cancelled'}.`,
  );
}

/** For whatever would change the prizes that a deal has divided. */
export function whyNotAfterDeal({ deal, settings }: Tournament): Refused | undefined {
  if (!deal) return undefined;
  return refuse(
    'DEAL_MADE',
    `The players have made a deal.${settings.isOnline ? '' : ' Take it back first.'}`,
  );
}
