import { refuse, type Refused } from '@cardroom/contracts';
import { type Buy, Purchase } from '@cardroom/contracts/seating';
import { entrantNamed, whyNotAfterDeal } from '../lookups.js';
import type { Ruling } from '../ruling.js';
import { comebackByLastRebuy } from '../state/apply-purchases.js';
import type { Comeback, Entrant } from '../state/field.js';
import type { Tournament } from '../state/tournament.js';

/** Refuses to undo a live player's re-entry or rebuy until all that they have done since has been undone. */
function whyNotOutAgain(
  { knockouts, playersLeft }: Tournament,
  entrant: Entrant,
  comeback: Comeback,
): Refused | undefined {
  const { id, name, status, comebacks, rebuys, hasAddOn } = entrant;
  const since = (what: string): Refused =>
    refuse('HAS_PLAYED', `${name} has ${what} since. Take that back first.`);
  if (status !== 'in') return since('gone out');
  if (rebuys > comeback.rebuys) return since('rebought');
  if (comeback !== comebacks.at(-1))
    return since(comebacks.at(-1)?.by === 'rebuy' ? 'rebought' : 're-entered');
  if (hasAddOn && !comeback.hasAddOn) return since('taken the add-on');
  const later = knockouts.flat().slice(comeback.knockout);
  if (later.some(({ by, isVoid }) => !isVoid && by.includes(id))) return since('knocked someone out');
  return playersLeft === 1
    ? refuse('LAST_PLAYER', `${name} is the last player left. Undo the last bust first.`)
    : undefined;
}

export function undoReEntry(ruling: Ruling, playerId: string): Refused | undefined {
  const { tournament } = ruling;
  const found = entrantNamed(tournament, playerId);
  if (!found.ok) return found;
  const comeback = found.value.comebacks.findLast(({ by }) => by === 'reEntry');
  if (!comeback) return refuse('NOTHING_TO_UNDO', `${found.value.name} has not re-entered.`);
  const refusal = whyNotAfterDeal(tournament) ?? whyNotOutAgain(tournament, found.value, comeback);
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
  const comeback = isRebuy ? comebackByLastRebuy(entrant) : undefined;
  const refusal = whyNotAfterDeal(tournament) ?? (comeback && whyNotOutAgain(tournament, entrant, comeback));
  if (!refusal) ruling.log({ $case: 'purchaseUndone', value: { playerId, purchase } });
  return refusal;
}
