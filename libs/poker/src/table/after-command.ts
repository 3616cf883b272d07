import { LeaveReason, SitOutReason, TableStatus } from '@cardroom/contracts/table';
import { assertChipsConserved } from './conservation.js';
import { applySettings } from './controls.js';
import { playOn } from './dealer.js';
import { cashOut, mayGoNow } from './leaving.js';
import type { Ruling } from './ruling.js';
import { markAway, markBack } from './sitting-out.js';
import { playing, runningHand, type Seat } from './state.js';
import { awaitsTopUp, topUpStacks } from './top-ups.js';
import { followDirections } from './tournament/moves.js';

function addPendingChips(ruling: Ruling, seat: Seat): void {
  ruling.log({
    $case: 'chipsAdded',
    value: { seat: seat.seat, playerId: seat.playerId, amount: seat.pendingChips },
  });
  if (seat.away?.reason === SitOutReason.NO_CHIPS) markBack(ruling, seat, false);
}

/** Does for a seat what had to wait for the hand. A tournament's busted player is not sat out. */
function tendSeat(ruling: Ruling, seat: Seat): void {
  const { table } = ruling;
  if (seat.leaving !== null) {
    if (mayGoNow(table, seat)) cashOut(ruling, seat, seat.leaving);
  } else if (seat.pendingChips > 0) {
    if (!playing(table, seat)) addPendingChips(ruling, seat);
  } else if (seat.stack === 0 && seat.away === null && !table.settings.isTournament) {
    if (!awaitsTopUp(table, seat.playerId)) markAway(ruling, seat, SitOutReason.NO_CHIPS);
  }
}

function closeDown(ruling: Ruling): void {
  const { table } = ruling;
  for (const seat of table.seats) cashOut(ruling, seat, seat.leaving ?? LeaveReason.TABLE_CLOSED);
  if (table.buyIns.length === 0) {
    ruling.log({ $case: 'statusChanged', value: { status: TableStatus.CLOSED, byPlayerId: '' } });
  }
}

function needsTending(seats: readonly Seat[]): boolean {
  for (let at = 0; at < seats.length; at++) {
    const { leaving, pendingChips, stack } = seats[at] as Seat;
    if (leaving !== null || pendingChips > 0 || stack === 0) return true;
  }
  return false;
}

function tendTable(ruling: Ruling): void {
  const { table } = ruling;
  const playedWith = table.settings;
  if (runningHand(table) === undefined) {
    if (table.nextSettings) applySettings(ruling, table.nextSettings, '');
    if (table.status === TableStatus.CLOSING) closeDown(ruling);
    topUpStacks(ruling);
  }
  if (needsTending(table.seats)) for (const seat of table.seats) tendSeat(ruling, seat);
  if (table.tournament.directions !== null) followDirections(ruling, table.tournament.directions, playedWith);
}

/** Follows every command: plays the hand on, does what was waiting for it, and counts the chips. */
export function afterCommand(ruling: Ruling): void {
  playOn(ruling);
  tendTable(ruling);
  assertChipsConserved(ruling.table);
}
