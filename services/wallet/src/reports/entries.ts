import type { LedgerEntry } from '@cardroom/contracts/api';
import { type RawBuilder, sql } from 'kysely';
import { transferAtMs, transferCause, type WalletDatabase } from '../database/schema.js';
import type { Keyed, Scope } from './scope.js';

/** Describes the entries that a query picks, in its order. Only those few are joined to their transfers. */
async function described(
  db: WalletDatabase,
  picked: RawBuilder<unknown>,
  direction: RawBuilder<unknown>,
): Promise<Keyed<LedgerEntry>[]> {
  const { rows } = await sql<{ leg: number; row: LedgerEntry }>`
    select e.leg, json_strip_nulls(json_build_object(
      'position', e.position, 'at', ${transferAtMs}, 'kind', t.kind, 'account', e.account,
      'name', (select name from wallet.account_names n where n.account = e.account),
      'amount', e.amount, 'balance', e.balance, 'transferId', t.id, 'cause', ${transferCause},
      'reason', t.reason, 'reference', t.reference, 'author', t.author, 'authorId', t.author_id, 'reverses', t.reverses,
      'reversedBy', (select r.position from wallet.transfers r where r.reverses = t.position))) as row
    from (${picked}) e, lateral (select * from wallet.shown_transfers where position = e.position limit 1) t
    order by e.position ${direction}, e.leg
  `.execute(db);
  return rows.map(({ leg, row }) => ({ key: [row.position, String(leg)], row }));
}

const ASCENDING = sql`asc`;
const DESCENDING = sql`desc`;

/** See `wallet.entry_at` for why the account is matched by `any`. */
export function statement(db: WalletDatabase, scope: Scope): Promise<Keyed<LedgerEntry>[]> {
  const { account, isOldestFirst, past, limit } = scope;
  const after = isOldestFirst && past ? past[0] : scope.after;
  const upto = !isOldestFirst && past ? past[0] - 1 : scope.upto;
  const direction = isOldestFirst ? ASCENDING : DESCENDING;
  const picked = sql`
    select * from wallet.entries where account = any (array[${account}]) and position > ${after} and position <= ${upto}
    order by account ${direction}, position ${direction} limit ${limit}`;
  return described(db, picked, direction);
}

export function journal(
  db: WalletDatabase,
  { after, upto, past, limit }: Scope,
): Promise<Keyed<LedgerEntry>[]> {
  const [first, legPast] = past ? [past[0], Number(past[1]) | 0] : [after + 1, -1];
  const picked = sql`
    select * from wallet.entries
    where position >= ${first} and position <= ${upto} and (position > ${first} or leg > ${legPast}::integer)
    order by position, leg limit ${limit}`;
  return described(db, picked, ASCENDING);
}

/** One line for each transfer that finance posted: the entry in a player's wallet, where it has one. */
function signedTransfers(
  db: WalletDatabase,
  { after, upto, limit }: Pick<Scope, 'after' | 'upto' | 'limit'>,
  direction: RawBuilder<unknown>,
): Promise<Keyed<LedgerEntry>[]> {
  const picked = sql`
    select line.* from (
      select position from wallet.transfers
      where author_id is not null and position > ${after} and position <= ${upto}
      order by position ${direction} limit ${limit}
    ) signed, lateral (
      select * from wallet.entries where position = signed.position
      order by starts_with(account, 'player:') desc, leg limit 1
    ) line`;
  return described(db, picked, direction);
}

export function postings(db: WalletDatabase, scope: Scope): Promise<Keyed<LedgerEntry>[]> {
  return signedTransfers(db, { ...scope, upto: scope.past ? scope.past[0] - 1 : scope.upto }, DESCENDING);
}

/** Oldest first. */
export async function postingsAfter(
  db: WalletDatabase,
  after: number,
  limit: number,
): Promise<LedgerEntry[]> {
  return (await signedTransfers(db, { after, upto: Number.MAX_SAFE_INTEGER, limit }, ASCENDING)).map(
    ({ row }) => row,
  );
}

export async function entriesAt(db: WalletDatabase, position: number): Promise<LedgerEntry[]> {
  const entries = await described(
    db,
    sql`select * from wallet.entries where position = ${position}`,
    ASCENDING,
  );
  return entries.map(({ row }) => row);
}
