import { LeaveReason, TableStatus } from '@cardroom/contracts/table';
import { TABLE_CLOSED, takeAnswer } from './buy-ins.js';
import type { Ruling } from './ruling.js';
import type { Shuffler } from './shuffler.js';
import { runningHand } from './state.js';
import { callOff, voidAndRefund } from './voiding.js';

const RESTORED = { reason: 'The room was restored from a backup.', byPlayerId: '' };
const LOST = { reason: "Some of the room's records were lost.", byPlayerId: '' };

/**
 * Voids the hand in play and replaces the next deck. The room may have played on after the backup, so neither deck is
 * secret.
 */
export function afterRestore(ruling: Ruling, shuffler: Shuffler): void {
  const { table } = ruling;
  if (table.status === TableStatus.CLOSED) return;
  const hand = runningHand(table);
  if (hand) voidAndRefund(ruling, hand, RESTORED);
  shuffler.redraw(ruling);
}

/**
 * Closes the table without paying anyone: its stacks may be out of date, and the wallet has already paid out its
 * escrow.
 */
export function afterLoss(ruling: Ruling): void {
  const { table } = ruling;
  const report = table.tournament.undelivered.at(-1);
  if (report) ruling.log({ $case: 'reportDelivered', value: { number: report.number } });
  if (table.status === TableStatus.CLOSED) return;
  const hand = runningHand(table);
  if (hand) callOff(ruling, hand, LOST);
  for (const { place } of table.buyIns) takeAnswer(ruling, { request: place, refusal: TABLE_CLOSED.refusal });
  for (const { seat, playerId, stack, pendingChips } of table.seats) {
    const value = { seat, playerId, stack: stack + pendingChips, reason: LeaveReason.TABLE_CLOSED };
    ruling.log({ $case: 'playerReleased', value });
  }
  if (table.chips > 0) ruling.log({ $case: 'chipsWrittenOff', value: { amount: table.chips } });
  ruling.log({ $case: 'statusChanged', value: { status: TableStatus.CLOSED, byPlayerId: '' } });
}
