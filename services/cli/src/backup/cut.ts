import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { PAUSE_MAX_MS, PAUSE_SUBJECT } from '@cardroom/contracts';
import { LEDGER_AGGREGATE, WALLET_LOG, walletLog } from '@cardroom/contracts/wallet';
import { ActiveSet, Log, PARTITIONS, type Shard } from '@cardroom/event-log';
import { LaunchError } from '@cardroom/launcher';
import type pg from 'pg';
import type { LogStreams, Streams } from '../stores/streams.js';
import type { Manifest, ShardCut, Table } from './manifest.js';
import { sqlNameOf } from './rows.js';

const PAUSES_MAX = 8;
/** How long the logs must stand still before the commands in hand and their steps are taken to be done. */
const STILL_MS = 50;
/** After this much of a pause, payments under way are no longer waited for: the wallet may be down. */
const DRAIN_MS = PAUSE_MAX_MS / 2;

export interface Cut {
  readonly logs: Manifest['logs'];
  readonly takenAt: string;
  /** The wallet had made every payment in the logs, and published every transfer. */
  readonly drained: boolean;
  readonly pausedMs: number;
}

type Heads = Record<string, number>;

/**
 * Finds one moment in the logs and the database, and leaves `postgres` in a transaction that sees that moment.
 * The pause only makes one easy to find. The proof is that no log moved while the snapshot was opened.
 */
export async function makeCut(streams: Streams, postgres: pg.Client, tables: readonly Table[]): Promise<Cut> {
  const pauseFor = (ms: number): Promise<void> => {
    streams.nats.publish(PAUSE_SUBJECT, String(ms));
    return streams.nats.flush();
  };
  // The catalogues grow with history, so they are read before play is paused.
  for (const { archive } of streams.logs.flatMap(({ shards }) => shards)) await archive.catalogue.refresh();
  let pausedMs = 0;
  for (let pauses = 0; pauses < PAUSES_MAX; pauses++) {
    if (pauses > 0) await sleep(PAUSE_MAX_MS);
    const sinceMs = Date.now();
    await pauseFor(PAUSE_MAX_MS);
    const cut = await cutWhenStill(streams, postgres, tables, sinceMs).finally(() => pauseFor(0));
    pausedMs += Math.min(Date.now() - sinceMs, PAUSE_MAX_MS);
    if (cut) return { ...cut, pausedMs };
  }
  throw new LaunchError(
    'The logs did not stand still for a backup. The room plays on; try again when it is less busy.',
  );
}

async function cutWhenStill(
  streams: Streams,
  postgres: pg.Client,
  tables: readonly Table[],
  sinceMs: number,
): Promise<Omit<Cut, 'pausedMs'> | undefined> {
  do {
    const heads = await headsOf(streams);
    await sleep(STILL_MS);
    await postgres.query('begin isolation level repeatable read read only');
    // A rebuild's truncate would show even in the snapshot. The lock comes first, and keeps it waiting.
    await postgres.query(`lock ${tables.map(sqlNameOf).join(', ')} in access share mode`);
    const takenAt = new Date().toISOString();
    const drained = await isDrained(streams, postgres, heads);
    if (drained || Date.now() - sinceMs >= DRAIN_MS) {
      const logs = await Promise.all(
        streams.logs.map(async (log) => {
          const shards = await Promise.all(log.shards.map((shard) => cutOf(shard, heads[shard.name] ?? 0)));
          return [log.name, { shards, active: await activeIn(log) }] as const;
        }),
      );
      if (isDeepStrictEqual(heads, await headsOf(streams)))
        return { logs: Object.fromEntries(logs), takenAt, drained };
    }
    await postgres.query('rollback');
  } while (Date.now() - sinceMs < PAUSE_MAX_MS);
  return undefined;
}

async function headsOf({ logs }: Streams): Promise<Heads> {
  const shards = logs.flatMap((log) => log.shards);
  return Object.fromEntries(
    await Promise.all(shards.map(async (shard) => [shard.name, await shard.head()] as const)),
  );
}

async function cutOf(shard: Shard, head: number): Promise<ShardCut> {
  const goneUpTo = await shard.trimmedUpTo();
  const trimmedUpTo = shard.archive.catalogue.entries.findLast(({ upTo }) => upTo <= goneUpTo)?.upTo ?? 0;
  return { trimmedUpTo, head, hasGaps: (await shard.missing()) > 0 };
}

async function activeIn({ name, hosted }: LogStreams): Promise<string[]> {
  if (!hosted) return [];
  const active = new ActiveSet(name, hosted.active);
  return (await Promise.all(Array.from({ length: PARTITIONS }, (_, each) => active.list(each)))).flat();
}

/**
 * Whether the wallet has paid from every commit and published every transfer. Its query is the transaction's first,
 * and so takes the snapshot.
 */
async function isDrained({ logs }: Streams, postgres: pg.Client, heads: Heads): Promise<boolean> {
  const { rows } = await postgres.query<{ shard: string; reached: string }>(
    `select shard, sequence as reached from wallet.log_positions
     union all select $1, coalesce(max(position), 0) from wallet.transfers`,
    [WALLET_LOG],
  );
  const reached = (name: string): number => Number(rows.find(({ shard }) => shard === name)?.reached ?? 0);
  for (const { name, shards } of logs) {
    if (name !== WALLET_LOG) {
      if (shards.some((shard) => reached(shard.name) !== heads[shard.name])) return false;
      continue;
    }
    const last = await new Log(walletLog, shards).last(LEDGER_AGGREGATE);
    if (reached(name) !== (last?.events.at(-1)?.event.event?.value.position ?? 0)) return false;
  }
  return true;
}
