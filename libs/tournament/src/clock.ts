import { refuse, type Refused } from '@cardroom/contracts';
import { ClockCause, Halt, type Level, type SetClock } from '@cardroom/contracts/seating';
import { pauseEndMs, whyNotHost } from './club/host.js';
import { levelAt } from './levels.js';
import { haltOf } from './online/halts.js';
import { isDown, type Now, outageAfter } from './online/uptime.js';
import type { Ruling } from './ruling.js';
import type { Clock, Tournament } from './state/tournament.js';

export const NOT_STARTED = refuse('NOT_STARTED', 'The tournament has not started.');

const RESUMED = { isPaused: false, resumesAt: null };

function lengthMsOf({ settings }: Tournament, levelIndex: number): number {
  return levelAt(settings.levels, levelIndex).seconds * 1000;
}

/** When the next level begins. The last one lasts to the end. */
export function levelEndMs({ clock, settings }: Tournament): number | undefined {
  const { levelIndex, remainingMs, runningSince } = clock;
  return runningSince === null || levelIndex >= settings.levels.length - 1
    ? undefined
    : runningSince + remainingMs;
}

/**
 * The clock advanced to the level that it has reached by `nowMs`. Each level begins exactly as the last ends. An online
 * clock that has met an outage is stopped where the outage began, in the level that was last logged.
 */
function clockAt(tournament: Tournament, { nowMs, uptime }: Now): Clock {
  if (tournament.startedAt === null) return { ...tournament.clock, remainingMs: lengthMsOf(tournament, 0) };
  let { clock } = tournament;
  if (tournament.settings.isOnline && clock.runningSince !== null) {
    const outageMs = outageAfter(uptime, clock.runningSince, nowMs);
    if (outageMs !== undefined)
      return { ...clock, remainingMs: remainingMsAt(clock, outageMs), runningSince: null, halt: Halt.OUTAGE };
  }
  for (let endMs = levelEndMs(tournament); endMs !== undefined && endMs <= nowMs;) {
    const levelIndex = clock.levelIndex + 1;
    clock = { ...clock, levelIndex, remainingMs: lengthMsOf(tournament, levelIndex), runningSince: endMs };
    endMs = levelEndMs({ ...tournament, clock });
  }
  return clock;
}

export function remainingMsAt({ remainingMs, runningSince }: Clock, nowMs: number): number {
  return Math.max(0, remainingMs - Math.max(0, nowMs - (runningSince ?? nowMs)));
}

function mayRun({ status, round, talks }: Tournament, { isPaused, halt }: Clock): boolean {
  return status === 'running' && round === 0 && !talks && !isPaused && halt === null;
}

/** As `clockAt`, but running again where an outage is over and the tournament has yet to log that. */
export function clockShownAt(tournament: Tournament, now: Now): Clock {
  const clock = clockAt(tournament, now);
  if (clock.halt !== Halt.OUTAGE || isDown(now.uptime, now.nowMs)) return clock;
  const resumed = { ...clock, halt: null };
  return mayRun(tournament, resumed) ? { ...resumed, runningSince: now.nowMs } : resumed;
}

function logClock(ruling: Ruling, cause: ClockCause, change: Partial<Clock>): void {
  const { tournament, moment } = ruling;
  const { clock } = tournament;
  const next = { ...clock, remainingMs: remainingMsAt(clock, moment.nowMs), ...change };
  const runningSince = mayRun(tournament, next) ? (change.runningSince ?? moment.nowMs) : undefined;
  ruling.log({
    $case: 'clockChanged',
    value: {
      ...next,
      cause,
      runningSince,
      halt: next.halt ?? undefined,
      resumesAt: next.resumesAt ?? undefined,
    },
  });
}

export function runClock(ruling: Ruling): void {
  const logged = ruling.tournament.clock;
  const clock = clockAt(ruling.tournament, ruling.moment);
  if (clock.halt !== logged.halt) logClock(ruling, ClockCause.DEALING, clock);
  else if (clock.levelIndex !== logged.levelIndex) logClock(ruling, ClockCause.NEXT_LEVEL, clock);
  if ((logged.resumesAt ?? Infinity) <= ruling.moment.nowMs) logClock(ruling, ClockCause.RESUMED, RESUMED);
}

