import { type Kysely, sql, type Transaction } from 'kysely';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';

/** A banned admin does not count, and a token from the command line has no account. */
export const IS_ADMIN = sql<boolean>`'admin' = any (roles) and ban is null`;

/** Up to two of the admins. */
export async function someAdmins(db: Kysely<GatewayTables>): Promise<string[]> {
  const rows = await db.selectFrom('accounts').select('id').where(IS_ADMIN).limit(2).execute();
  return rows.map(({ id }) => id);
}

/** As `someAdmins`, but transactions that call this take turns on every gateway. Call it before locking any account. */
export async function lockAdmins(trx: Transaction<GatewayTables>): Promise<string[]> {
  await sql`select pg_advisory_xact_lock(hashtext('gateway.admins'))`.execute(trx);
  return someAdmins(trx);
}

/** Call it first in the transaction that bans or erases an account, or takes its admin role. */
export async function mustNotBeLastAdmin(trx: Transaction<GatewayTables>, id: string): Promise<void> {
  const admins = await lockAdmins(trx);
  if (admins.length === 1 && admins[0] === id)
    throw new Refusal('LAST_ADMIN', "This is the room's last admin. Make another member an admin first.");
}
