import type { Refused } from '@cardroom/contracts';
import type { GameType, Limit, NewTemplate, VariantType } from '@cardroom/contracts/api';
import type { Create, Settings, TablePlan } from '@cardroom/contracts/seating';
import { invalid } from '../levels.js';
import { settingsFor, whyNotSeatCounts } from '../settings.js';

/** Tries a set-up by the rules of a real tournament, so that no event is opened with half of it. */
export function whyNotSetUp(
  create: Create,
  tables: readonly TablePlan[],
  nowMs: number,
): Refused | undefined {
  const settings = settingsFor(create, nowMs);
  if (!settings.ok) return settings;
  if (tables.length > 0 && settings.value.isOnline)
    return invalid('blueprintId', 'An online tournament opens its own tables, so it takes no blueprint.');
  const misfit = whyNotSeatCounts(
    settings.value,
    tables.map(({ seatCount }) => seatCount),
  );
  return misfit && invalid('blueprintId', `The blueprint does not suit the game. ${misfit.refusal.message}`);
}

/** The set-up that makes another tournament like this one, whenever it starts and whoever hosts it. */
export function templateOf(settings: Settings): NewTemplate {
  const { isOnline, isSitAndGo, gameType, limit, variants, mix, levels, payouts } = settings;
  const { name, handsPerVariant, seatCount, buyIn, fee, startingStack, minPlayers, maxPlayers } = settings;
  const { lateRegistrationLevels, reEntries, autoBalance, actionSeconds, nextHandMs } = settings;
  const { repeats, fillsWithBots, rebuy, addOn, bounty, guarantee, seasonId } = settings;
  return {
    ...{ name, handsPerVariant, seatCount, buyIn, fee, startingStack, minPlayers, maxPlayers },
    ...{ lateRegistrationLevels, reEntries, autoBalance, actionSeconds, nextHandMs },
    ...{ repeats, fillsWithBots, rebuy, addOn, bounty, guarantee, seasonId },
    mode: isOnline ? 'online' : 'live',
    format: isSitAndGo ? 'sit_and_go' : 'scheduled',
    gameType: gameType as GameType,
    limit: limit as Limit | undefined,
    variants: variants.length > 0 ? [...(variants as readonly VariantType[])] : undefined,
    limits: mix?.limits.length ? mix.limits.map((each) => (each === '' ? null : (each as Limit))) : undefined,
    preset: mix?.preset as NewTemplate['preset'],
    dealersChoice: mix?.dealersChoice,
    levels: [...levels],
    payouts: payouts.length > 0 ? [...payouts] : undefined,
  };
}
