import type { Outcome, Refused } from '@cardroom/contracts';
import type { GameType, Limit, MixOptions, Straddle, VariantType } from '@cardroom/contracts/api';
import { mixChoiceOf, type Settings, settingsChangeOf } from '@cardroom/contracts/table';
import { invalid } from '../table/invalid-settings.js';
import { settingsFor } from '../table/settings.js';
import { isObject, orThrow } from './action.js';

const LEVELS_MAX = 1000;
const SWITCHES = ['drawButton', 'allowRebuy', 'clientMode', 'dealersChoice', 'runItTwice'] as const;
const HOUSE_OPTIONS = ['straddle', 'runItTwice', 'bombPot'] as const;

/** Whole chips, from 0. The stakes that are left out follow from the blinds, as at a table in the room. */
export interface BlindLevel {
  readonly smallBlind: number;
  readonly bigBlind: number;
  readonly ante?: number;
  readonly bringIn?: number;
  readonly smallBet?: number;
  readonly bigBet?: number;
}

/** Give the blinds, or a `blindStructure`, which makes the table a tournament's. */
export interface EngineConfig extends Partial<BlindLevel> {
  /** Defaults to `TEXAS_HOLDEM`. */
  readonly gameType?: GameType;
  /** Defaults to the game's usual one. */
  readonly limit?: Limit;
  /** The rotation of a `MIXED_GAME`. Defaults to the seven Hold'em, Omaha and stud games. */
  readonly variants?: readonly VariantType[];
  /** One for each of `variants`. With null it is `limit`, or else the variant's own. */
  readonly limits?: readonly (Limit | null)[];
  /** `HORSE` or `EIGHT_GAME`, in place of `variants` and `limits`. */
  readonly preset?: MixOptions['preset'];
  /** In a mix, players pick the games with `CHOOSE_GAME`. */
  readonly dealersChoice?: boolean;
  /** In a mix. Defaults to 6. */
  readonly handsPerVariant?: number;
  /** From 2 to the game's cap. Defaults to 9, or that cap if it is less. */
  readonly maxPlayers?: number;
  /** The big blind alone posts the ante. */
  readonly bigBlindAnte?: boolean;
  /** The raises that a fixed-limit round allows. Defaults to 4. */
  readonly raiseCap?: number;
  /** Defaults to `moving`, and in a tournament to `dead`. */
  readonly buttonRule?: 'moving' | 'dead';
  /** Draw the first button. Otherwise it is the lowest occupied seat. */
  readonly drawButton?: boolean;
  /** Levels of stakes, which override the blinds. The table takes no rake, and blinds off absent players. */
  readonly blindStructure?: readonly BlindLevel[];
  /** The stack of a `sit` or a rebuy that names none. Defaults to 0. */
  readonly initialStack?: number;
  /** The least of a cash table's buy-ins and rebuys. There is none by default. */
  readonly minBuyIn?: number;
  /** The most of a cash table's buy-ins and rebuys. There is none by default. */
  readonly maxBuyIn?: number;
  /** Allows `ADD_CHIPS`. Defaults to false. */
  readonly allowRebuy?: boolean;
  /** Defaults to 0. */
  readonly rakePercent?: number;
  /** The most rake from one hand. 0, the default, is no cap. */
  readonly rakeCap?: number;
  /** A hand that ends in its first round of betting is not raked. Defaults to true. */
  readonly noFlopNoDrop?: boolean;
  /** Cash tables only. Off by default. */
  readonly straddle?: Straddle;
  /** Cash tables only: players who agree with `SET_PREFERENCES` run an all-in twice. Off by default. */
  readonly runItTwice?: boolean;
  /** Cash tables only. Off by default. */
  readonly bombPot?: { readonly ante: number; readonly everyHands?: number; readonly boards?: number };
  /** What one `TIME_BANK` spends. Defaults to 10. */
  readonly timeBankSeconds?: number;
  /** The time bank that each seat starts with. Defaults to 30. */
  readonly timeBankTotalSeconds?: number;
  /** Accepts a bet only as `legalActions` lists it: no `BET` for a call, and no amount left out or needlessly given. */
  readonly clientMode?: boolean;
  /** Names the table in hand histories. Defaults to `engine`. */
  readonly tableId?: string;
}

