import { type Kysely, sql, type Transaction } from 'kysely';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';

/** A banned admin does not count, and a token from the command line has no account. */
export const IS_ADMIN = sql<boolean>`'admin' = any (roles) and ban is null`;

export async function hasAdmin(db: Kysely<GatewayTables>): Promise<boolean> {
  return (await db.selectFrom('accounts').select('id').where(IS_ADMIN).limit(1).execute()).length > 0;
}

/** An admin with no password is lost with their session, so one who has a password is not removed in their favour. */
export async function isLastAdmin(db: Kysely<GatewayTables>, id: string): Promise<boolean> {
  const admins = await db
    .selectFrom('accounts')
    .select(['id', sql<boolean>`password_hash is not null`.as('hasPassword')])
    .where(IS_ADMIN)
    .orderBy('hasPassword', 'desc')
    .limit(2)
    .execute();
  const [first, second] = admins;
  return first?.id === id && second?.hasPassword !== first.hasPassword;
}

/** Transactions that call this take turns on every gateway. Call it before locking any account. */
export async function lockAdmins(trx: Transaction<GatewayTables>): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('gateway.admins'))`.execute(trx);
}

/** Call it first in the transaction that bans or erases an account, or takes its admin role. */
export async function mustNotBeLastAdmin(trx: Transaction<GatewayTables>, id: string): Promise<void> {
  await lockAdmins(trx);
  if (await isLastAdmin(trx, id))
    throw new Refusal('LAST_ADMIN', "This is the room's last admin. Make another member an admin first.");
}
