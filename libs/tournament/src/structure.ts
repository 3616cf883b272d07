import { ok, type Outcome } from '@cardroom/contracts';
import type { ProposedStructure, StructureWish } from '@cardroom/contracts/api';
import { BIG_BLINDS, invalid, openingIndexIn } from './levels.js';

/** A tournament ends at about the level where this many big blinds are left in play. Antes end it sooner. */
const BIG_BLINDS_AT_END = { plain: 20, withAntes: 30 };
const ADD_ON_SHARE = 0.75;
const USUAL_MINUTES = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 20, 25, 30, 35, 40, 45, 50, 60, 75, 90, 120];
/** Levels after the expected last one, for a night that runs over. */
const SPARE_LEVELS = 5;
/** Long events with short levels start deeper, by up to this many rungs of the ladder. */
const DEEPER_RUNGS_MAX = 4;
const LEVELS_WITHOUT_ANTE = 2;
const BREAK_DEFAULTS = { everySeconds: 5400, seconds: 600 };
const REBUY_BREAK_SECONDS_MIN = 300;

function chipsInPlay({ players, startingStack, rebuy, addOn }: StructureWish): number {
  const rebought = rebuy ? rebuy.chips * (rebuy.expected ?? players) : 0;
  return players * startingStack + rebought + Math.round(players * ADD_ON_SHARE) * (addOn?.chips ?? 0);
}

/** For each of `count` levels, the length of the break before it, or 0. */
function breaksBefore(wish: StructureWish, levelSeconds: number, count: number): number[] {
  const { breakSeconds = BREAK_DEFAULTS.seconds, breakEverySeconds = BREAK_DEFAULTS.everySeconds } = wish;
  const between = Math.max(1, Math.round(breakEverySeconds / levelSeconds));
  const rebuyLevels = wish.rebuy?.throughLevel ?? Infinity;
  const breaks: number[] = [];
  for (let played = 0, sinceBreak = 0; played < count; played++, sinceBreak++) {
    const isRebuyBreakNear = played < rebuyLevels && rebuyLevels - played <= between / 2;
    const isDue = sinceBreak >= between && !isRebuyBreakNear;
    const seconds =
      played === rebuyLevels ? breakSeconds || REBUY_BREAK_SECONDS_MIN : isDue ? breakSeconds : 0;
    if (seconds > 0) sinceBreak = 0;
    breaks.push(seconds);
  }
  return breaks;
}

/** When each of the first `count` levels ends, in seconds from the start. */
function endsOf(wish: StructureWish, levelSeconds: number, count: number): number[] {
  let seconds = 0;
  return breaksBefore(wish, levelSeconds, count).map((rest) => (seconds += rest + levelSeconds));
}

/** How many levels, of `countMax` at most, come nearest to the wanted length. */
function countFitting(wish: StructureWish, levelSeconds: number, countMax: number): number {
  const misses = endsOf(wish, levelSeconds, countMax).map((end) => Math.abs(end - wish.seconds));
  return Math.max(2, misses.indexOf(Math.min(...misses)) + 1);
}

/** The shortest usual length that fills the time with no more than these levels, so that the blinds rise most gently. */
function levelSecondsFor(wish: StructureWish, countMax: number): number {
  const fills = (seconds: number): boolean => countFitting(wish, seconds, countMax + 1) <= countMax;
  return (
    USUAL_MINUTES.map((minutes) => minutes * 60).find(fills) ?? Math.ceil(wish.seconds / countMax / 60) * 60
  );
}

/** `count` of the rungs, evenly spaced from the first to the last. */
function spread(rungs: readonly number[], count: number): number[] {
  const step = (rungs.length - 1) / (count - 1);
  const kept = new Set(Array.from({ length: count }, (_, at) => Math.round(at * step)));
  return rungs.filter((_, at) => kept.has(at));
}

/** Levels and breaks that bring this field down to a winner in about the wanted time. */
export function proposeStructure(wish: StructureWish): Outcome<ProposedStructure> {
  const { startingStack, smallestChip = 1, hasAntes = false, rebuy } = wish;
  const ladder = BIG_BLINDS.filter((bigBlind) => (bigBlind / 2) % smallestChip === 0);
  const opening = openingIndexIn(ladder, startingStack);
  if (ladder.length < 2 * SPARE_LEVELS)
    return invalid('smallestChip', 'No round blinds can be paid in that chip. Try 5, 25, 100 or 500.');
  if ((ladder[opening] ?? 0) * 5 > startingStack)
    return invalid('startingStack', 'The starting stack is too small for the first blinds that can be paid.');

  const totalChips = chipsInPlay(wish);
  const endingBigBlind = totalChips / BIG_BLINDS_AT_END[hasAntes ? 'withAntes' : 'plain'];
  const ending = Math.max(
    opening + 1,
    ladder.findLastIndex((bigBlind) => bigBlind <= endingBigBlind),
  );
  const levelSeconds = wish.levelSeconds ?? levelSecondsFor(wish, ending - opening + 1);
  const count = countFitting(wish, levelSeconds, ending + 1 - Math.max(0, opening - DEEPER_RUNGS_MAX));
  if (rebuy && rebuy.throughLevel >= count)
    return invalid(
      'rebuy.throughLevel',
      `That time holds ${count} levels, so rebuys must end by level ${count - 1}. Allow more time, or end them sooner.`,
    );

  const bigBlinds = [
    ...spread(ladder.slice(Math.min(opening, ending + 1 - count), ending + 1), count),
    ...ladder.slice(ending + 1, ending + 1 + SPARE_LEVELS),
  ];
  const breaks = breaksBefore(wish, levelSeconds, bigBlinds.length);
  const levels = bigBlinds.flatMap((bigBlind, at) => {
    const ante = hasAntes && at >= LEVELS_WITHOUT_ANTE && { ante: bigBlind, bigBlindAnte: true };
    const level = { seconds: levelSeconds, smallBlind: bigBlind / 2, bigBlind, ...ante };
    return breaks[at] ? [{ seconds: breaks[at], isBreak: true }, level] : [level];
  });
  const expectedSeconds = Math.max(...endsOf(wish, levelSeconds, count));
  return ok({ levels, totalChips, expectedLevel: count, expectedSeconds });
}
