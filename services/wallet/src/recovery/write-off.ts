import {
  LEDGER_AGGREGATE,
  type ShardPosition,
  type Signed,
  type WalletEvent,
} from '@cardroom/contracts/wallet';
import type { Log, Shard } from '@cardroom/event-log';
import { sql } from 'kysely';
import type { AuditedLog } from '../audit/audit.js';
import { onlyRow, type WalletDatabase } from '../database/schema.js';
import { type Instruction, move } from '../ledger/instructions.js';
import { shardsOf } from '../payments/game-log.js';
import { markOf } from '../payments/paid-mark.js';
import { digestOfCommit } from '../reconciliation/checkpoint.js';
import { book, payWhatIsLogged, recopyTransfers } from './catch-up.js';
import type { Baseline, ShardEnd, Recoveries } from './recoveries.js';
import { type Return, returnsFor } from './returns.js';

export interface WriteOff {
  readonly games: readonly AuditedLog[];
  readonly ownLog: Log<WalletEvent>;
  readonly recoveries: Recoveries;
  /** Each shard's position, as a reconciliation has just found it. */
  readonly positions: readonly ShardPosition[];
  readonly author: Signed['author'];
  readonly reason: string;
}

export interface WrittenOff {
  readonly recopied: number;
  readonly returns: readonly Return[];
  readonly baseline: Baseline;
}

/**
 * Brings the ledger up to date with all that the logs still say, and then empties every game's account into its
 * players' wallets. Call it with the ledger locked and the games halted.
 */
export async function writeOff(transaction: WalletDatabase, loss: WriteOff): Promise<WrittenOff> {
  const { games, ownLog, recoveries, positions, author } = loss;
  const published = await ownLog.shardOf(LEDGER_AGGREGATE).head();
  const by = { authorId: author.id, author: author.name };
  const recopied = await recopyTransfers(transaction, ownLog, recoveries.baseline.position, by);
  for (const { source, shard } of shardsOf(games)) {
    const { consumed = 0, lostAfter = consumed } = positions.find((each) => each.shard === shard.name) ?? {};
    await payWhatIsLogged(transaction, source, shard, Math.min(consumed, lostAfter));
  }

  const returns = await returnsFor(transaction, games);
  const instructions = returns.map(({ from, fromName, account, amount }, index): Instruction<'transfer'> => ({
    type: 'transfer',
    kind: 'recovery',
    id: `recovery:${recoveries.count + 1}:${index}`,
    reason: `Given back after a loss of data${fromName ? `, from ${fromName}` : ''}`,
    legs: move(amount, from, account),
  }));
  const refused = (await book(transaction, instructions, 'answer')).find((answer) => !answer.ok);
  if (refused) throw new Error(refused.refusal.message);

  const { rows } = await sql<{ position: number }>`
    with last as (select coalesce(max(position), 0) as position from wallet.transfers),
      closed as (update wallet.holds set outcome = 'voided', resolved_by = (select position from last) where outcome is null),
      forgiven as (delete from wallet.unpaid),
      outdated as (update wallet.checkpoint set revision = revision + 1, mark = null)
    select position from last
  `.execute(transaction);
  const shards: Record<string, ShardEnd> = {};
  for (const source of games) {
    const versionMin = (await lastVersionUsed(transaction, source)) + 1;
    for (const shard of source.log.shards)
      shards[shard.name] = { ...(await readOnFromTheEnd(transaction, source, shard, loss)), versionMin };
  }
  return { recopied, returns, baseline: { position: onlyRow(rows).position, published, shards } };
}

async function lastVersionUsed(transaction: WalletDatabase, { log }: AuditedLog): Promise<number> {
  const { rows } = await sql<{ version: number }>`
    select coalesce(max(split_part(id, ':', 3)::bigint), 0) as version
    from (select id from wallet.transfers union all select id from wallet.unposted union all select id from wallet.holds) used
    where id ~ ${`^${log.name}:[\\w-]+:\\d+:\\d+$`}
  `.execute(transaction);
  return onlyRow(rows).version;
}

/** Moves the wallet's place in a shard to its last commit, which finance sees as a rewind. */
async function readOnFromTheEnd(
  transaction: WalletDatabase,
  { log }: AuditedLog,
  shard: Shard,
  { recoveries, author, reason }: WriteOff,
): Promise<Omit<ShardEnd, 'versionMin'>> {
  const { name } = shard;
  const sequence = await shard.head();
  const last = sequence > 0 ? await shard.at(sequence) : undefined;
  await sql`
    with noted as (
        insert into wallet.rewinds (id, log, from_sequence, to_sequence, reason, author_id, author)
        values (${`recovery:${recoveries.count + 1}:${name}`}, ${name},
          coalesce((select sequence from wallet.log_positions where shard = ${name}), 0),
          ${sequence}, ${reason}, ${author.id}, ${author.name})),
      moved as (
        insert into wallet.log_positions values (${name}, ${sequence})
        on conflict (shard) do update set sequence = excluded.sequence)
    delete from wallet.paid_marks where shard = ${name}
  `.execute(transaction);
  if (last) {
    const { aggregateId, version, digest } = markOf(log.decode(last));
    await sql`
      insert into wallet.paid_marks values (${name}, ${sequence}, ${aggregateId}, ${version}, ${digest})
    `.execute(transaction);
  }
  return { sequence, digest: last ? digestOfCommit(last) : '', missing: await shard.missing() };
}
