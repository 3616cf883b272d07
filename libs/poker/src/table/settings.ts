import { type Outcome, type Refused } from '@cardroom/contracts';
import { Limit, type Open, type Settings, type SettingsChange } from '@cardroom/contracts/table';
import { hasBoard } from '@cardroom/contracts/variants';
import { VARIANTS } from '../hand/variants.js';
import { LIMITS } from '../vocabulary.js';
import { gameOf } from './game-settings.js';
import { invalid, outOfRange } from './invalid-settings.js';
import { rotationOf } from './mix.js';
import { limitAt, minBuyInOf, stakesOf } from './stakes.js';

export const NAME_LENGTH_MAX = 80;
const SEATS_DEFAULT = 9;
const CHIPS = [0, Number.MAX_SAFE_INTEGER] as const;
const SOME_CHIPS = [1, Number.MAX_SAFE_INTEGER] as const;

/** Unset fields are listed too, because adding a field to a spread copy is slow, and slows every reader of the copy. */
export const DEFAULT_SETTINGS: Settings = {
  name: '',
  gameType: 'TEXAS_HOLDEM',
  limit: Limit.UNSPECIFIED,
  variants: [],
  handsPerVariant: 0,
  maxPlayers: SEATS_DEFAULT,
  isPrivate: false,
  smallBlind: 0,
  bigBlind: 0,
  ante: undefined,
  bigBlindAnte: false,
  bringIn: undefined,
  smallBet: undefined,
  bigBet: undefined,
  raiseCap: 4,
  minBuyIn: undefined,
  maxBuyIn: undefined,
  actionSeconds: 30,
  nextHandMs: 4000,
  timeBankSeconds: 10,
  timeBankTotalSeconds: 30,
  sitOutSeconds: 600,
  rejoinSeconds: undefined,
  rakePercent: 0,
  rakeCap: 0,
  noFlopNoDrop: true,
  deadButton: false,
  drawButton: false,
  isTournament: false,
  mix: undefined,
};

const WHOLE_RANGES = {
  smallBlind: CHIPS,
  bigBlind: CHIPS,
  ante: CHIPS,
  bringIn: SOME_CHIPS,
  smallBet: SOME_CHIPS,
  bigBet: SOME_CHIPS,
  raiseCap: [1, 100],
  minBuyIn: SOME_CHIPS,
  maxBuyIn: SOME_CHIPS,
  nextHandMs: [0, 60_000],
  timeBankSeconds: [0, 300],
  timeBankTotalSeconds: [0, 3600],
  sitOutSeconds: [1, 86_400],
  rejoinSeconds: [0, 86_400],
  closeAfterSeconds: [0, 30 * 86_400],
  rakeCap: CHIPS,
} as const;

const RANGES = { ...WHOLE_RANGES, actionSeconds: [0.1, 300], rakePercent: [0, 100] } as const;
const NUMBER_FIELDS = Object.keys(RANGES) as (keyof typeof RANGES)[];
const SWITCHES = ['bigBlindAnte', 'noFlopNoDrop'] as const;
const LIFTABLE = ['maxBuyIn', 'straddle', 'bombPot'] as const;

/** A house option is refused where no game at the table could ever use it. */
function whyNotHouseOptions(settings: Settings): Refused | undefined {
  const { straddle, runItTwice, bombPot } = settings;
  const games = rotationOf(settings).map((type) => VARIANTS[type]);
  if (straddle !== undefined) {
    if (straddle !== 'under_the_gun' && straddle !== 'button')
      return invalid('straddle', 'A straddle is under_the_gun or button.');
    if (
      !games.some(
        ({ forcedBets }, at) => forcedBets === 'blinds' && limitAt(settings, at) !== Limit.FIXED_LIMIT,
      )
    )
      return invalid('straddle', 'A straddle needs a no-limit or pot-limit game with two blinds.');
  }
  if (runItTwice && !games.some(hasBoard))
    return invalid('runItTwice', 'Running it twice needs a game with a board.');
  if (bombPot === undefined) return undefined;
  if (!games.some(hasBoard)) return invalid('bombPot', 'A bomb pot needs a game with a board.');
  return (
    outOfRange('bombPot.everyHands', bombPot.everyHands, 0, 1000) ??
    outOfRange('bombPot.ante', bombPot.ante, ...SOME_CHIPS) ??
    outOfRange('bombPot.boards', bombPot.boards, 1, 2)
  );
}

function disagreement(settings: Settings): Refused | undefined {
  if (settings.smallBlind > settings.bigBlind) {
    return invalid('smallBlind', `The small blind can be at most the big blind, ${settings.bigBlind}.`);
  }
  const minBuyIn = minBuyInOf(settings);
  if (settings.maxBuyIn !== undefined && settings.maxBuyIn < minBuyIn) {
    return invalid('maxBuyIn', `The largest buy-in must be at least the least, ${minBuyIn}.`);
  }
  for (const index of rotationOf(settings).keys()) {
    const { bringIn, smallBet, bigBet } = stakesOf(settings, index);
    if (bigBet < smallBet)
      return invalid('bigBet', `The big bet must be at least the small bet, ${smallBet}.`);
    if (bringIn > smallBet)
      return invalid('bringIn', `The bring-in can be at most the small bet, ${smallBet}.`);
  }
  return undefined;
}

