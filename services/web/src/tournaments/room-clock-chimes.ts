import type { TournamentClock } from '@cardroom/client';
import { remainingMs } from './tournament-words.js';

const WARNING_MS = 60_000;
/** A chime that would come later than this, as when a screen wakes up or the clock is set, is skipped. */
const LATE_MS = 10_000;

export interface Reading {
  clock: TournamentClock;
  nowMs: number;
}

/** What the room should hear between two readings of the clock, if anything. */
export function chimeBetween(before: Reading, after: Reading): 'level' | 'break' | 'lastMinute' | null {
  const [was, is] = [before.clock, after.clock];
  if (was.status === 'not_started' || was.status === 'stopped' || is.status === 'stopped') return null;
  const [wasLeft, isLeft] = [remainingMs(was, before.nowMs), remainingMs(is, after.nowMs)];
  if (was.levelIndex !== is.levelIndex) {
    // An edit of earlier levels changes the index too, but keeps the blinds and the time played.
    const isAlike = was.level.isBreak === is.level.isBreak && was.level.bigBlind === is.level.bigBlind;
    const hasJustBegun = is.level.seconds * 1000 - isLeft < LATE_MS;
    if (!isAlike || hasJustBegun) return is.level.isBreak ? 'break' : 'level';
  }
  const isCountingDown = is.status === 'running' && is.nextLevel !== null;
  const hasCrossed = wasLeft > WARNING_MS && isLeft <= WARNING_MS && isLeft > WARNING_MS - LATE_MS;
  return isCountingDown && hasCrossed && is.level.seconds * 1000 > WARNING_MS ? 'lastMinute' : null;
}
