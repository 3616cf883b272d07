import { type AddOnTerms, type EntryRefunded, Purchase, type Settings } from '@cardroom/contracts/seating';
import type { Entrant } from '../state/field.js';
import type { Tournament } from '../state/tournament.js';
import { bountyPriceOf } from './bounties.js';

/** What has been bought: by one player, or by the whole field. */
interface Bought {
  readonly entries: number;
  readonly rebuys: number;
  readonly addOns: number;
}

/** The cost and chips of a rebuy or the add-on. Throws if the tournament does not offer it. */
export function termsOf({ rebuy, addOn }: Settings, purchase: Purchase): AddOnTerms {
  const terms = purchase === Purchase.REBUY ? rebuy : addOn;
  if (!terms) throw new Error(`The tournament has no ${purchase}.`);
  return terms;
}

/** How much these entries, rebuys and add-ons put into the prize pool. */
export function poolPartOf({ buyIn, rebuy, addOn }: Settings, { entries, rebuys, addOns }: Bought): number {
  return entries * buyIn + rebuys * (rebuy?.cost ?? 0) + addOns * (addOn?.cost ?? 0);
}

function boughtBy({ entries, rebuys, hasAddOn }: Entrant): Bought {
  return { entries, rebuys, addOns: Number(hasAddOn) };
}

export function paidBy(settings: Settings, entrant: Entrant): number {
  return poolPartOf(settings, boughtBy(entrant)) + entrant.entries * (settings.fee + bountyPriceOf(settings));
}

export function refundOf(settings: Settings, entrant: Entrant): EntryRefunded {
  const { id: playerId, entries, bounty } = entrant;
  const buyIn = poolPartOf(settings, boughtBy(entrant));
  return { playerId, buyIn, fee: entries * settings.fee, bounty: settings.bounty && bounty };
}

export function totalChipsOf({ settings, entries, rebuys, addOns }: Tournament): number {
  const { startingStack, rebuy, addOn } = settings;
  return entries * startingStack + rebuys * (rebuy?.chips ?? 0) + addOns * (addOn?.chips ?? 0);
}
