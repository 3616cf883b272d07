import type { AddOnTerms, Deal, Standing, TournamentSummary } from '@cardroom/client';
import { chips, counted, shortChips } from '../chips/amounts.js';

export const DEAL_METHODS: Record<Deal['method'], string> = {
  icm: 'By ICM',
  chips: 'By chips',
  custom: 'Typed shares',
};

/** What sets a tournament apart from a public freezeout, in a word or two each. */
export function formatTags(tournament: TournamentSummary): string[] {
  const { isPrivate, guarantee, bounty, rebuy, addOn, status } = tournament;
  return [
    isPrivate && 'Private',
    guarantee > 0 && status !== 'cancelled' && `${shortChips(guarantee)} guaranteed`,
    bounty && `${bounty.progressive ? 'Progressive bounty' : 'Bounty'} ${shortChips(bounty.amount)}`,
    rebuy && 'Rebuys',
    addOn && 'Add-on',
  ].filter((tag) => typeof tag === 'string');
}

export function purchaseWords({ cost, chips: bought }: AddOnTerms): string {
  return `${counted(bought, 'tournament chip')} for ${cost > 0 ? chips(cost) : 'nothing'}`;
}

export function rebuyWords(rebuy: NonNullable<TournamentSummary['rebuy']>): string {
  const often = rebuy.max === 1 ? 'once' : `up to ${rebuy.max} times`;
  return `${purchaseWords(rebuy)}, ${often}, through level ${rebuy.throughLevel}`;
}

export function bountyWords({ amount, progressive }: NonNullable<TournamentSummary['bounty']>): string {
  return progressive
    ? `${chips(amount)} to begin with. A knockout pays half, and adds half to your own`
    : `${chips(amount)} for each knockout`;
}

/** What a player has bought and done, for the line under their name. */
export function recordWords({ entries, rebuys, hasAddOn, knockouts }: Standing): string[] {
  return [
    entries > 1 && `${entries} entries`,
    rebuys > 0 && counted(rebuys, 'rebuy'),
    hasAddOn && 'add-on',
    knockouts > 0 && counted(knockouts, 'knockout'),
  ].filter((words) => typeof words === 'string');
}

type Cancelled = Pick<TournamentSummary, 'cancelReason'>;

const CANCELLED: Record<NonNullable<Cancelled['cancelReason']>, string> = {
  too_few_players: 'Cancelled: too few players registered',
  director: 'Cancelled by its director',
  data_loss: 'Cancelled: the room lost part of its record',
};

export function cancelWords({ cancelReason }: Cancelled): string {
  return cancelReason ? CANCELLED[cancelReason] : 'Cancelled';
}

/** To a player who was entered in a tournament that is cancelled. */
export function refundWords({ refunded }: Standing): string {
  if (refunded === 0) return 'Cancelled. Anything that you paid is refunded.';
  return `Cancelled, and refunded: ${counted(refunded, 'chip')} back to your wallet.`;
}

export function dealWords({ method, forWinner }: Deal): string {
  const rest =
    forWinner > 0 ? `with ${chips(forWinner)} more for the winner` : 'with nothing left to play for';
  return `${DEAL_METHODS[method]}, ${rest}.`;
}
