import type { Level } from '@cardroom/contracts/seating';
import { keyOf, levelAt } from './levels.js';

type Levels = readonly Level[];

/** Pairs the items of two lists, keeping their order, for the highest total score. A score of 0 is no pair. */
function align(before: Levels, after: Levels, scoreOf: (was: Level, is: Level) => number): number[] {
  const best = Array.from({ length: before.length + 1 }, () => new Array<number>(after.length + 1).fill(0));
  const from = (was: number, is: number): number => best[was]?.[is] ?? 0;
  const paired = (was: number, is: number): number => {
    const score = scoreOf(levelAt(before, was), levelAt(after, is));
    return score > 0 ? score + from(was + 1, is + 1) : -1;
  };
  for (let was = before.length - 1; was >= 0; was--) {
    for (let is = after.length - 1; is >= 0; is--)
      best[was]?.splice(is, 1, Math.max(paired(was, is), from(was + 1, is), from(was, is + 1)));
  }
  const formerIndexes = after.map(() => -1);
  for (let was = 0, is = 0; was < before.length && is < after.length;) {
    if (paired(was, is) === from(was, is)) formerIndexes[is++] = was++;
    else if (from(was + 1, is) === from(was, is)) was++;
    else is++;
  }
  return formerIndexes;
}

/**
 * Scores how likely two levels are to be one level before and after an edit. The big blind counts most, and a break
 * never matches a level of play.
 */
function likeness(was: Level, is: Level): number {
  if (Boolean(was.isBreak) !== Boolean(is.isBreak)) return 0;
  const isSame = Number(keyOf(was) === keyOf(is));
  return was.isBreak ? 1 + isSame : 3 + isSame + 4 * Number(was.bigBlind === is.bigBlind);
}

/**
 * Whether an edit looks like no level was added or removed: the blinds changed only from the running level on, or all
 * in one proportion.
 */
function isChangedInPlace(before: Levels, after: Levels, runningIndex: number): boolean {
  if (before.length !== after.length) return false;
  const pairs = before.map((was, at) => [was, levelAt(after, at)] as const);
  if (pairs.some(([was, is]) => likeness(was, is) === 0)) return false;
  const ratios = pairs.flatMap(([was, is]) => (was.isBreak ? [] : (is.bigBlind ?? 0) / (was.bigBlind ?? 1)));
  return (
    new Set(ratios).size === 1 ||
    pairs.slice(0, runningIndex).every(([was, is]) => was.bigBlind === is.bigBlind)
  );
}

/** For each level after an edit, its index before it, or -1 for a new one, as far as the two lists show. */
export function formerIndexesOf(before: Levels, after: Levels, runningIndex: number): number[] {
  return isChangedInPlace(before, after, runningIndex)
    ? after.map((_, at) => at)
    : align(before, after, likeness);
}

/** How many levels must be removed and added to make one list the other. */
export function distanceBetween(one: Levels, other: Levels): number {
  const shared = align(one, other, (was, is) => Number(keyOf(was) === keyOf(is))).filter((at) => at >= 0);
  return one.length + other.length - 2 * shared.length;
}
