import { casinoLog } from '@cardroom/contracts/casino';
import { tableLog } from '@cardroom/contracts/table-service';
import { ActiveSet, Log, type LogFormat } from '@cardroom/event-log';
import type pg from 'pg';
import type { Streams } from '../stores/streams.js';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

function ageOf(ms: number): string {
  const [unit, unitMs] = UNITS.find(([, each]) => ms >= 2 * each) ?? UNITS[3];
  return new Intl.NumberFormat('en', { style: 'unit', unit, unitDisplay: 'long' }).format(
    Math.max(0, Math.floor(ms / unitMs)),
  );
}

/** What a restore means. The operator is shown it, and so are the players, as the reason for maintenance. */
export function restoreNotice(takenAt: string, nowMs: number): string {
  const when = `${takenAt.slice(0, 16).replace('T', ' ')} UTC`;
  return [
    `The room was restored from a backup of ${when}, which was ${ageOf(nowMs - Date.parse(takenAt))} old.`,
    'Hands and rounds that were open are void.',
    'Members must sign in again, with the password that they had then.',
    'Bans, breaks, limits, postings and changes to links made since then need entering again.',
    'Invitations and reset links are withdrawn, and API keys and webhooks are paused.',
  ].join(' ');
}

/**
 * Marks every open table active, so that its service loads it. An idle table would otherwise show its commitment
 * from before the restore until someone came to play.
 */
export async function wakeOpenTables({ logs }: Streams): Promise<void> {
  for (const format of [tableLog, casinoLog] as LogFormat<unknown>[]) {
    const { shards, hosted } = logs.find(({ name }) => name === format.name) ?? {};
    if (!shards || !hosted) continue;
    const active = new ActiveSet(format.name, hosted.active);
    for (const id of await new Log(format, shards).openAggregateIds()) await active.enter(id);
  }
}

/**
 * Records the restore and begins maintenance. Each game reads the record before it plays, and discards the decks
 * and secrets that the backup holds. Webhooks are paused, so that a trial restore sends nothing to the real
 * receivers. The schemas must be the newest.
 */
export async function markRestored(postgres: pg.Client, { logs }: Streams, notice: string): Promise<void> {
  const heads: Record<string, number> = {};
  for (const shard of logs.flatMap(({ shards }) => shards)) heads[shard.name] = await shard.head();
  await postgres.query(
    `with noted as (
       insert into wallet.recoveries (number, kind, heads) select count(*) + 1, 'restore', $1 from wallet.recoveries),
     paused as (update gateway.webhooks set is_paused = true)
     insert into gateway.maintenance (reason) values ($2)
     on conflict (is_only_row) do update set reason = excluded.reason, since = excluded.since`,
    [JSON.stringify(heads), notice],
  );
}