/**
 * A deep, frozen copy, so that every state and view can share the options. As in JSON, undefined fields are left out.
 */
export function frozenCopyOf<Value>(value: Value): Value {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopyOf)) as Value;
  const copy: Partial<Value> = {};
  for (const key of Object.keys(value as object) as (keyof Value)[])
    if (value[key] !== undefined) copy[key] = frozenCopyOf(value[key]);
  return Object.freeze(copy) as Value;
}

export function tableIdOf(config: EngineConfig): string {
  return config.tableId ?? 'engine';
}

function settingsAt(config: EngineConfig, level: Partial<BlindLevel>): Outcome<Settings> {
  const isTournament = config.blindStructure !== undefined;
  // The engine accepts any stack by default, whereas a table's default minimum is one big blind.
  const minBuyIn = isTournament || config.minBuyIn === 0 ? 1 : (config.minBuyIn ?? 1);
  const maxBuyIn = isTournament ? undefined : config.maxBuyIn;
  const { limits, preset, dealersChoice, bombPot } = config;
  const settings = settingsFor({
    hostId: '',
    gameType: config.gameType ?? 'TEXAS_HOLDEM',
    limit: config.limit,
    maxPlayers: config.maxPlayers,
    buttonRule: config.buttonRule ?? (isTournament ? 'dead' : 'moving'),
    variants: config.variants ?? [],
    mix: mixChoiceOf({ limits: limits?.slice(), preset, dealersChoice }),
    handsPerVariant: config.handsPerVariant,
    // `Object.assign` is many times quicker than a spread that adds fields.
    settings: Object.assign({}, config, level, {
      name: tableIdOf(config),
      minBuyIn,
      maxBuyIn,
      rejoinSeconds: 0,
      bombPot: bombPot && settingsChangeOf({ bombPot }).bombPot,
    }),
  });
  if (!settings.ok) return settings;
  const option = isTournament && HOUSE_OPTIONS.find((name) => settings.value[name] !== undefined);
  if (option) return invalid(option, `${option} is for cash tables, so it cannot go with a blindStructure.`);
  return { ok: true, value: { ...settings.value, isTournament, drawButton: config.drawButton === true } };
}

/** Checks the options' types. The table's rules check their values, and assume that the types are right. */
function whyMisshapen(config: EngineConfig): Refused | undefined {
  if (!isObject(config)) return invalid('config', 'Give the options as an object.');
  if (!Array.isArray(config.variants ?? [])) return invalid('variants', 'variants must be a list.');
  if (!Array.isArray(config.limits ?? [])) return invalid('limits', 'limits must be a list.');
  if (config.bombPot !== undefined && !isObject(config.bombPot))
    return invalid('bombPot', 'Give bombPot as an object with an ante.');
  if (typeof tableIdOf(config) !== 'string') return invalid('tableId', 'tableId must be text.');
  const field = SWITCHES.find((name) => typeof (config[name] ?? false) !== 'boolean');
  return field && invalid(field, `${field} must be true or false.`);
}

function levelsIn(config: EngineConfig): Outcome<readonly Partial<BlindLevel>[]> {
  const refusal = whyMisshapen(config);
  if (refusal) return refusal;
  const { initialStack = 0, blindStructure } = config;
  if (!Number.isSafeInteger(initialStack) || initialStack < 0) {
    return invalid('initialStack', 'initialStack must be a whole number of chips, and not negative.');
  }
  if (blindStructure === undefined) return { ok: true, value: [{}] };
  const isList =
    Array.isArray(blindStructure) &&
    blindStructure.length > 0 &&
    blindStructure.length <= LEVELS_MAX &&
    Array.from(blindStructure).every(isObject);
  return isList
    ? { ok: true, value: blindStructure }
    : invalid('blindStructure', `List 1 to ${LEVELS_MAX} levels.`);
}

/** The table's settings at each blind level. A cash table has one. Throws if any makes no sense. */
export function levelsOf(config: EngineConfig): Settings[] {
  return orThrow(levelsIn(config)).map((level) => orThrow(settingsAt(config, level)));
}
