import type { Transaction } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';
import type { AccountRow } from './account-store.js';

/**
 * Locks an account, if its password is still the one in this row and its tokens have not been ended. Checking a
 * password takes time, and without this, a request that had passed the check could outlive a reset.
 */
export async function lockWithPassword(
  trx: Transaction<GatewayTables>,
  { id, password_hash, token_epoch }: AccountRow,
): Promise<boolean> {
  const locked = await trx
    .selectFrom('accounts')
    .select('id')
    .where('id', '=', id)
    .where('password_hash', 'is not distinct from', password_hash)
    .where('token_epoch', '=', token_epoch)
    .forNoKeyUpdate()
    .execute();
  return locked.length > 0;
}
