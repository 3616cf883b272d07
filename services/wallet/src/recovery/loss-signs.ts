import { LEDGER_AGGREGATE, type WalletEvent } from '@cardroom/contracts/wallet';
import type { Log, Shard } from '@cardroom/event-log';
import { sql } from 'kysely';
import type { WalletDatabase } from '../database/schema.js';
import type { GameLog } from '../payments/game-log.js';
import { markOf, type PaidMark } from '../payments/paid-mark.js';
import type { Baseline } from './recoveries.js';

/** Far more transfers than the ledger makes between two saves of how far it has read a log. */
const RECENT_TRANSFERS = 20_000;
const RECENT_AGGREGATES = 100;

// Each check compares two records, and first reads the one that should be behind. Play that goes on between the
// reads then never looks like a loss.

export async function signOfLostTransfers(
  db: WalletDatabase,
  own: Log<WalletEvent>,
): Promise<string | undefined> {
  const last = (await own.last(LEDGER_AGGREGATE))?.events.at(-1)?.event.event?.value;
  if (!last) return undefined;
  const { rows } = await sql`
    select from wallet.transfers where id = ${last.transferId}
    union all select from wallet.unposted where id = ${last.transferId}
  `.execute(db);
  return rows.length > 0
    ? undefined
    : `The ledger lacks transfer ${last.position}, which it had made and published.`;
}

export async function signOfLostCommits(
  db: WalletDatabase,
  { log }: GameLog,
  shard: Shard,
  baseline: Baseline,
): Promise<string | undefined> {
  const { rows } = await sql<{ consumed: number; mark: PaidMark | null }>`
    select sequence as consumed, (
      select json_build_object('sequence', sequence, 'digest', digest) from wallet.paid_marks m
      where m.shard = p.shard and m.sequence <= p.sequence order by sequence desc limit 1) as mark
    from wallet.log_positions p where shard = ${shard.name}
  `.execute(db);
  const { consumed = 0, mark } = rows[0] ?? {};
  const [head, missing] = await Promise.all([shard.head(), shard.missing()]);
  if (head < consumed)
    return `The wallet has read the log's shard ${shard.name} up to ${consumed}, and it now ends at ${head}.`;
  const newlyMissing = missing - (baseline.shards[shard.name]?.missing ?? 0);
  if (newlyMissing > 0)
    return `The log's shard ${shard.name} lacks ${newlyMissing} of the commits that it had stored.`;
  if (!mark) return undefined;
  const stored = await shard.at(mark.sequence);
  return stored && markOf(log.decode(stored)).digest === mark.digest
    ? undefined
    : `The log's shard ${shard.name} no longer has commit ${mark.sequence}, which the wallet had read.`;
}

/** A buy-in can be paid, and its commit then lost, before the wallet has noted reading that far. */
export async function signOfLostCauses(
  db: WalletDatabase,
  { log }: GameLog,
  baseline: Baseline,
): Promise<string | undefined> {
  const { rows } = await sql<{ id: string; version: number }>`
    select cause_aggregate as id, max(cause_version) as version from wallet.transfers t
    where position > greatest(${baseline.position}, (select max(position) from wallet.transfers) - ${RECENT_TRANSFERS})
      and cause_log = ${log.name} and not exists (select from wallet.transfers r where r.reverses = t.position)
    group by 1 order by max(position) desc limit ${RECENT_AGGREGATES}
  `.execute(db);
  const reached = await Promise.all(rows.map(({ id }) => versionReached(log, id)));
  const lost = rows.find(({ version }, index) => version > (reached[index] ?? 0));
  return (
    lost &&
    `The ledger has moved chips for commit ${lost.version} of ${lost.id}, which the ${log.name} log lacks.`
  );
}

/**
 * An aggregate's last version. An archived one counts as whole, since it was reconciled first: reading it would
 * keep a room from starting while its bucket is down.
 */
async function versionReached(log: Log<unknown>, aggregateId: string): Promise<number> {
  const last = await log.lastInStream(aggregateId);
  if (last) return last.version;
  const { archive } = log.shardOf(aggregateId);
  await archive.catalogue.refresh();
  return archive.catalogue.holding(aggregateId).length > 0 ? Infinity : 0;
}
