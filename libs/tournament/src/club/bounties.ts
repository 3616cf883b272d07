import type { BountyTerms, Settings } from '@cardroom/contracts/seating';
import type { Entrant } from '../state/field.js';
import type { Tournament } from '../state/tournament.js';

interface BountyShare {
  readonly playerId: string;
  readonly paid: number;
  /** The part that is added to the winner's own bounty. */
  readonly kept: number;
}

/** What each entry pays for its bounty. */
export function bountyPriceOf({ bounty }: Settings): number {
  return bounty?.amount ?? 0;
}

/**
 * A bounty is shared evenly, with spare chips to the first named. Of a progressive one, half of each share is paid,
 * rounded down.
 */
export function bountyShares(
  terms: BountyTerms | undefined,
  bounty: number,
  winnerIds: readonly string[],
): BountyShare[] {
  return winnerIds.map((playerId, at) => {
    const share = Math.floor(bounty / winnerIds.length) + (at < bounty % winnerIds.length ? 1 : 0);
    const paid = terms?.progressive ? Math.floor(share / 2) : share;
    return { playerId, paid, kept: share - paid };
  });
}

/** Whoever is still in at the end collects their own bounty, and the champion also those that nobody claimed. */
export function lastBountyOf(
  { status, winnerId, unclaimedBounties }: Tournament,
  { id, bounty }: Entrant,
): number {
  if (status !== 'finished') return 0;
  return id === winnerId ? bounty + unclaimedBounties : bounty;
}
