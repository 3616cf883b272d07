import { type CasinoEvent, Reason } from '@cardroom/contracts/casino';
import type { CasinoGame, Dealing, Table } from './game.js';
import { everyStake, isLive } from './stake-book.js';
import { withdraw } from './staking.js';

export const RESERVATION_VOIDED: CasinoEvent = { event: { $case: 'reservationVoided', value: {} } };

/** Refunds the open round, since the room may have played on after the backup and revealed its secret. */
export function afterRestore(game: CasinoGame, table: Table, dealing: Dealing): CasinoEvent[] {
  const refunds = withdraw(everyStake(table.stakes).filter(isLive), Reason.RESTORED);
  return [...refunds, ...game.discardSecret(table, dealing)];
}

/** The wallet has given back every stake that it held, so nothing is refunded or waited for here. */
export function afterLoss(game: CasinoGame, table: Table, dealing: Dealing): CasinoEvent[] {
  const { live, owed } = table.stakes;
  const writtenOff: CasinoEvent[] =
    live + owed > 0 ? [{ event: { $case: 'stakesWrittenOff', value: {} } }] : [];
  return [...writtenOff, ...game.discardSecret(table, dealing)];
}
