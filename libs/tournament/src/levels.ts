import { type Outcome, refuse, type Refused } from '@cardroom/contracts';
import type { Level } from '@cardroom/contracts/seating';

const LADDER = [1, 1.5, 2, 3, 4, 6, 8];
const DECADES = 12;
const LEVELS_MIN = 12;

/** Every round big blind, rising. Each has a whole small blind. */
export const BIG_BLINDS: readonly number[] = Array.from({ length: DECADES }, (_, power) => 10 ** power)
  .flatMap((decade) => LADDER.map((step) => step * decade))
  .filter((bigBlind) => bigBlind % 2 === 0);

export interface Pace {
  readonly levelSeconds: number;
  /** A break of `seconds` follows each `everySeconds` of play. */
  readonly rest?: { readonly everySeconds: number; readonly seconds: number };
}

export function invalid(field: string, message: string): Refused {
  return refuse('INVALID_SETTINGS', message, field);
}

/** The rung that gives a player 100 big blinds or a few more, or else the lowest. */
export function openingIndexIn(bigBlinds: readonly number[], startingStack: number): number {
  return Math.max(
    0,
    bigBlinds.findLastIndex((bigBlind) => bigBlind <= startingStack / 100),
  );
}

/** From about 100 big blinds a player, until one covers a full field's chips. */
export function standardLevels(
  startingStack: number,
  maxPlayers: number,
  { levelSeconds, rest }: Pace,
): Level[] {
  const bigBlinds = BIG_BLINDS.slice(openingIndexIn(BIG_BLINDS, startingStack)).filter(
    (_, at, all) => at < LEVELS_MIN || (all[at - 1] ?? 0) < startingStack * maxPlayers,
  );
  const between = rest && Math.ceil(rest.everySeconds / levelSeconds);
  return bigBlinds.flatMap((bigBlind, at) => {
    const level = { seconds: levelSeconds, smallBlind: bigBlind / 2, bigBlind };
    return between && at > 0 && at % between === 0
      ? [{ seconds: rest.seconds, isBreak: true }, level]
      : level;
  });
}

/** A director's levels, with their defaults filled in. */
export function checkedLevels(levels: readonly Level[]): Outcome<Level[]> {
  const value: Level[] = [];
  for (const [at, { seconds, isBreak, bigBlind = 0, smallBlind, ante, bigBlindAnte }] of levels.entries()) {
    if (isBreak) {
      if (at === levels.length - 1) return invalid(`levels.${at}`, 'The last level cannot be a break.');
      value.push({ seconds, isBreak });
      continue;
    }
    if (bigBlind < 1) return invalid(`levels.${at}.bigBlind`, 'A level needs a big blind of at least 1.');
    if (smallBlind !== undefined && smallBlind > bigBlind)
      return invalid(`levels.${at}.smallBlind`, `The small blind can be at most the big blind, ${bigBlind}.`);
    value.push({ seconds, smallBlind: smallBlind ?? Math.floor(bigBlind / 2), bigBlind, ante, bigBlindAnte });
  }
  return { ok: true, value };
}

/** A key that is equal for two levels that play alike, whichever of their defaults are spelt out. */
export function keyOf({ seconds, isBreak, smallBlind, bigBlind, ante, bigBlindAnte }: Level): string {
  return isBreak
    ? `${seconds} break`
    : [seconds, smallBlind, bigBlind, ante, bigBlindAnte ?? false].join(' ');
}

export function levelAt(levels: readonly Level[], index: number): Level {
  const level = levels[index];
  if (!level) throw new RangeError(`There is no level at ${index}.`);
  return level;
}

/** How many levels of play have begun by this one; a break belongs to the level before it. */
export function levelsBegun(levels: readonly Level[], index: number): number {
  return levels.filter(({ isBreak }, at) => at <= index && !isBreak).length;
}

/** The index of the level that the next hand is played at. */
export function indexOfPlay(levels: readonly Level[], index: number): number {
  return levels.findIndex(({ isBreak }, at) => at >= index && !isBreak);
}
