import type { Refusal } from '@cardroom/contracts';
import type { Cause, PostedEntry } from '@cardroom/contracts/wallet';
import { type Kysely, type RawBuilder, sql } from 'kysely';
import type { Instruction } from '../ledger/instructions.js';

/** The columns that queries are built on. The migrations have the whole schema and its rules. */
export interface WalletSchema {
  'wallet.transfers': {
    position: number;
    id: string;
    kind: string;
    posted_at: Date;
    cause_log: string | null;
    reverses: number | null;
  };
  'wallet.entries': { position: number; leg: number; account: string; amount: number; balance: number };
  'wallet.accounts': { name: string; balance: number };
  'wallet.account_names': { account: string; name: string };
  'wallet.log_positions': { shard: string; sequence: number };
  'wallet.unpaid': { id: string; payment: Instruction; refusal: Refusal; since: Date };
}

export type WalletDatabase = Kysely<WalletSchema>;

/** For a query that gives one row whatever the tables hold. */
export function onlyRow<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('A query gave no row.');
  return row;
}

/** The cause of the transfer that a query calls `t`. */
export const transferCause = sql<Cause | null>`
  case when t.cause_log is not null then json_strip_nulls(json_build_object(
    'log', t.cause_log, 'aggregateId', t.cause_aggregate, 'version', t.cause_version,
    'index', t.cause_index, 'round', t.cause_round)) end`;

export function epochMs(column: string): RawBuilder<number> {
  return sql`floor(extract(epoch from ${sql.ref(column)}) * 1000)::bigint`;
}

/** A `bigint[]` parameter, written out here because the driver would spend time escaping each number. */
export function integers(values: readonly (number | undefined)[]): RawBuilder<unknown> {
  return sql`${`{${values.map((value) => value ?? 'null').join()}}`}::bigint[]`;
}

/** When the transfer that a query calls `t` was posted. */
export const transferAtMs = epochMs('t.posted_at');

/** The entries of the transfer that a query calls `t`. */
export const transferEntries = sql<PostedEntry[]>`array_to_json(array(
  select entry from wallet.entries e, lateral (select e.account, e.amount, e.balance) entry
  where e.position = t.position order by e.leg))`;
