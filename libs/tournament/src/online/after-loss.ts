import { REGISTRATION_CLOSED } from '../field/entries.js';
import type { Ruling } from '../ruling.js';
import { isOver } from '../state/tournament.js';
import { noteDelivery, tablesToDirect } from './directions.js';
import { orderTables } from './orders.js';
import { takeAnswer } from './registration.js';

/**
 * Cancels an online tournament without refunds: the wallet has given the pool back, and the tables close by themselves.
 * A live one holds no chips, and goes on.
 */
export function afterLoss(ruling: Ruling): void {
  const { tournament } = ruling;
  if (!tournament.settings.isOnline) return;
  for (const { place } of tournament.openEntries)
    takeAnswer(ruling, { request: place, refusal: REGISTRATION_CLOSED.refusal });
  for (const { commandId } of tournament.rebuysAsked)
    ruling.log({ $case: 'rebuyChecked', value: { commandId, refusal: REGISTRATION_CLOSED.refusal } });
  if (!isOver(tournament) || tournament.refundsOwed > 0)
    ruling.log({ $case: 'cancelled', value: { hadTooFewPlayers: false, afterLoss: true } });
  orderTables(ruling);
  for (const { number, link } of tablesToDirect(tournament))
    noteDelivery(ruling, { table: number, revision: link.revision });
}
