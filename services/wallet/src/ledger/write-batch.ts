import type { PostedEntry } from '@cardroom/contracts/wallet';
import { type RawBuilder, sql } from 'kysely';
import { integers, type WalletDatabase } from '../database/schema.js';
import type { PaidMark } from '../payments/paid-mark.js';
import { referenceKeyOf } from '../postings/reference-key.js';
import { saveAllowances } from '../protection/protection-repository.js';
import type { Batch } from './batch.js';

/** How far into a shard of a game's log the payments have been made. */
export interface PaidPosition {
  readonly shard: string;
  readonly sequence: number;
  /** The stored position that the payer started from. If a recovery has since set it back, this one is not saved. */
  readonly from?: number;
  readonly mark?: PaidMark | undefined;
}

/** Writes all that a batch decided as one statement. */
export async function writeBatch(
  transaction: WalletDatabase,
  batch: Batch,
  reached: readonly PaidPosition[],
): Promise<void> {
  const writes = [
    ...(batch.transfers.length > 0 ? [insertTransfers(batch), insertEntries(batch)] : []),
    ...insertReferenceKeys(batch),
    ...(batch.unposted.size > 0 ? [insertUnposted(batch)] : []),
    ...(batch.holds.size > 0 ? [saveHolds(batch)] : []),
    ...(batch.allowances.size > 0 ? [saveAllowances(batch.allowances, batch.atMs)] : []),
    ...(batch.unpaid.size > 0 ? [saveUnpaid(batch)] : []),
    ...(batch.paid.size > 0 ? [sql`delete from wallet.unpaid where id = any (${[...batch.paid]})`] : []),
    ...(reached.length > 0 ? [savePositions(reached), saveMarks(reached)] : []),
  ];
  if (writes.length === 0) return;
  const steps = writes.map((write, index) => sql`${sql.id(`step${index}`)} as (${write})`);
  await sql`with ${sql.join(steps)} select`.execute(transaction);
}

function recordsOf(records: readonly object[]): RawBuilder<unknown> {
  return sql`json_to_recordset(${JSON.stringify(records)}::json)`;
}

// Postgres reads arrays of columns several times faster than JSON, and these two carry nearly all the rows.
function insertTransfers({ transfers, atMs }: Batch): RawBuilder<unknown> {
  const causes = transfers.map(({ cause }) => cause);
  const signed = transfers.flatMap(({ position, signature, reverses }) =>
    (signature ?? reverses) ? { position, reverses, ...signature } : [],
  );
  return sql`
    insert into wallet.transfers
      (position, id, digest, kind, reason, cause_log, cause_aggregate, cause_version, cause_index, cause_round, posted_at,
        author_id, author, reference, reverses)
    select position, id, decode(digest, 'hex'), kind, reason, log, aggregate, version, index, round, ${new Date(atMs)},
      "authorId", author, reference, reverses
    from unnest(
      ${integers(transfers.map(({ position }) => position))},
      ${transfers.map(({ transferId }) => transferId)}::text[],
      ${transfers.map(({ digest }) => digest)}::text[],
      ${transfers.map(({ kind }) => kind)}::text[],
      ${transfers.map(({ reason }) => reason)}::text[],
      ${causes.map((cause) => cause?.log)}::text[],
      ${causes.map((cause) => cause?.aggregateId)}::text[],
      ${integers(causes.map((cause) => cause?.version))},
      ${integers(causes.map((cause) => cause?.index))},
      ${integers(causes.map((cause) => cause?.round))}
    ) as t (position, id, digest, kind, reason, log, aggregate, version, index, round)
    left join ${recordsOf(signed)}
      as s (position bigint, "authorId" text, author text, reference text, reverses bigint) using (position)`;
}

function insertReferenceKeys({ transfers }: Batch): RawBuilder<unknown>[] {
  const keys = transfers.flatMap(({ position, signature }) =>
    signature?.reference === undefined ? [] : { position, key: referenceKeyOf(signature.reference) },
  );
  if (keys.length === 0) return [];
  return [
    sql`insert into wallet.reference_keys select * from ${recordsOf(keys)} as k (position bigint, key text)`,
  ];
}

function insertEntries({ transfers }: Batch): RawBuilder<unknown> {
  const entries: (PostedEntry & { position: number; leg: number })[] = [];
  for (const { position, entries: own } of transfers)
    own.forEach(({ account, amount, balance }, leg) =>
      entries.push({ position, leg, account, amount, balance }),
    );
  return sql`
    insert into wallet.entries (position, leg, account, amount, balance)
    select * from unnest(
      ${integers(entries.map(({ position }) => position))},
      ${integers(entries.map(({ leg }) => leg))},
      ${entries.map(({ account }) => account)}::text[],
      ${integers(entries.map(({ amount }) => amount))},
      ${integers(entries.map(({ balance }) => balance))})`;
}

function insertUnposted({ unposted }: Batch): RawBuilder<unknown> {
  const answers = [...unposted].map(([id, answer]) => ({ id, ...answer }));
  return sql`
    insert into wallet.unposted (id, digest, refusal)
    select id, decode(digest, 'hex'), refusal from ${recordsOf(answers)} as u (id text, digest text, refusal jsonb)`;
}

function saveHolds({ holds }: Batch): RawBuilder<unknown> {
  const states = [...holds].map(([id, { stake, ...state }]) => ({
    id,
    ...stake,
    round: stake?.round ?? 0,
    ...state,
  }));
  return sql`
    insert into wallet.holds
      (id, player_id, amount, game, theoretical_return_ppm, placed_by, outcome, returned, resolved_by, round)
    select * from ${recordsOf(states)} as h (id text, "playerId" text, amount bigint, game text,
      "theoreticalReturnPpm" integer, "placedBy" bigint, outcome text, returned bigint, "resolvedBy" bigint, round bigint)
    on conflict (id) do update
      set outcome = excluded.outcome, returned = excluded.returned, resolved_by = excluded.resolved_by`;
}

function saveUnpaid({ unpaid }: Batch): RawBuilder<unknown> {
  const owed = [...unpaid].map(([id, payment]) => ({ id, ...payment }));
  return sql`
    insert into wallet.unpaid (id, payment, refusal)
    select * from ${recordsOf(owed)} as u (id text, payment jsonb, refusal jsonb)
    on conflict (id) do update set refusal = excluded.refusal`;
}

function savePositions(reached: readonly PaidPosition[]): RawBuilder<unknown> {
  return sql`
    insert into wallet.log_positions as saved (shard, sequence)
    select shard, max(sequence) from ${recordsOf(reached)} as p (shard text, sequence bigint, "from" bigint)
    where coalesce("from", 0) <= coalesce((select sequence from wallet.log_positions l where l.shard = p.shard), 0)
    group by shard
    on conflict (shard) do update set sequence = greatest(saved.sequence, excluded.sequence)`;
}

function saveMarks(reached: readonly PaidPosition[]): RawBuilder<unknown> {
  const marks = reached.flatMap(({ shard, mark }) => (mark ? { shard, ...mark } : []));
  return sql`
    insert into wallet.paid_marks (shard, sequence, aggregate_id, version, digest)
    select * from ${recordsOf(marks)} as m (shard text, sequence bigint, "aggregateId" text, version bigint, digest text)
    on conflict do nothing`;
}
