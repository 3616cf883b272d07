import { LeaveReason, TableStatus } from '@cardroom/contracts/table';
import { playerAt } from '../hand/hand.js';
import { awaitsSeed } from './commitments.js';
import { actionMsOf } from './dealer.js';
import { isChoiceDue, offerChoice, takeNextOnList } from './game-choice.js';
import { canDeal, startHand } from './hand-start.js';
import { cashOut } from './leaving.js';
import { pauseMsOf } from './pause.js';
import type { Ruling } from './ruling.js';
import type { Shuffler } from './shuffler.js';
import { extendAbsences } from './sitting-out.js';
import { playing, type Seat, type TableState } from './state.js';
import { awaitsTopUp } from './top-ups.js';
import { dealAllIn, isDeserted } from './tournament/desertion.js';
import { timeOut } from './turns.js';

const FIRST_HAND_MS = 1000;
/** How long a deal waits for players to see a new deck commitment and send their seeds. */
const SEED_WAIT_MS = 3000;
/** The most that a deal waits for the wallet to answer a top-up. */
const TOP_UP_WAIT_MS = 2000;

/** When a player who is sitting out loses the seat. Never during their own hand, a pause or a tournament. */
function unseatAtMs(table: TableState, seat: Seat): number {
  const isTimed = table.status === TableStatus.OPEN && !table.settings.isTournament && !playing(table, seat);
  return isTimed && seat.away ? seat.away.untilMs : Infinity;
}

/** In maintenance only the turn's clock runs: nothing is dealt, and nobody loses a seat. */
export function nextDeadline(table: TableState, maintenance = false): number | undefined {
  if (maintenance) return table.hand?.turn?.deadlineMs;
  let soonest = Math.min(table.hand?.turn?.deadlineMs ?? Infinity, table.dealAtMs ?? Infinity);
  for (const seat of table.seats) soonest = Math.min(soonest, unseatAtMs(table, seat));
  return soonest === Infinity ? undefined : soonest;
}

/** Does all that is due. Woken early, it does nothing. */
export function wake(ruling: Ruling, shuffler: Shuffler): void {
  const { table, moment } = ruling;
  const isDue = (atMs: number): boolean => !moment.maintenance && atMs <= moment.nowMs;
  for (const seat of table.seats) {
    if (isDue(unseatAtMs(table, seat))) cashOut(ruling, seat, LeaveReason.AWAY);
  }
  const { hand, dealAtMs } = table;
  if (hand?.turn && hand.turn.deadlineMs <= moment.nowMs) {
    timeOut(ruling, playerAt(hand, hand.turn.seat).playerId);
  } else if (dealAtMs !== null && isDue(dealAtMs) && canDeal(table)) {
    if (isChoiceDue(table)) takeNextOnList(ruling, shuffler);
    else if (isDeserted(ruling)) dealAllIn(ruling, shuffler);
    else startHand(ruling, shuffler);
  }
}

function soonestDealMs({ table, moment }: Ruling): number {
  const { nextHandMs } = table.settings;
  const afterLastHand = (table.hand?.result?.atMs ?? -Infinity) + pauseMsOf(table);
  const waitMs = awaitsSeed(table) ? SEED_WAIT_MS : Math.min(FIRST_HAND_MS, nextHandMs);
  return Math.max(afterLastHand, moment.nowMs + Math.max(waitMs, awaitsTopUp(table) ? TOP_UP_WAIT_MS : 0));
}

/** The next deal is always a command of its own, so that no commit holds the cards of two hands. */
export function scheduleDeal(ruling: Ruling, before: TableState): void {
  const { table } = ruling;
  const { dealAtMs } = table;
  if (!canDeal(table)) {
    if (dealAtMs !== null) ruling.log({ $case: 'dealScheduled', value: { atMs: undefined } });
    return;
  }
  if (isChoiceDue(table) && offerChoice(ruling)) return;
  const isWaitOver =
    (awaitsSeed(before) && !awaitsSeed(table)) || (awaitsTopUp(before) && !awaitsTopUp(table));
  const atMs = soonestDealMs(ruling);
  if (dealAtMs === null || (isWaitOver && atMs < dealAtMs))
    ruling.log({ $case: 'dealScheduled', value: { atMs } });
}

/** Every player's clock starts afresh, unless it has longer to run already. */
export function resumeAfterOutage(ruling: Ruling): void {
  const { table, moment } = ruling;
  const turn = table.hand?.turn;
  const deadlineMs = moment.nowMs + actionMsOf(table);
  if (turn && turn.deadlineMs < deadlineMs) {
    ruling.log({ $case: 'turnExtended', value: { seat: turn.seat, deadlineMs, spentSeconds: 0 } });
  }
  // With no deal scheduled, the choice of game is offered again.
  if (table.gameChoice.offer && table.dealAtMs !== null)
    ruling.log({ $case: 'dealScheduled', value: { atMs: undefined } });
  extendAbsences(ruling);
}
