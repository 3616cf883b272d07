import type { Refused } from '@cardroom/contracts';
import { REBUYS_MAX } from '@cardroom/contracts/api';
import type { Create, Level, Settings } from '@cardroom/contracts/seating';
import { invalid } from '../levels.js';
import { addOnIndex, lastRebuyIndex } from './purchase-times.js';

const OFFER_SECONDS = 20;
const ADD_ON_BREAK_SECONDS = { live: 600, online: 180 };

type ClubTerms = Pick<Settings, 'rebuy' | 'addOn' | 'bounty' | 'hostId'>;

export function clubTermsFor({ rebuy, addOn, bounty, isPrivate }: Create, creatorId = ''): ClubTerms {
  return {
    rebuy: rebuy && {
      ...rebuy,
      max: rebuy.max ?? REBUYS_MAX,
      offerSeconds: rebuy.offerSeconds ?? OFFER_SECONDS,
    },
    addOn,
    bounty,
    hostId: isPrivate ? creatorId : undefined,
  };
}

/** The standard levels, with a break for the add-on as soon as the rebuys end. */
export function withAddOnBreak(settings: Settings): readonly Level[] {
  const { levels, addOn, rebuy, isOnline } = settings;
  const after = lastRebuyIndex(settings);
  const isWanted = rebuy ? addOnIndex(settings) !== after + 1 : addOnIndex(settings) < 0;
  const at = rebuy ? after + 1 : Math.ceil(levels.length / 4);
  if (!addOn || !isWanted || at >= levels.length) return levels;
  return levels.toSpliced(at, 0, {
    seconds: ADD_ON_BREAK_SECONDS[isOnline ? 'online' : 'live'],
    isBreak: true,
  });
}

function whyNotPrivate(settings: Settings): Refused | undefined {
  const { isOnline, fee, guarantee, seasonId, autoBalance, repeats, fillsWithBots } = settings;
  if (!isOnline) return invalid('isPrivate', 'Only an online tournament can be private.');
  if (fee > 0) return invalid('fee', 'A private event has no fee.');
  if (guarantee) return invalid('guarantee', 'A private event has no guarantee.');
  if (seasonId !== undefined) return invalid('seasonId', 'A private event does not count towards a season.');
  if (!autoBalance) return invalid('autoBalance', 'A private event always balances itself.');
  if (repeats) return invalid('repeats', 'A private event does not repeat.');
  return fillsWithBots
    ? invalid('fillsWithBots', "The room's bots do not enter a private event.")
    : undefined;
}

export function whyNotClubTerms(settings: Settings): Refused | undefined {
  const { addOn, rebuy, hostId, guarantee, repeats, fillsWithBots } = settings;
  if (addOn && addOnIndex(settings) < 0) {
    const after = rebuy ? ` after level ${rebuy.throughLevel}` : '';
    return invalid(
      'levels',
      `The add-on is taken in the first break${after}, and the levels have none. Add one.`,
    );
  }
  if (guarantee && (repeats || fillsWithBots))
    return invalid(
      'guarantee',
      'A sit-and-go that repeats, or fills with bots, has no guarantee: the house could pay without end.',
    );
  return hostId === undefined ? undefined : whyNotPrivate(settings);
}