export function startClock(ruling: Ruling): void {
  logClock(ruling, ClockCause.FOLLOWED, { remainingMs: lengthMsOf(ruling.tournament, 0), halt: null });
}

/**
 * Stops or restarts the clock to match play: for hand-for-hand, deal talks, the end, and times when no table can deal.
 */
export function syncClockWithPlay(ruling: Ruling): void {
  const { tournament, moment } = ruling;
  const { clock, status, startedAt } = tournament;
  if (startedAt === null) return;
  const halt = haltOf(tournament, moment);
  if (status === 'running' && halt !== clock.halt) logClock(ruling, ClockCause.DEALING, { halt });
  else if (mayRun(tournament, clock) !== (clock.runningSince !== null))
    logClock(ruling, ClockCause.FOLLOWED, {});
}

/**
 * After an edit of the levels, play stays on its level and keeps the time played in it. If that level was removed,
 * the next one that is left begins. `formerIndexes` says where each level stood in `before`.
 */
export function fitClock(ruling: Ruling, before: readonly Level[], formerIndexes: readonly number[]): void {
  const { tournament, moment } = ruling;
  const { clock, settings } = tournament;
  const keptIndex = formerIndexes.indexOf(clock.levelIndex);
  const nextIndex = formerIndexes.findLastIndex((at) => at >= 0 && at < clock.levelIndex) + 1;
  const levelIndex = keptIndex >= 0 ? keptIndex : Math.min(nextIndex, settings.levels.length - 1);
  // Negative if the final level has run past its length.
  const leftMs = clock.remainingMs - (moment.nowMs - (clock.runningSince ?? moment.nowMs));
  const playedMs = keptIndex >= 0 ? levelAt(before, clock.levelIndex).seconds * 1000 - leftMs : 0;
  const remainingMs = Math.max(0, lengthMsOf(tournament, levelIndex) - playedMs);
  logClock(ruling, ClockCause.FOLLOWED, { levelIndex, remainingMs });
  runClock(ruling);
}

export function pauseClock(ruling: Ruling): Refused | undefined {
  const { startedAt, clock } = ruling.tournament;
  if (startedAt === null) return NOT_STARTED;
  if (clock.isPaused) return undefined;
  const end = pauseEndMs(ruling);
  if (!end.ok) return end;
  logClock(ruling, ClockCause.PAUSED, { isPaused: true, resumesAt: end.value });
  return undefined;
}

export function resumeClock(ruling: Ruling): Refused | undefined {
  const { startedAt, clock, round, talks } = ruling.tournament;
  if (startedAt === null) return NOT_STARTED;
  if (!clock.isPaused) {
    if (round > 0) return refuse('HAND_FOR_HAND', 'The clock runs again when hand-for-hand ends.');
    return talks ? refuse('TALKS_OPEN', 'The clock runs again when the talks of a deal end.') : undefined;
  }
  const refusal = clock.resumesAt === null ? whyNotHost(ruling, "end a director's pause") : undefined;
  if (!refusal) logClock(ruling, ClockCause.RESUMED, RESUMED);
  return refusal;
}

export function setClock(ruling: Ruling, { levelIndex, remainingMs }: SetClock): Refused | undefined {
  const { tournament } = ruling;
  const last = tournament.settings.levels.length - 1;
  if (tournament.startedAt === null) return NOT_STARTED;
  if (levelIndex === undefined) {
    if (remainingMs === undefined)
      return refuse('INVALID_INPUT', 'Give levelIndex, remainingMs or both.', 'levelIndex');
    logClock(ruling, ClockCause.SET, { remainingMs });
  } else {
    if (levelIndex > last) return refuse('INVALID_INPUT', `The levels are 0 to ${last}.`, 'levelIndex');
    logClock(ruling, ClockCause.SET, {
      levelIndex,
      remainingMs: remainingMs ?? lengthMsOf(tournament, levelIndex),
    });
  }
  return undefined;
}
