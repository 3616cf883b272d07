import type { Refused } from '@cardroom/contracts';
import { LeaveReason, SitOutReason } from '@cardroom/contracts/table';
import { foldUnasked } from '../hand/betting.js';
import { canBet, countOf, type Hand, playerAt } from '../hand/hand.js';
import { mayGetChipsBack } from '../hand/side-pots.js';
import { mustAct, startTurn } from '../hand/turn-order.js';
import { NOT_SEATED } from './not-seated.js';
import { rejoinSecondsOf } from './rejoining.js';
import type { Ruling } from './ruling.js';
import { markAway } from './sitting-out.js';
import { playing, runningHand, type Seat, seatOf, stackOf, type TableState } from './state.js';

/** A player stays while the hand could still give them chips. */
export function mayGoNow(table: TableState, seat: Seat): boolean {
  const hand = runningHand(table);
  const player = playing(table, seat);
  if (hand === undefined || player === undefined) return true;
  return player.folded && !mayGetChipsBack(hand, player);
}

export function cashOut(ruling: Ruling, seat: Seat, reason: LeaveReason): void {
  const chips = stackOf(ruling.table, seat) + seat.pendingChips;
  const mustBringBack = chips > 0 && rejoinSecondsOf(ruling.table.settings) > 0;
  const time = mustBringBack && { atMs: ruling.moment.nowMs };
  ruling.log({
    $case: 'playerLeft',
    value: { seat: seat.seat, playerId: seat.playerId, cashOut: chips, reason, ...time },
  });
}

/**
 * Offers the current player new choices if a fold out of turn has left nobody to raise against. The turn keeps its
 * number and its clock.
 */
function renewTurn(ruling: Ruling, hand: Hand): void {
  if (hand.turn === null || hand.phase === 'drawing') return;
  const actor = playerAt(hand, hand.turn.seat);
  const renewed = startTurn(hand, actor, hand.turn);
  if (mustAct(hand, actor) && renewed.value.choices?.wager !== hand.turn.choices?.wager) ruling.log(renewed);
}

/** Folds a player at once, unless they are all-in or only draws are left. What they have put in stays. */
export function foldOutOfTurn(ruling: Ruling, seat: Seat): void {
  const hand = runningHand(ruling.table);
  const player = playing(ruling.table, seat);
  if (hand === undefined || player === undefined || !canBet(player)) return;
  if (hand.phase === 'drawing' && countOf(hand, canBet) < 2) return;
  ruling.log(foldUnasked(player));
  renewTurn(ruling, hand);
}

/** Cashes a player out now, or as soon as the hand allows. */
export function unseat(ruling: Ruling, seat: Seat, reason: LeaveReason, byPlayerId: string): void {
  if (mayGoNow(ruling.table, seat)) {
    cashOut(ruling, seat, seat.leaving ?? reason);
    return;
  }
  if (seat.leaving !== null) return;
  ruling.log({
    $case: 'leaveBooked',
    value: { seat: seat.seat, playerId: seat.playerId, reason, byPlayerId },
  });
}

/** Gives up a seat that is only reserved. False if the player has none. */
export function withdrawBuyIn(ruling: Ruling, playerId: string): boolean {
  const open = ruling.table.buyIns.find((buyIn) => buyIn.playerId === playerId && !buyIn.withdrawn);
  if (open) ruling.log({ $case: 'buyInWithdrawn', value: { request: open.place, releasedSeat: open.seat } });
  return open !== undefined;
}

export function leave(ruling: Ruling, playerId: string): Refused | undefined {
  const seat = seatOf(ruling.table, playerId);
  if (seat === undefined) return withdrawBuyIn(ruling, playerId) ? undefined : NOT_SEATED;
  foldOutOfTurn(ruling, seat);
  // A removed player may play the hand out. Now that they have chosen to leave, mark them away so that draws do not
  // wait for them.
  const player = playing(ruling.table, seat);
  if (seat.leaving === LeaveReason.REMOVED && player && !player.folded && !player.absent)
    markAway(ruling, seat, SitOutReason.ASKED);
  unseat(ruling, seat, LeaveReason.LEFT, playerId);
  return undefined;
}
