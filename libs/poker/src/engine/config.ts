import type { Outcome, Refused } from '@cardroom/contracts';
import type { GameType, Limit, MixOptions, Straddle, VariantType } from '@cardroom/contracts/api';
import { mixChoiceOf, type Settings, settingsChangeOf } from '@cardroom/contracts/table';
import { invalid } from '../table/invalid-settings.js';
import { settingsFor } from '../table/settings.js';
import { isObject, orThrow } from './action.js';

const LEVELS_MAX = 1000;
const SWITCHES = ['drawButton', 'allowRebuy', 'clientMode', 'dealersChoice', 'runItTwice'] as const;
const HOUSE_OPTIONS = ['straddle', 'runItTwice', 'bombPot'] as const;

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
  readonly gameType?: GameType;
  readonly limit?: Limit;
  readonly variants?: readonly VariantType[];
  /** One for each of `variants`. With null it is `limit`, or else the variant's own. */
  readonly limits?: readonly (Limit | null)[];
  /** In place of `variants` and `limits`. */
  readonly preset?: MixOptions['preset'];
  readonly dealersChoice?: boolean;
  readonly handsPerVariant?: number;
  readonly maxPlayers?: number;
  readonly bigBlindAnte?: boolean;
  readonly raiseCap?: number;
  readonly buttonRule?: 'moving' | 'dead';
  /** Draw the first button. Otherwise it is the lowest occupied seat. */
  readonly drawButton?: boolean;
  readonly blindStructure?: readonly BlindLevel[];
  /** The stack of a `sit` or a rebuy that names none. */
  readonly initialStack?: number;
  readonly minBuyIn?: number;
  readonly maxBuyIn?: number;
  readonly allowRebuy?: boolean;
  readonly rakePercent?: number;
  readonly rakeCap?: number;
  readonly noFlopNoDrop?: boolean;
  /** `straddle`, `runItTwice` and `bombPot` are for cash tables only. */
  readonly straddle?: Straddle;
  readonly runItTwice?: boolean;
  readonly bombPot?: { readonly ante: number; readonly everyHands?: number; readonly boards?: number };
  readonly timeBankSeconds?: number;
  readonly timeBankTotalSeconds?: number;
  /** Accept only what `legalActions` lists, as it lists it. */
  readonly clientMode?: boolean;
  /** Names the table in hand histories. */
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
