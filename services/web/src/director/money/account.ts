import type { Standing, TournamentSummary } from '@cardroom/client';
import { chips } from '../../chips/amounts.js';

export interface Line {
  what: string;
  how?: string;
  amount: number;
}

function sold(what: string, count: number, price: number): Line {
  return { what, how: `${chips(count)} × ${chips(price)}`, amount: count * price };
}

export function entryCostOf({ buyIn, fee, bounty }: TournamentSummary): number {
  return buyIn + fee + (bounty?.amount ?? 0);
}

/** All that a player handed over. Their `paid` is what is left of that once an event is cancelled. */
export function spentBy(tournament: TournamentSummary, { entries, rebuys, hasAddOn }: Standing): number {
  const { rebuy, addOn } = tournament;
  return (
    entries * entryCostOf(tournament) + rebuys * (rebuy?.cost ?? 0) + (hasAddOn ? (addOn?.cost ?? 0) : 0)
  );
}

/** The two sides have the same total. What comes in is counted here, and what goes out is the room's own figure. */
export function accountOf(tournament: TournamentSummary): { paidIn: Line[]; paidOut: Line[] } {
  const { entries, buyIn, fee, bounty, rebuy, rebuys, addOn, addOns, guarantee, overlay } = tournament;
  const paidIn = [
    sold('Buy-ins', entries, buyIn),
    bounty && sold('Bounties', entries, bounty.amount),
    fee > 0 && sold('Fees', entries, fee),
    rebuy && sold('Rebuys', rebuys, rebuy.cost),
    addOn && sold('Add-ons', addOns, addOn.cost),
    guarantee > 0 && { what: 'Overlay', how: `from the house, to make ${chips(guarantee)}`, amount: overlay },
  ];
  const paidOut = [
    { what: 'Prizes', amount: tournament.prizePool },
    bounty && { what: 'Bounties', amount: tournament.bountyPool },
    fee > 0 && { what: 'Fees', how: 'to the house', amount: entries * fee },
  ];
  return { paidIn: paidIn.filter((line) => !!line), paidOut: paidOut.filter((line) => !!line) };
}
