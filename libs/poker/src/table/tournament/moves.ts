import {
  type Bust,
  type Directions,
  LeaveReason,
  type Released,
  type Settings,
  SitOutReason,
  TableStatus,
} from '@cardroom/contracts/table';
import { present } from '../../event.js';
import { type Hand, playerAt } from '../../hand/hand.js';
import { lastPotOf } from '../../hand/side-pots.js';
import type { Ruling } from '../ruling.js';
import { markAway } from '../sitting-out.js';
import { runningHand, type Seat, seatOf } from '../state.js';
import { fileReport } from './reports.js';

function letGo(ruling: Ruling, { seat, playerId, stack }: Seat, reason: LeaveReason, moveId?: string): void {
  ruling.log({ $case: 'playerReleased', value: { seat, playerId, stack, reason, moveId } });
}

/** Those who won the last pot that a player was in. In hi-lo, the low half does not count. */
function knockedOutBy(hand: Hand, seat: number): string[] {
  const winners = hand.result?.pots[lastPotOf(hand, seat)]?.high ?? [];
  return winners.filter(({ gross }) => gross > 0).map((share) => playerAt(hand, share.seat).playerId);
}

function removeBusted(ruling: Ruling): Bust[] {
  const hand = present(ruling.table.hand, 'the hand that has ended');
  return ruling.table.seats
    .filter(({ stack }) => stack === 0)
    .map((seat) => {
      letGo(ruling, seat, LeaveReason.BUSTED);
      const { staked, tableAnte } = playerAt(hand, seat.seat);
      return {
        playerId: seat.playerId,
        startingStack: staked + tableAnte,
        by: knockedOutBy(hand, seat.seat),
        timeBankSeconds: seat.timeBankSeconds,
      };
    });
}

/** Seats the arrivals whose seats are free, and returns their move ids. */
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

/** Between hands, adds the chips that the tournament has sold, and returns their move ids. */
function addTopUps(ruling: Ruling, { topUps }: Directions): string[] {
  const { table } = ruling;
  if (runningHand(table)) return [];
  return topUps.flatMap(({ moveId, playerId, chips: amount }) => {
    const seat = seatOf(table, playerId)?.seat;
    if (seat === undefined || table.tournament.arrived.includes(moveId)) return [];
    ruling.log({ $case: 'chipsBought', value: { request: undefined, seat, playerId, amount, moveId } });
    ruling.log({ $case: 'chipsAdded', value: { seat, playerId, amount } });
    return moveId;
  });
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

/**
 * Follows every command at a tournament's table: does all that the hand now allows, and reports it. `playedWith` are
 * the settings of any hand that has just ended.
 */
export function followDirections(ruling: Ruling, directions: Directions, playedWith: Settings): void {
  const { table } = ruling;
  if (table.status === TableStatus.CLOSED) return;
  const hasHandEnded = ruling.events.some(({ $case, value }) => $case === 'handSettled' && !value.voided);
  // Chips that were bought during the hand keep a player in, however it ended.
  const arrived = addTopUps(ruling, directions);
  const busts = hasHandEnded ? removeBusted(ruling) : [];
  const round = hasHandEnded ? directions.round : 0;

  // Repeat until nothing moves: a release may free an arrival's seat, and an arrival may already be due to move on.
  const released: Released[] = [];
  for (let moves = -1; moves < arrived.length + released.length;) {
    moves = arrived.length + released.length;
    arrived.push(...seatArrivals(ruling, directions), ...addTopUps(ruling, directions));
    released.push(...releaseMovers(ruling, directions));
  }

  const isCountDue = directions.stackCount !== table.tournament.stacksCounted && !runningHand(table);
  const stackCount = isCountDue ? directions.stackCount : undefined;
  if (round > 0 || stackCount !== undefined || busts.length + arrived.length + released.length > 0) {
    fileReport(ruling, {
      tournamentId: directions.tournamentId,
      busts,
      round,
      arrived,
      released,
      stackCount,
      level: busts.length > 0 ? playedWith.tournamentTerms?.level : undefined,
    });
  }
  if (directions.close && !runningHand(table)) closeDown(ruling);
}
