import { refuse, type Refused } from '@cardroom/contracts';
import type { Knockout } from '@cardroom/contracts/seating';
import { entrantNamed } from '../lookups.js';
import type { Ruling } from '../ruling.js';
import { lastKnockoutOf } from '../state/apply-knockouts.js';
import { lengthOf } from '../state/long-list.js';
import { endedInDeal, type Tournament } from '../state/tournament.js';

/**
 * Refuses anyone in `by` who could not have won the pot of a live bust. `index` is the bust's place among the
 * knockouts, by default a new last one.
 */
export function whyNotKnockout(
  tournament: Tournament,
  { by }: Knockout,
  bustedIds: readonly string[],
  index = lengthOf(tournament.knockouts),
): Refused | undefined {
  if (new Set(by).size < by.length) return refuse('INVALID_INPUT', 'Name each player once.', 'by');
  if (by.some((id) => bustedIds.includes(id)))
    return refuse('INVALID_INPUT', 'A player who goes out in a hand knocks nobody out in it.', 'by');
  for (const id of by) {
    const winner = entrantNamed(tournament, id);
    if (!winner.ok) return refuse(winner.refusal.code, winner.refusal.message, 'by');
    const { name, status } = winner.value;
    const wasIn = status === 'in' || endedInDeal(tournament, id) || lastKnockoutOf(tournament, id) > index;
    if (!wasIn) return refuse('PLAYER_OUT', `${name} was no longer in the tournament.`, 'by');
  }
  return undefined;
}

/** Names who knocked a live player out or, with nobody in `by`, takes that back. */
export function correctKnockout(ruling: Ruling, knockout: Knockout): Refused | undefined {
  const { tournament } = ruling;
  const { playerId, by } = knockout;
  const entrant = entrantNamed(tournament, playerId);
  if (!entrant.ok) return entrant;
  const { name, status, knockedOutBy } = entrant.value;
  if (status !== 'out' || endedInDeal(tournament, playerId))
    return refuse('PLAYER_NOT_OUT', `${name} has not been knocked out.`);
  if (by.length > 0 && knockedOutBy.length > 0)
    return refuse(
      'BOUNTY_CLAIMED',
      `The knockout of ${name} has been claimed already. Take that back first.`,
    );
  const refusal = whyNotKnockout(tournament, knockout, [playerId], lastKnockoutOf(tournament, playerId));
  if (!refusal && by.length + knockedOutBy.length > 0)
    ruling.log({ $case: 'knockoutCorrected', value: knockout });
  return refusal;
}
