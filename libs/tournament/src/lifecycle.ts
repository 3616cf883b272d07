import { IN_MAINTENANCE, refuse, type Refused } from '@cardroom/contracts';
import { startClock } from './clock.js';
import { placeBusted } from './field/places.js';
import { beginDraw } from './floor/draw.js';
import { openTablesForAll } from './floor/tables.js';
import { levelsBegun } from './levels.js';
import { roomHaltOf } from './online/halts.js';
import { outageAfter } from './online/uptime.js';
import type { Ruling } from './ruling.js';
import { entrantsWhere } from './state/field.js';
import { isOver, isRegistrationOpen, type Tournament } from './state/tournament.js';

export const ALREADY_STARTED = refuse('ALREADY_STARTED', 'The tournament has started.');

/** The time to register that a tournament with too few players is given back, once the room deals again. */
const SECOND_CHANCE_MS = 5 * 60_000;

function begin(ruling: Ruling): void {
  ruling.log({ $case: 'started', value: { atMs: ruling.moment.nowMs } });
  startClock(ruling);
  if (!ruling.tournament.settings.isOnline) return;
  openTablesForAll(ruling);
  beginDraw(ruling);
}

export function start(ruling: Ruling): Refused | undefined {
  const { status, settings, players } = ruling.tournament;
  if (status !== 'registering') return ALREADY_STARTED;
  if (settings.isOnline && ruling.moment.maintenance) return IN_MAINTENANCE;
  if (settings.isOnline && players < settings.minPlayers)
    return refuse('TOO_FEW_PLAYERS', `It takes ${settings.minPlayers} players to start, and has ${players}.`);
  begin(ruling);
  return undefined;
}

/** A live tournament's time is only an announcement. */
export function startMs({ status, settings }: Tournament): number | undefined {
  return status === 'registering' && settings.isOnline ? settings.startsAt : undefined;
}

/** A start that falls while the room cannot deal waits for it, and is not cancelled for those who could not come. */
export function startIfDue(ruling: Ruling): void {
  const { tournament, moment } = ruling;
  const { status, settings, players, clock } = tournament;
  if (status !== 'registering') return;
  const dueMs = startMs(tournament) ?? Infinity;
  const isFull = settings.isSitAndGo && players >= settings.maxPlayers;
  if (!isFull && dueMs > moment.nowMs) return;
  const halt = roomHaltOf(tournament, moment);
  if (halt !== null) {
    if (halt !== clock.halt) ruling.log({ $case: 'startPostponed', value: { halt } });
  } else if (players >= settings.minPlayers) begin(ruling);
  else if (clock.halt !== null || outageAfter(moment.uptime, dueMs, moment.nowMs) !== undefined)
    ruling.log({
      $case: 'settingsChanged',
      value: { ...settings, startsAt: moment.nowMs + SECOND_CHANCE_MS },
    });
  else ruling.log({ $case: 'cancelled', value: { hadTooFewPlayers: true } });
}

export function closeRegistrationIfDue(ruling: Ruling): void {
  const { tournament } = ruling;
  const { levels, lateRegistrationLevels: through } = tournament.settings;
  if (tournament.status !== 'running' || !isRegistrationOpen(tournament) || through === undefined) return;
  if (through === 0 || levelsBegun(levels, tournament.clock.levelIndex) > through)
    ruling.log({ $case: 'registrationClosed', value: {} });
}

export function finishIfWon(ruling: Ruling): void {
  const { tournament } = ruling;
  if (isOver(tournament) || tournament.playersLeft !== 1 || tournament.players < 2) return;
  placeBusted(ruling);
  for (const { id } of entrantsWhere(tournament.field, ({ status }) => status === 'in'))
    ruling.log({ $case: 'finished', value: { winnerId: id } });
}

export function cancel(ruling: Ruling): Refused | undefined {
  if (ruling.tournament.prizesPaid > 0)
    return refuse(
      'PRIZES_PAID',
      'Prizes have been paid, so the entries cannot be refunded. Let it play out.',
    );
  ruling.log({ $case: 'cancelled', value: { hadTooFewPlayers: false } });
  return undefined;
}

export function owesSequel({ settings, startedAt, sequelId }: Tournament): boolean {
  return settings.repeats && startedAt !== null && sequelId === null;
}
