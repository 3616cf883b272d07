import type { MixOptions, NewTable, TableChange } from './api/table-settings.js';
import type { Open, SettingsChange } from './gen/cardroom/table/v1/commands.js';
import type { MixChoice } from './gen/cardroom/table/v1/tournament.js';

/**
 * Converts the API's change to a command's. The API removes a setting with null, which protobuf cannot hold, so
 * `lifted` lists those.
 */
export function settingsChangeOf({ maxBuyIn, straddle, bombPot, ...rest }: TableChange): SettingsChange {
  const lifted = { maxBuyIn: maxBuyIn === null, straddle: straddle === null, bombPot: bombPot === null };
  return {
    ...rest,
    maxBuyIn: maxBuyIn ?? undefined,
    straddle: straddle ?? undefined,
    bombPot: bombPot
      ? { everyHands: bombPot.everyHands ?? 0, ante: bombPot.ante, boards: bombPot.boards ?? 1 }
      : undefined,
    lifted: Object.values(lifted).includes(true) ? lifted : undefined,
  };
}

export function mixChoiceOf({ limits = [], dealersChoice, preset }: MixOptions): MixChoice | undefined {
  if (limits.length === 0 && !dealersChoice && preset === undefined) return undefined;
  return { limits: limits.map((limit) => limit ?? ''), dealersChoice, preset };
}

export function openingOf(table: NewTable, hostId: string): Open {
  return {
    ...table,
    hostId,
    settings: settingsChangeOf(table),
    variants: table.variants ?? [],
    mix: mixChoiceOf(table),
  };
}
