import type { Knockout } from '@cardroom/contracts/seating';
import { bountyPriceOf, bountyShares } from '../club/bounties.js';
import { changeEntrant } from './apply-seats.js';
import { type Entrant, entrantIn } from './field.js';
import { itemAt, lengthOf, withItem } from './long-list.js';
import { endedInDeal, type LiveKnockout, type Tournament, type TournamentDraft } from './tournament.js';

export function applyKnockout(draft: TournamentDraft, { playerId, by }: Knockout): void {
  const { bounty } = entrantIn(draft.field, playerId);
  changeEntrant(draft, playerId, { bounty: 0, knockedOutBy: by });
  if (by.length === 0) draft.unclaimedBounties += bounty;
  for (const { playerId: id, paid, kept } of bountyShares(draft.settings.bounty, bounty, by)) {
    const was = entrantIn(draft.field, id);
    changeEntrant(draft, id, {
      bounty: was.bounty + kept,
      bountiesWon: was.bountiesWon + paid,
      knockouts: was.knockouts + 1,
    });
  }
  if (!draft.settings.isOnline)
    draft.knockouts = withItem(draft.knockouts, lengthOf(draft.knockouts), { playerId, by, isVoid: false });
}

/** The index of a live player's latest bust that stands, or -1. */
export function lastKnockoutOf({ knockouts }: Tournament, playerId: string): number {
  for (let at = lengthOf(knockouts) - 1; at >= 0; at--) {
    const knockout = itemAt(knockouts, at);
    if (knockout?.playerId === playerId && !knockout.isVoid) return at;
  }
  return -1;
}

type Tally = { -readonly [Key in 'bounty' | 'bountiesWon' | 'knockouts' | 'knockedOutBy']: Entrant[Key] };

/** A progressive bounty depends on every knockout before it, so all are counted again from the start. */
function recount(draft: TournamentDraft, formerWinners: readonly string[]): void {
  const price = bountyPriceOf(draft.settings);
  const tallies = new Map<string, Tally>();
  const tallyOf = (id: string): Tally => {
    const tally = tallies.get(id) ?? { bounty: price, bountiesWon: 0, knockouts: 0, knockedOutBy: [] };
    tallies.set(id, tally);
    return tally;
  };
  for (const id of formerWinners) tallyOf(id);
  draft.unclaimedBounties = 0;
  for (const { playerId, by: named, isVoid } of draft.knockouts.flat()) {
    const by = named.filter((id) => entrantIn(draft.field, id).status !== 'withdrawn');
    const busted = tallyOf(playerId);
    for (const id of by) tallyOf(id);
    if (isVoid) continue;
    if (by.length === 0) draft.unclaimedBounties += busted.bounty;
    for (const { playerId: id, paid, kept } of bountyShares(draft.settings.bounty, busted.bounty, by)) {
      const winner = tallyOf(id);
      winner.bounty += kept;
      winner.bountiesWon += paid;
      winner.knockouts++;
    }
    // Reset to the starting bounty, which is what the player carries if they re-enter.
    busted.bounty = price;
    busted.knockedOutBy = by;
  }
  for (const [id, tally] of tallies) {
    const hasBounty = entrantIn(draft.field, id).status === 'in' || endedInDeal(draft, id);
    const bountiesWon = tally.bountiesWon + tally.bounty - price;
    changeEntrant(draft, id, hasBounty ? tally : { ...tally, bounty: 0, bountiesWon });
  }
}

export function changeKnockout(draft: TournamentDraft, index: number, change: Partial<LiveKnockout>): void {
  const knockout = itemAt(draft.knockouts, index);
  if (!knockout) throw new Error(`The tournament has no knockout ${index}.`);
  draft.knockouts = withItem(draft.knockouts, index, { ...knockout, ...change });
  recount(draft, knockout.by);
}
