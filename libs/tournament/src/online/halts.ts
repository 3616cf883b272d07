import { Halt } from '@cardroom/contracts/seating';
import { type Tournament, unseatedIn } from '../state/tournament.js';
import { isDown, type RoomMoment } from './uptime.js';

/** Why the room deals no hand for this tournament now. A live one does not depend on the room. */
export function roomHaltOf(
  { settings }: Tournament,
  { uptime, nowMs, maintenance }: RoomMoment,
): Halt | null {
  if (!settings.isOnline) return null;
  if (maintenance) return Halt.MAINTENANCE;
  return isDown(uptime, nowMs) ? Halt.OUTAGE : null;
}

function isEveryoneAlone(tournament: Tournament): boolean {
  const { settings, floor } = tournament;
  const isAnyPair = floor.census.some((counts) => counts.slice(2).some(Boolean));
  return settings.isOnline && !isAnyPair && unseatedIn(tournament) === 0;
}

/** Why none of a running tournament's tables can deal now. */
export function haltOf(tournament: Tournament, moment: RoomMoment): Halt | null {
  if (tournament.status !== 'running') return null;
  return roomHaltOf(tournament, moment) ?? (isEveryoneAlone(tournament) ? Halt.TABLES_TOO_SHORT : null);
}
