import { openPostgres } from '@cardroom/service-kit';
import { sql } from 'kysely';
import { newId, silent } from '../../../../tests/support/service-caller.js';
import { walletSchema } from '../database/migrations/index.js';
import type { WalletDatabase, WalletSchema } from '../database/schema.js';
import { ISSUANCE } from '../ledger/accounts.js';
import { type Instruction, move } from '../ledger/instructions.js';

export { newId, silent };

export function openBooks(postgresUrl: string) {
  return openPostgres<WalletSchema>(postgresUrl, walletSchema, silent);
}

export function transfer(amount: number, from: string, to: string, id = newId()): Instruction<'transfer'> {
  return { type: 'transfer', kind: 'test', id, reason: 'test', legs: move(amount, from, to) };
}

export function signed() {
  return { id: newId(), author: { id: 'fay', name: 'Fay' } };
}

export function issue(amount: number, to: string) {
  return transfer(amount, ISSUANCE, to);
}

export async function rows<Row = Record<string, unknown>>(db: WalletDatabase, query: string) {
  return (await sql.raw<Row>(query).execute(db)).rows;
}

export async function balanceOf(db: WalletDatabase, account: string) {
  const [row] = await rows<{ balance: number }>(
    db,
    `select balance from finance.trial_balance where account = '${account}'`,
  );
  return row?.balance ?? 0;
}

/** Runs SQL with the triggers off, as only a superuser can. */
export async function tamper(db: WalletDatabase, statements: string) {
  await db
    .transaction()
    .execute((transaction) =>
      sql.raw(`set local session_replication_role = replica; ${statements}`).execute(transaction),
    );
}
