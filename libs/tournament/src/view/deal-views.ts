import { ok, type Outcome } from '@cardroom/contracts';
import type { Deal as DealView, DealMethod, DealPreview, DealTalks } from '@cardroom/contracts/api';
import type { Deal, PlayerAmount } from '@cardroom/contracts/seating';
import { dealByMethod, stacksIn } from '../club/deal-terms.js';
import { prizesLeftIn } from '../field/prizes.js';
import { entrantIn } from '../state/field.js';
import type { Tournament } from '../state/tournament.js';
import { chipsOf, type Counts } from './counts.js';

export function dealView({ field }: Tournament, { method, shares, forWinner }: Deal): DealView {
  return {
    method: method as DealView['method'],
    shares: shares.map(({ playerId, amount }) => ({
      playerId,
      playerName: entrantIn(field, playerId).name,
      amount,
    })),
    forWinner,
  };
}

function stackViews({ field }: Tournament, stacks: readonly PlayerAmount[]): DealPreview['stacks'] {
  return stacks.map(({ playerId, amount }) => ({
    playerId,
    playerName: entrantIn(field, playerId).name,
    chipCount: amount,
  }));
}

export function talksView(tournament: Tournament): DealTalks | null {
  if (!tournament.talks) return null;
  const { isCounted, endsMs, proposal } = tournament.talks;
  return {
    isCounted,
    endsAt: endsMs,
    prizesLeft: prizesLeftIn(tournament),
    stacks: isCounted ? stackViews(tournament, stacksIn(tournament)) : [],
    proposal: proposal && {
      ...dealView(tournament, proposal.deal),
      number: tournament.proposals,
      acceptedBy: [...proposal.acceptedBy],
    },
  };
}

/** Call it only after `whyNoDeal` has found no objection. */
export function dealPreviewOf(
  tournament: Tournament,
  counts: Counts,
  { method, forWinner }: { method: DealMethod; forWinner: number },
): Outcome<DealPreview> {
  const stacks = stacksIn(tournament, (entrant) => chipsOf(tournament, entrant, counts));
  const deal = dealByMethod(tournament, method, stacks, forWinner);
  if (!deal.ok) return deal;
  return ok({
    ...dealView(tournament, deal.value),
    prizesLeft: prizesLeftIn(tournament),
    stacks: stackViews(tournament, stacks),
  });
}