/** Settings with a change made to them, if the result makes sense. */
export function changed(settings: Settings, change: SettingsChange): Outcome<Settings> {
  const name = change.name?.trim() ?? settings.name;
  if (name.length === 0 || name.length > NAME_LENGTH_MAX) {
    return invalid('name', `A table's name is 1 to ${NAME_LENGTH_MAX} characters.`);
  }
  const next = { ...settings, name };
  for (const field of NUMBER_FIELDS) {
    const value = change[field];
    if (value === undefined) continue;
    const refusal = outOfRange(field, value, RANGES[field][0], RANGES[field][1], field in WHOLE_RANGES);
    if (refusal) return refusal;
    next[field] = value;
  }
  for (const field of SWITCHES) {
    const value: unknown = change[field] ?? settings[field];
    if (typeof value !== 'boolean') return invalid(field, `${field} must be true or false.`);
    next[field] = value;
  }
  for (const field of LIFTABLE) if (change.lifted?.[field]) next[field] = undefined;
  if (change.straddle !== undefined) next.straddle = change.straddle;
  if (change.runItTwice !== undefined) next.runItTwice = change.runItTwice || undefined;
  if (change.bombPot !== undefined) next.bombPot = change.bombPot;
  return disagreement(next) ?? whyNotHouseOptions(next) ?? { ok: true, value: next };
}

/** Buy-ins that a rise in the stakes would leave below one big blind rise with it. */
function withBuyInsFollowing(before: Settings, change: SettingsChange): SettingsChange {
  const { bigBlind = before.bigBlind } = change;
  const least = before.minBuyIn ?? before.maxBuyIn ?? Infinity;
  if (bigBlind <= before.bigBlind || least >= bigBlind) return change;
  const risen = (chips: number | undefined): number | undefined =>
    chips && Math.min(Math.ceil((chips / before.bigBlind) * bigBlind), Number.MAX_SAFE_INTEGER);
  const maxBuyIn = change.maxBuyIn ?? risen(before.maxBuyIn);
  const risenLeast = risen(before.minBuyIn);
  return {
    ...change,
    minBuyIn: change.minBuyIn ?? (risenLeast && Math.min(risenLeast, maxBuyIn ?? Infinity)),
    maxBuyIn,
  };
}

/** The same as `changed`, for a table at which players have agreed to the old stakes. */
export function changedWhileOpen(before: Settings, change: SettingsChange): Outcome<Settings> {
  const settings = changed(before, withBuyInsFollowing(before, change));
  if (!settings.ok) return settings;
  const { bigBlind, maxBuyIn = Infinity } = settings.value;
  if (maxBuyIn >= bigBlind || (bigBlind === before.bigBlind && maxBuyIn === before.maxBuyIn)) return settings;
  return invalid('maxBuyIn', `The largest buy-in must be at least the big blind, ${bigBlind}.`);
}

/** A new table's settings, with the defaults filled in. */
export function settingsFor(open: Open): Outcome<Settings> {
  const game = gameOf(open);
  if (!game.ok) return game;
  const limit = open.limit === undefined ? Limit.UNSPECIFIED : LIMITS.stored(open.limit);
  if (limit === undefined) return invalid('limit', 'The limits are NO_LIMIT, POT_LIMIT and FIXED_LIMIT.');
  const { buttonRule = 'moving', isPrivate = false, settings: change = {} } = open;
  if (buttonRule !== 'moving' && buttonRule !== 'dead') {
    return invalid('buttonRule', 'The button rules are moving and dead.');
  }
  for (const field of ['smallBlind', 'bigBlind'] as const) {
    if (change[field] === undefined) return invalid(field, `Give a ${field}.`);
  }
  const seatsMax = Math.min(...rotationOf(game.value).map((variant) => VARIANTS[variant].seatsMax));
  const maxPlayers = open.maxPlayers ?? Math.min(SEATS_DEFAULT, seatsMax);
  const { gameType, variants, handsPerVariant, mix } = game.value;
  const deadButton = buttonRule === 'dead';
  return (
    outOfRange('maxPlayers', maxPlayers, 2, seatsMax) ??
    changed(
      {
        ...DEFAULT_SETTINGS,
        gameType,
        variants,
        handsPerVariant,
        mix,
        limit,
        maxPlayers,
        isPrivate,
        deadButton,
      },
      change,
    )
  );
}

export function areSame(a: Settings, b: Settings): boolean {
  if (a.tournamentTerms?.level !== b.tournamentTerms?.level) return false;
  if ((['everyHands', 'ante', 'boards'] as const).some((field) => a.bombPot?.[field] !== b.bombPot?.[field]))
    return false;
  return (['name', 'straddle', 'runItTwice', ...NUMBER_FIELDS, ...SWITCHES] as const).every(
    (field) => a[field] === b[field],
  );
}
