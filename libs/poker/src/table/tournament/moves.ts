import {
  type Bust,
  type Directions,
  LeaveReason,
  type Released,
  SitOutReason,
  TableStatus,
} from '@cardroom/contracts/table';
import { present } from '../../event.js';
import { playerAt } from '../../hand/hand.js';
import type { Ruling } from '../ruling.js';
import { markAway } from '../sitting-out.js';
import { runningHand, type Seat, seatOf } from '../state.js';
import { fileReport } from './reports.js';

function letGo(ruling: Ruling, { seat, playerId, stack }: Seat, reason: LeaveReason, moveId?: string): void {
  ruling.log({ $case: 'playerReleased', value: { seat, playerId, stack, reason, moveId } });
}

function removeBusted(ruling: Ruling): Bust[] {
  const { hand, seats } = ruling.table;
  return seats
    .filter(({ stack }) => stack === 0)
    .map((seat) => {
      letGo(ruling, seat, LeaveReason.BUSTED);
      const { staked, tableAnte } = playerAt(present(hand, 'the hand of a bust'), seat.seat);
      return { playerId: seat.playerId, startingStack: staked + tableAnte };
    });
}

/** Gives the move ids of those who sat down. */
function seatArrivals(ruling: Ruling, { arrivals }: Directions): string[] {
  const { table } = ruling;
  const arrived: string[] = [];
  for (const { isAway, ...arrival } of arrivals) {
    const { moveId, playerId } = arrival;
    const isBlocked = table.seats.some((seat) => seat.seat === arrival.seat || seat.playerId === playerId);
    if (isBlocked || table.tournament.arrived.includes(moveId)) continue;
    const { timeBankSeconds = table.settings.timeBankTotalSeconds } = arrival;
    ruling.log({
      $case: 'playerSeated',
      value: { ...arrival, request: undefined, waitForBigBlind: false, timeBankSeconds },
    });
    if (isAway) markAway(ruling, present(seatOf(table, playerId), 'the arrival'), SitOutReason.ASKED);
    arrived.push(moveId);
  }
  return arrived;
}

function releaseMovers(ruling: Ruling, { releases }: Directions): Released[] {
  if (runningHand(ruling.table)) return [];
  return releases.flatMap(({ moveId, playerId }) => {
    const seat = seatOf(ruling.table, playerId);
    if (seat === undefined) return [];
    letGo(ruling, seat, LeaveReason.MOVED, moveId);
    const { stack, away, timeBankSeconds } = seat;
    return { moveId, playerId, stack, isAway: away !== null, timeBankSeconds };
  });
}

function closeDown(ruling: Ruling): void {
  for (const seat of ruling.table.seats) letGo(ruling, seat, LeaveReason.TABLE_CLOSED);
  ruling.log({ $case: 'statusChanged', value: { status: TableStatus.CLOSED, byPlayerId: '' } });
}

/** Follows every command at a tournament's table: does all that the hand now allows, and reports it. */
export function followDirections(ruling: Ruling, directions: Directions): void {
  const { table } = ruling;
  if (table.status === TableStatus.CLOSED) return;
  const hasHandEnded = ruling.events.some(({ $case, value }) => $case === 'handSettled' && !value.voided);
  const busts = hasHandEnded ? removeBusted(ruling) : [];
  const round = hasHandEnded ? directions.round : 0;

  // A release may free the seat of an arrival, who may be wanted elsewhere already.
  const arrived: string[] = [];
  const released: Released[] = [];
  for (let moves = -1; moves < arrived.length + released.length;) {
    moves = arrived.length + released.length;
    arrived.push(...seatArrivals(ruling, directions));
    released.push(...releaseMovers(ruling, directions));
  }

  if (round > 0 || busts.length + arrived.length + released.length > 0) {
    fileReport(ruling, { tournamentId: directions.tournamentId, busts, round, arrived, released });
  }
  if (directions.close && !runningHand(table)) closeDown(ruling);
}
