import type { Deal, PrizePaid } from '@cardroom/contracts/seating';
import { lastBountyOf } from '../club/bounties.js';
import { refundOf } from '../club/prices.js';
import { isPoolFinal } from '../club/purchase-times.js';
import { finishesOf, overlayOf, prizeFor, prizePoolOf, prizesOf } from '../field/prizes.js';
import type { Ruling } from '../ruling.js';
import { entrantIn, entrantsWhere } from '../state/field.js';
import type { Tournament } from '../state/tournament.js';

const REFUNDS_AT_ONCE = 2500;

function dueByPlace(tournament: Tournament): PrizePaid[] {
  const prizes = prizesOf(tournament);
  const due = [];
  for (const finish of finishesOf(tournament)) {
    const { place, playerIds } = finish;
    if (place > prizes.length || playerIds.some((id) => entrantIn(tournament.field, id).isPaid)) break;
    const amount = prizeFor(prizes, finish);
    due.push(...playerIds.map((playerId) => ({ playerId, amount, place })));
  }
  return due.reverse();
}

/** The deal's shares that are not yet paid. The places below the deal were all paid before it was made. */
function dueByDeal({ field }: Tournament, { shares }: Deal): PrizePaid[] {
  return shares
    .filter(({ playerId }) => !entrantIn(field, playerId).isPaid)
    .map((share) => ({ ...share, place: 0 }));
}

/** The overlay comes with the first prize. From then on there is no cancelling, so the house never needs it back. */
function payPrize(ruling: Ruling, prize: PrizePaid): void {
  if (prize.amount === 0) return;
  const amount = ruling.tournament.prizesPaid === 0 ? overlayOf(ruling.tournament) : 0;
  if (amount > 0) ruling.log({ $case: 'overlayPaid', value: { amount } });
  ruling.log({ $case: 'prizePaid', value: prize });
}

/** A place is paid as soon as it is certain, which is once the pool and the field can no longer grow. */
export function payPrizes(ruling: Ruling): void {
  const { tournament } = ruling;
  const { status, deal, winnerId } = tournament;
  const unpaid = (): number => prizePoolOf(tournament) - tournament.prizesPaid;
  if (unpaid() === 0 || status === 'cancelled' || !isPoolFinal(tournament)) return;
  for (const prize of deal ? dueByDeal(tournament, deal) : dueByPlace(tournament)) payPrize(ruling, prize);
  if (winnerId !== null) payPrize(ruling, { playerId: winnerId, amount: unpaid(), place: 1 });
}

export function payLastBounties(ruling: Ruling): void {
  const { tournament } = ruling;
  if (tournament.status !== 'finished' || tournament.bountyEscrow === 0) return;
  for (const entrant of entrantsWhere(tournament.field, ({ bounty }) => bounty > 0)) {
    const { id } = entrant;
    ruling.log({
      $case: 'bountyPaid',
      value: { playerId: id, amount: lastBountyOf(tournament, entrant), forPlayerId: id },
    });
  }
}

/**
 * Every entry, rebuy and add-on of a cancelled tournament goes back, with the fees, whether or not the player was
 * still in. Bounties that were won are kept, and each player who is still in gets the one on their own head.
 */
export function payRefunds(ruling: Ruling): void {
  const { field, settings, refundsOwed } = ruling.tournament;
  if (refundsOwed === 0) return;
  const owed = entrantsWhere(field, ({ entries, isPaid }) => entries > 0 && !isPaid);
  for (const entrant of owed.slice(0, REFUNDS_AT_ONCE))
    ruling.log({ $case: 'entryRefunded', value: refundOf(settings, entrant) });
}
