import { refuse, type Refused } from '@cardroom/contracts';
import { type Bust, Halt } from '@cardroom/contracts/seating';
import type { TableReport } from '@cardroom/contracts/table';
import { bountyShares } from '../club/bounties.js';
import { isRebuyOpen } from '../club/purchase-times.js';
import { placeBusted } from '../field/places.js';
import type { Ruling } from '../ruling.js';
import { entrantIn } from '../state/field.js';
import { isBuying, type OutOfChips, outOfChipsOf, type Tournament } from '../state/tournament.js';
import { chipsOnTheWayTo } from './buying.js';
import { roomHaltOf } from './halts.js';
import { outageAfter } from './uptime.js';

function offerMsOf({ settings }: Tournament): number {
  return (settings.rebuy?.offerSeconds ?? 0) * 1000;
}

/** The players are out for good, and their bounties are paid. */
function knockOut(ruling: Ruling, table: number, busts: readonly Bust[]): void {
  const { settings, field } = ruling.tournament;
  const payments = busts.flatMap(({ playerId: forPlayerId, by }) => {
    const shares = bountyShares(settings.bounty, entrantIn(field, forPlayerId).bounty, by);
    return shares.flatMap(({ playerId, paid: amount }) =>
      amount > 0 ? { playerId, amount, forPlayerId } : [],
    );
  });
  ruling.log({ $case: 'playersBusted', value: { table, busts } });
  for (const value of payments) ruling.log({ $case: 'bountyPaid', value });
}

/**
 * Whether a bust earns a rebuy offer. A hand dealt during the rebuy levels does even if it ends after them, unless a
 * prize, hand-for-hand or a deal has since relied on the pool being final.
 */
function isInTimeForRebuys(tournament: Tournament, level = Infinity): boolean {
  const { settings, prizesPaid, round, talks, deal } = tournament;
  const isPoolUsed = prizesPaid > 0 || round > 0 || talks !== null || deal !== null;
  return isRebuyOpen(tournament) || (level <= (settings.rebuy?.throughLevel ?? 0) && !isPoolUsed);
}

/**
 * Takes a table's busts. Places are given in the order of the hands, so these players wait while any of them, or anyone
 * from an earlier hand, may still get chips.
 */
export function takeBusts(ruling: Ruling, table: number, { busts, level }: TableReport): void {
  const { tournament, moment } = ruling;
  const busted = busts.map(({ playerId }) => entrantIn(tournament.field, playerId));
  const rebuysMax = isInTimeForRebuys(tournament, level) ? (tournament.settings.rebuy?.max ?? 0) : 0;
  const offeredIds = busted.filter(({ rebuys }) => rebuys < rebuysMax).map(({ id }) => id);
  const hasBought = busted.some(
    (each) => isBuying(tournament, each.id) || chipsOnTheWayTo(tournament, each) > 0,
  );
  if (offeredIds.length + tournament.outOfChips.length === 0 && !hasBought)
    return knockOut(ruling, table, busts);
  const untilMs = moment.nowMs + offerMsOf(tournament);
  ruling.log({ $case: 'ranOutOfChips', value: { table, busts, offeredIds, untilMs } });
}

export function declineRebuy(ruling: Ruling, playerId: string): Refused | undefined {
  const { tournament } = ruling;
  if (!outOfChipsOf(tournament, playerId)?.offerEndsMs)
    return refuse('NO_OFFER', 'You are not being offered a rebuy.');
  if (isBuying(tournament, playerId)) return refuse('ENTRY_PENDING', 'Your rebuy is waiting for the wallet.');
  ruling.log({ $case: 'offerEnded', value: { playerId } });
  return undefined;
}

/** An offer does not lapse while its answer is with the wallet. */
export function nextLapseMs(tournament: Tournament): number | undefined {
  const ends = tournament.outOfChips.flatMap(({ playerId, offerEndsMs }) =>
    offerEndsMs === null || isBuying(tournament, playerId) ? [] : offerEndsMs,
  );
  return ends.length > 0 ? Math.min(...ends) : undefined;
}

export function isStoppedByRoom({ clock }: Tournament): boolean {
  return clock.halt === Halt.OUTAGE || clock.halt === Halt.MAINTENANCE;
}

/** Nobody loses an offer to an outage or to maintenance, in which they could not take it. */
export function lapseOffers(ruling: Ruling): void {
  const { tournament, moment } = ruling;
  const { nowMs, uptime } = moment;
  const ends = tournament.outOfChips.flatMap(({ offerEndsMs }) => offerEndsMs ?? []);
  if (ends.length === 0 || roomHaltOf(tournament, moment) !== null) return;
  const offeredMs = Math.min(...ends) - offerMsOf(tournament);
  if (isStoppedByRoom(tournament) || outageAfter(uptime, offeredMs, nowMs) !== undefined)
    ruling.log({ $case: 'offersRenewed', value: { untilMs: nowMs + offerMsOf(tournament) } });
  for (const { playerId, offerEndsMs } of tournament.outOfChips) {
    if (offerEndsMs !== null && offerEndsMs <= nowMs && !isBuying(tournament, playerId))
      ruling.log({ $case: 'offerEnded', value: { playerId } });
  }
}

/** Puts out, from the earliest hand, those who will have no more chips. */
export function endWaitsForChips(ruling: Ruling): void {
  const { tournament } = ruling;
  const mayGetChips = ({ playerId, offerEndsMs }: OutOfChips): boolean =>
    offerEndsMs !== null || isBuying(tournament, playerId);
  for (const hand of new Set(tournament.outOfChips.map((each) => each.hand))) {
    const busted = tournament.outOfChips.filter((each) => each.hand === hand);
    if (!busted[0] || busted.some(mayGetChips)) return;
    knockOut(
      ruling,
      busted[0].table,
      busted.map(({ playerId, startingStack, by }) => ({ playerId, startingStack, by })),
    );
    if (tournament.round === 0) placeBusted(ruling);
  }
}
