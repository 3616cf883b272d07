import { refuse, type Refused } from '@cardroom/contracts';
import { type Buy, Purchase } from '@cardroom/contracts/seating';
import { entrantNamed, whyNotAfterDeal } from '../lookups.js';
import type { Ruling } from '../ruling.js';
import { isBackByRebuy } from '../state/apply-purchases.js';
import type { Entrant } from '../state/field.js';
import type { Tournament } from '../state/tournament.js';

/** Why a live player's latest return to the field cannot be undone. */
function whyNotOutAgain(
  { knockouts, playersLeft }: Tournament,
  { id, name, comebacks }: Entrant,
): Refused | undefined {
  if (playersLeft === 1)
    return refuse('LAST_PLAYER', `${name} is the last player left. Undo the last bust first.`);
  const since = knockouts.flat().slice(comebacks.at(-1)?.knockout);
  return since.some(({ by, isVoid }) => !isVoid && by.includes(id))
    ? refuse('HAS_PLAYED', `${name} has knocked someone out since. Take that knockout back first.`)
    : undefined;
}

export function undoReEntry(ruling: Ruling, playerId: string): Refused | undefined {
  const { tournament } = ruling;
  const found = entrantNamed(tournament, playerId);
  if (!found.ok) return found;
  const { name, entries, status, comebacks } = found.value;
  if (entries < 2) return refuse('NOTHING_TO_UNDO', `${name} has not re-entered.`);
  if (status !== 'in') return refuse('PLAYER_OUT', `${name} has gone out since. Undo that bust first.`);
  if (comebacks.at(-1)?.rebuy !== null)
    return refuse('HAS_PLAYED', `${name} has rebought since. Take that back first.`);
  const refusal = whyNotAfterDeal(tournament) ?? whyNotOutAgain(tournament, found.value);
  if (!refusal) ruling.log({ $case: 'reEntryUndone', value: { playerId } });
  return refusal;
}

export function undoPurchase(ruling: Ruling, { playerId, purchase }: Buy): Refused | undefined {
  const { tournament } = ruling;
  const found = entrantNamed(tournament, playerId);
  if (!found.ok) return found;
  const entrant = found.value;
  const isRebuy = purchase === Purchase.REBUY;
  if (isRebuy ? entrant.rebuys === 0 : !entrant.hasAddOn)
    return refuse('NOTHING_TO_UNDO', `${entrant.name} has no ${isRebuy ? 'rebuy' : 'add-on'}.`);
  const refusal =
    whyNotAfterDeal(tournament) ??
    (isRebuy && isBackByRebuy(entrant) ? whyNotOutAgain(tournament, entrant) : undefined);
  if (!refusal) ruling.log({ $case: 'purchaseUndone', value: { playerId, purchase } });
  return refusal;
}
