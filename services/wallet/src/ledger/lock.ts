import { sql } from 'kysely';
import type { WalletDatabase } from '../database/schema.js';

/** A frozen instance that holds the ledger's lock loses its connection after this long, so the others go on. */
const FROZEN_MS = 2000;

/** Waits for the ledger's write lock, which is held until the transaction ends. */
export async function lockLedger(transaction: WalletDatabase, frozenMs = FROZEN_MS): Promise<void> {
  await sql`
    select set_config('idle_in_transaction_session_timeout', ${String(frozenMs)}, true), wallet.lock_ledger()
  `.execute(transaction);
}
