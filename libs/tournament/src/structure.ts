import { ok, type Outcome } from '@cardroom/contracts';
import type { ProposedStructure, StructureWish } from '@cardroom/contracts/api';
import { invalid, openingIndexIn } from './levels.js';
import { ladderFor, spread } from './structure-blinds.js';

/** A tournament ends at about the level where this many big blinds are left in play. Antes end it sooner. */
const BIG_BLINDS_AT_END = { plain: 20, withAntes: 30 };
const BIG_BLINDS_AT_START_MIN = 20;
/** Unless the length of a level is given, the blinds take about this many levels to grow tenfold. */
const LEVELS_A_DECADE = 7;
/** Low enough that, with the spare levels and a break after each, a structure stays within a tournament's limit. */
const LEVELS_MAX = 90;
const ADD_ON_SHARE = 0.75;
const USUAL_MINUTES = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 20, 25, 30, 35, 40, 45, 50, 60, 75, 90, 120];
/** Levels after the expected last one, for a night that runs over. */
const SPARE_LEVELS = 5;
/** Long events with short levels start deeper, by up to this many rungs of the ladder. */
const DEEPER_RUNGS_MAX = 6;
const LEVELS_WITHOUT_ANTE = 2;
const BREAK_DEFAULTS = { everySeconds: 5400, seconds: 600 };
const BUYING_BREAK_SECONDS_MIN = 300;

interface Plan extends StructureWish {
  /** The most levels that the ladder has rungs for, up to the expected end. */
  levelsMax: number;
}

function chipsInPlay({ players, startingStack, rebuy, addOn }: StructureWish): number {
  const rebought = rebuy ? rebuy.chips * (rebuy.expected ?? players) : 0;
  return players * startingStack + rebought + Math.round(players * ADD_ON_SHARE) * (addOn?.chips ?? 0);
}

/** The level that a break must follow: the last with rebuys, or for an add-on alone, one a quarter of the way in. */
function lastBuyingLevel({ rebuy, addOn, seconds, levelsMax }: Plan, levelSeconds: number): number {
  if (rebuy) return rebuy.throughLevel;
  return addOn ? Math.max(1, Math.round(Math.min(seconds / levelSeconds, levelsMax) / 4)) : Infinity;
}

/** For each of `count` levels, the length of the break before it, or 0. */
function breaksBefore(plan: Plan, levelSeconds: number, count: number): number[] {
  const { breakSeconds = BREAK_DEFAULTS.seconds, breakEverySeconds = BREAK_DEFAULTS.everySeconds } = plan;
  const between = Math.max(1, Math.round(breakEverySeconds / levelSeconds));
  const buyingLevels = lastBuyingLevel(plan, levelSeconds);
  const breaks: number[] = [];
  for (let played = 0, sinceBreak = 0; played < count; played++, sinceBreak++) {
    const isBuyingBreakNear = played < buyingLevels && buyingLevels - played <= between / 2;
    const isDue = sinceBreak >= between && !isBuyingBreakNear;
    const seconds =
      played === buyingLevels ? breakSeconds || BUYING_BREAK_SECONDS_MIN : isDue ? breakSeconds : 0;
    if (seconds > 0) sinceBreak = 0;
    breaks.push(seconds);
  }
  return breaks;
}

/** When each of the first `count` levels ends, in seconds from the start. */
function endsOf(plan: Plan, levelSeconds: number, count: number): number[] {
  let seconds = 0;
  return breaksBefore(plan, levelSeconds, count).map((rest) => (seconds += rest + levelSeconds));
}

/** How many levels, of `countMax` at most, come nearest to the wanted length. */
function countFitting(plan: Plan, levelSeconds: number, countMax: number): number {
  const misses = endsOf(plan, levelSeconds, countMax).map((end) => Math.abs(end - plan.seconds));
  return Math.max(2, misses.indexOf(Math.min(...misses)) + 1);
}

/** The shortest usual length that fills the time with no more than these levels, so that the blinds rise most gently. */
function levelSecondsFor(plan: Plan, countMax: number): number {
  const fills = (seconds: number): boolean => countFitting(plan, seconds, countMax + 1) <= countMax;
  return (
    USUAL_MINUTES.map((minutes) => minutes * 60).find(fills) ?? Math.ceil(plan.seconds / countMax / 60) * 60
  );
}

/** Levels and breaks that bring this field down to a winner in about the wanted time. */
export function proposeStructure(wish: StructureWish): Outcome<ProposedStructure> {
  const { startingStack, smallestChip = 1, hasAntes = false, rebuy } = wish;
  const ladder = ladderFor(smallestChip);
  const opening = openingIndexIn(ladder, startingStack);
  const first = ladder[opening] ?? 0;
  if (ladder.length < 2 * SPARE_LEVELS)
    return invalid('smallestChip', 'No round blinds can be paid in that chip. Try 5, 25, 100 or 500.');
  if (first * BIG_BLINDS_AT_START_MIN > startingStack)
    return invalid(
      'startingStack',
      `The lowest blinds that can be paid are ${first / 2}/${first}, so players would start with fewer than ${BIG_BLINDS_AT_START_MIN} big blinds. ` +
        `Give each at least ${first * BIG_BLINDS_AT_START_MIN} chips${smallestChip > 1 ? ', or use a smaller chip' : ''}.`,
    );

  const totalChips = chipsInPlay(wish);
  const endingBigBlind = totalChips / BIG_BLINDS_AT_END[hasAntes ? 'withAntes' : 'plain'];
  const ending = Math.max(
    opening + 1,
    ladder.findLastIndex((bigBlind) => bigBlind <= endingBigBlind),
  );
  const deepest = Math.max(0, opening - DEEPER_RUNGS_MAX);
  const plan = { ...wish, levelsMax: Math.min(ending + 1 - deepest, LEVELS_MAX) };
  const usualRises = Math.ceil(Math.log10((ladder[ending] ?? first) / first) * LEVELS_A_DECADE);
  const levelSeconds = wish.levelSeconds ?? levelSecondsFor(plan, 1 + Math.min(usualRises, ending - opening));
  const count = countFitting(plan, levelSeconds, plan.levelsMax);
  if (rebuy && rebuy.throughLevel >= count)
    return invalid(
      'rebuy.throughLevel',
      `That time holds ${count} levels, so rebuys must end by level ${count - 1}. Allow more time, or end them sooner.`,
    );

  const bigBlinds = [
    ...spread(ladder.slice(Math.min(opening, ending + 1 - count), ending + 1), count),
    ...ladder
      .slice(ending + 1)
      .filter((_, at) => at % 2 === 1)
      .slice(0, SPARE_LEVELS),
  ];
  const breaks = breaksBefore(plan, levelSeconds, bigBlinds.length);
  const levels = bigBlinds.flatMap((bigBlind, at) => {
    const ante = hasAntes && at >= LEVELS_WITHOUT_ANTE && { ante: bigBlind, bigBlindAnte: true };
    const level = { seconds: levelSeconds, smallBlind: bigBlind / 2, bigBlind, ...ante };
    return breaks[at] ? [{ seconds: breaks[at], isBreak: true }, level] : [level];
  });
  const expectedSeconds = Math.max(...endsOf(plan, levelSeconds, count));
  return ok({ levels, totalChips, expectedLevel: count, expectedSeconds });
}
