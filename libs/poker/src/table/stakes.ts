import { Limit, type Settings, type Stakes } from '@cardroom/contracts/table';
import { NO_RAKE, type RakeRule } from '../hand/hand.js';
import { type Variant, VARIANTS } from '../hand/variants.js';
import { LIMITS } from '../vocabulary.js';
import { variantAt } from './mix.js';

/**
 * The ante. By default there is none with blinds; it is the small blind in short deck, and a tenth of the small bet in
 * stud.
 */
function anteOf(settings: Settings, { forcedBets }: Variant, smallBet: number): number {
  if (forcedBets === 'blinds') return settings.ante ?? (settings.bigBlindAnte ? settings.bigBlind : 0);
  // A big-blind ante is sized for the whole table, so it is not what each player pays in the other games.
  if (settings.ante !== undefined && !settings.bigBlindAnte) return settings.ante;
  return Math.max(1, forcedBets === 'button_blind' ? settings.smallBlind : Math.floor(smallBet / 10));
}

/** A mix's entry may name its limit. Otherwise it is the table's, or else the variant's own. */
export function limitAt(settings: Settings, index: number): Limit {
  const named = settings.mix?.limits[index] ?? Limit.UNSPECIFIED;
  if (named !== Limit.UNSPECIFIED) return named;
  if (settings.limit !== Limit.UNSPECIFIED) return settings.limit;
  return LIMITS.stored(VARIANTS[variantAt(settings, index)].defaultLimit) ?? Limit.NO_LIMIT;
}

/** The amounts for a hand of the game at one place in a table's list. What that game does not post is 0. */
export function stakesOf(settings: Settings, index: number): Stakes {
  const variant = VARIANTS[variantAt(settings, index)];
  const { forcedBets } = variant;
  const isStud = forcedBets === 'bring_in';
  const limit = limitAt(settings, index);
  const isFixed = limit === Limit.FIXED_LIMIT;
  const smallBet = (isFixed || isStud ? settings.smallBet : undefined) ?? Math.max(1, settings.bigBlind);
  return {
    limit,
    smallBlind: forcedBets === 'blinds' ? settings.smallBlind : 0,
    bigBlind: isStud ? 0 : settings.bigBlind,
    ante: anteOf(settings, variant, smallBet),
    bigBlindAnte: settings.bigBlindAnte && forcedBets === 'blinds',
    bringIn: isStud ? (settings.bringIn ?? Math.max(1, Math.floor(smallBet / 2))) : 0,
    smallBet,
    bigBet: isFixed ? (settings.bigBet ?? Math.min(2 * smallBet, Number.MAX_SAFE_INTEGER)) : smallBet,
    raiseCap: settings.raiseCap,
  };
}

export function minBuyInOf(settings: Settings): number {
  return settings.minBuyIn ?? Math.max(1, settings.bigBlind);
}

export function rakeRuleOf({ isTournament, rakePercent, rakeCap, noFlopNoDrop }: Settings): RakeRule {
  return isTournament ? NO_RAKE : { percent: rakePercent, cap: rakeCap, noFlopNoDrop };
}
