import { type Outcome, refuse } from '@cardroom/contracts';
import type { Closing } from '@cardroom/contracts/wallet';
import { withoutNames } from '@cardroom/service-kit';
import { sql } from 'kysely';
import { onlyRow, type WalletDatabase } from '../database/schema.js';
import { escrowAccount, heldAccount, playerAccount, poolAccount } from '../ledger/accounts.js';
import { lockLedger } from '../ledger/lock.js';

export async function isClosed(db: WalletDatabase, playerId: string): Promise<boolean> {
  const { rows } = await sql`select from wallet.closed_wallets where player_id = ${playerId}`.execute(db);
  return rows.length > 0;
}

/**
 * Closes an erased player's wallet. It holds the ledger's lock, so a deposit or a buy-in comes wholly before the
 * closing or is refused.
 */
export async function closeWallet(db: WalletDatabase, closing: Closing): Promise<Outcome<object>> {
  const { playerId, label } = closing;
  if (await isClosed(db, playerId)) return { ok: true, value: {} };
  // These slow queries run before the lock is taken, so that play does not wait for them.
  const rewordings = await rewordingsFor(db, closing);
  const hostedNames = await hostedNamesFor(db, closing);
  return db.transaction().execute(async (transaction) => {
    await lockLedger(transaction);
    const { hasChips, lastPosition } = await walletStateOf(transaction, playerId);
    if (hasChips) return refuse('ACCOUNT_NOT_EMPTY', 'This account cannot be erased yet: it has chips.');
    if (lastPosition !== closing.lastPosition)
      return refuse('UNAVAILABLE', "The account's chips moved while they were being counted. Ask again.");
    await sql`
      with reworded as (
        insert into wallet.rewordings
        select * from json_to_recordset(${JSON.stringify(rewordings)}) as r (position bigint, reason text, reference text)
        on conflict (position) do update set reason = excluded.reason, reference = excluded.reference),
      renamed as (
        update wallet.account_names old set name = new.name
        from json_to_recordset(${JSON.stringify(hostedNames)}) as new (account text, name text)
        where old.account = new.account)
      insert into wallet.closed_wallets values (${playerId}, ${label}) on conflict do nothing`.execute(
      transaction,
    );
    return { ok: true, value: {} };
  });
}

async function walletStateOf(
  db: WalletDatabase,
  playerId: string,
): Promise<{ hasChips: boolean; lastPosition: number }> {
  const account = playerAccount(playerId);
  const { rows } = await sql<{ hasChips: boolean; lastPosition: number }>`
    select coalesce((select position from wallet.entry_at(${account}, ${Number.MAX_SAFE_INTEGER})), 0) as "lastPosition",
      exists (select from wallet.accounts where name in (${account}, ${heldAccount(playerId)}) and balance > 0)
        or exists (select from wallet.unpaid where payment -> 'legs' @> ${JSON.stringify([{ account }])}) as "hasChips"
  `.execute(db);
  return onlyRow(rows);
}

interface Words {
  readonly position: number;
  readonly reason: string;
  readonly reference: string | null;
}

/** New words, without the player's names, for each posting to or by the player whose reason or reference names them. */
async function rewordingsFor(db: WalletDatabase, closing: Closing): Promise<Words[]> {
  const { playerId } = closing;
  const { rows } = await sql<Words>`
    select position, reason, reference from wallet.shown_transfers t
    where author_id is not null and (author_id = ${playerId}
      or exists (select from wallet.entries where account = ${playerAccount(playerId)} and position = t.position))
  `.execute(db);
  return rows.flatMap((old) => {
    const reason = withoutNames(old.reason, closing);
    const reference = old.reference && withoutNames(old.reference, closing);
    return reason === old.reason && reference === old.reference ? [] : { ...old, reason, reference };
  });
}

/**
 * New names, without the player's, for the accounts of games that they hosted. That includes a tournament's tables
 * (`table:ID-1`).
 */
async function hostedNamesFor(db: WalletDatabase, closing: Closing): Promise<object[]> {
  const accounts = closing.hostedIds.flatMap((id) => [escrowAccount(id), poolAccount(id)]);
  const { rows } = await sql<{ account: string; name: string }>`
    select account, name from wallet.account_names
    where account = any (${accounts}) or regexp_replace(account, '-[0-9]+$', '') = any (${accounts})
  `.execute(db);
  return rows.map(({ account, name }) => ({ account, name: withoutNames(name, closing) }));
}
