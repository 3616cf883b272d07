import { counted, refuse, type Refused } from '@cardroom/contracts';
import { type Buy, Purchase } from '@cardroom/contracts/seating';
import { NOT_STARTED } from '../clock.js';
import { giveSeatBack } from '../field/busts.js';
import { levelsBegun } from '../levels.js';
import { entrantNamed, whyNotAfterDeal, whyOver } from '../lookups.js';
import type { Ruling } from '../ruling.js';
import type { Entrant } from '../state/field.js';
import { isOver, outOfChipsOf, type Tournament } from '../state/tournament.js';
import { addOnIndex, arePurchasesAhead, isAddOnOpen, isRebuyOpen } from './purchase-times.js';

const PLAYER_OUT = refuse('PLAYER_OUT', 'That player is out.');

function whyNotRebuy(tournament: Tournament, { id, status, rebuys }: Entrant): Refused | undefined {
  const { rebuy, isOnline } = tournament.settings;
  if (!rebuy) return refuse('NO_REBUYS', 'This tournament has no rebuys.');
  if (isOnline && tournament.startedAt === null) return NOT_STARTED;
  const waiting = outOfChipsOf(tournament, id);
  // An offer that was made in time stands until it lapses.
  if (waiting && waiting.offerEndsMs !== null) return undefined;
  if (!isRebuyOpen(tournament))
    return refuse('REBUYS_CLOSED', `Rebuys ended with level ${rebuy.throughLevel}.`);
  if (rebuys >= rebuy.max)
    return refuse('NO_REBUYS_LEFT', `Each player may have ${counted(rebuy.max, 'rebuy')}.`);
  return waiting || status === 'withdrawn' || (isOnline && status === 'out') ? PLAYER_OUT : undefined;
}

function whyNotAddOn(tournament: Tournament, { id, status, hasAddOn }: Entrant): Refused | undefined {
  const { settings } = tournament;
  if (!settings.addOn) return refuse('NO_ADD_ON', 'This tournament has no add-on.');
  if (!isAddOnOpen(tournament)) {
    const when = `in the break after level ${levelsBegun(settings.levels, addOnIndex(settings))}`;
    return refuse(
      'ADD_ON_CLOSED',
      `The add-on ${arePurchasesAhead(tournament) ? 'is' : 'was'} taken ${when}.`,
    );
  }
  if (hasAddOn) return refuse('ADD_ON_TAKEN', 'Each player may take the add-on once.');
  return status !== 'in' || outOfChipsOf(tournament, id) ? PLAYER_OUT : undefined;
}

/** `stack` is what the player has now. */
export function whyNotBuy(
  tournament: Tournament,
  entrant: Entrant,
  purchase: Purchase,
  stack: number,
): Refused | undefined {
  if (isOver(tournament)) return whyOver(tournament);
  const afterDeal = whyNotAfterDeal(tournament);
  if (afterDeal) return afterDeal;
  if (purchase !== Purchase.REBUY) return whyNotAddOn(tournament, entrant);
  const { startingStack } = tournament.settings;
  const message = `A rebuy is for a player with ${counted(startingStack, 'chip')} or fewer, and the count is ${stack}.`;
  return (
    whyNotRebuy(tournament, entrant) ??
    (stack > startingStack ? refuse('STACK_TOO_LARGE', message) : undefined)
  );
}

export function buyLive(ruling: Ruling, { playerId, purchase, chipCount }: Buy): Refused | undefined {
  const found = entrantNamed(ruling.tournament, playerId);
  if (!found.ok) return found;
  const entrant = found.value;
  const isOut = entrant.status === 'out';
  const chips = isOut ? 0 : (chipCount ?? entrant.chips);
  const refusal = whyNotBuy(ruling.tournament, entrant, purchase, chips);
  if (refusal) return refusal;
  if (!isOut && chips !== entrant.chips) ruling.log({ $case: 'playerChanged', value: { playerId, chips } });
  ruling.log({ $case: 'chipsBought', value: { playerId, purchase } });
  if (isOut) giveSeatBack(ruling, entrant);
  return undefined;
}
