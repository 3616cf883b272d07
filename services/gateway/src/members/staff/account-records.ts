import type { AccountRecord } from '@cardroom/contracts/api';
import { type Kysely, sql } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';
import { accountOf, type AccountRow, noSuchAccount } from '../accounts/account-store.js';
import { isLinked } from '../outside/outside-identities.js';

export const IS_KEPT = sql<boolean>`erased_at is null`;

export const IS_LINKED = isLinked('accounts.id');

/** What a record needs besides the account's own row. */
export const RECORD_FACTS = [
  sql<boolean>`exists (
    select from second_factors where account_id = accounts.id and confirmed_at is not null)`.as(
    'hasSecondFactor',
  ),
  IS_LINKED.as('isLinked'),
] as const;

export function recordOf(
  row: (AccountRow & Pick<AccountRecord, 'hasSecondFactor' | 'isLinked'>) | undefined,
): AccountRecord {
  if (!row) throw noSuchAccount();
  return {
    ...accountOf(row),
    isGuest: row.is_guest,
    hasPassword: row.password_hash !== null,
    isLinked: row.isLinked,
    hasSecondFactor: row.hasSecondFactor,
    createdAt: row.created_at.getTime(),
    ban: row.ban && { isReasonShown: false, ...row.ban },
  };
}

/** An account as staff see it. */
export async function readRecord(db: Kysely<GatewayTables>, id: string): Promise<AccountRecord> {
  const query = db.selectFrom('accounts').selectAll().select(RECORD_FACTS);
  return recordOf(await query.where('id', '=', id).where(IS_KEPT).executeTakeFirst());
}
