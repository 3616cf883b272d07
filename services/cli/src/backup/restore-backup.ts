import { type Bucket, type BucketSettings, openBucket } from '@cardroom/event-log';
import { LaunchError, RIGHTS, type Room, SERVICES } from '@cardroom/launcher';
import { Redis } from 'ioredis';
import { loadFormatOne } from '../format-one/load-backup.js';
import { migrateFormatOne } from '../format-one/migrate-format-one.js';
import type { Progress } from '../progress.js';
import { migrateService } from '../stores/migrations.js';
import { withPostgres } from '../stores/postgres-client.js';
import { provision } from '../stores/provision.js';
import { withStreams } from '../stores/streams.js';
import { markRestored, wakeOpenTables } from './after-disaster.js';
import type { Backup } from './backup-folder.js';
import { loadMessages, remakeShards } from './load-messages.js';
import { loadSegments } from './load-segments.js';
import { loadRows, tablesIn } from './rows.js';
import { withdrawStaleCredentials } from './stale-credentials.js';

/**
 * Fills a room's empty servers. Its services must not be running. With a `notice`, the old room may have played on:
 * the new one voids what was open, withdraws credentials, and starts in maintenance for that reason.
 */
export async function restoreBackup(
  backup: Backup,
  room: Room,
  notice: string | undefined,
  progress: Progress,
): Promise<void> {
  const { stores } = room;
  const bucket = bucketFor(backup, stores.archive);
  checkFit(backup, room);
  await checkEmpty(room);
  // The segments come first, so that a bucket which refuses them leaves the servers empty.
  progress.step("Restoring the archive's segments", backup.bytes.segments);
  if (bucket) await loadSegments(bucket, backup);
  progress.step('Making the schemas');
  await provision(stores);
  // The rows fit the schemas as they were. The services migrate further when they start.
  for (const service of SERVICES) {
    const last = backup.manifest.migrations[RIGHTS[service.name].schema];
    if (last) await migrateService(service, room, last);
  }
  progress.step('Restoring the database and the log', backup.bytes.rest);
  await withPostgres(stores.postgresUrl, (postgres) => loadRows(postgres, backup));
  const { manifest } = backup;
  if (manifest.format === 1) {
    await loadFormatOne(stores, { ...backup, manifest });
    await migrateFormatOne(room, progress);
  } else {
    await withStreams(stores, (streams) => remakeShards(streams, manifest));
    await withStreams(stores, (streams) => loadMessages(streams, { ...backup, manifest }));
  }
  if (notice === undefined) return;
  for (const service of SERVICES.filter(({ name }) => name === 'wallet' || name === 'gateway'))
    await migrateService(service, room);
  await withStreams(stores, async (streams) => {
    await wakeOpenTables(streams);
    await withPostgres(stores.postgresUrl, async (postgres) => {
      await withdrawStaleCredentials(postgres, Date.now());
      await markRestored(postgres, streams, notice);
    });
  });
}

/** Refuses a room that has no place for the backup's segments. */
export function bucketFor({ bytes }: Backup, archive: BucketSettings): Bucket | undefined {
  const bucket = openBucket(archive);
  if (bytes.segments > 0 && !bucket)
    throw new LaunchError(
      'Part of this backup belongs in an archive, and the room has none. Set CARDROOM_ARCHIVE; nothing was restored.',
    );
  return bucket;
}

function checkFit({ keys, manifest }: Backup, room: Room): void {
  for (const name of ['CARDROOM_DEALER_KEYS', 'CARDROOM_HOLE_KEYS'] as const) {
    const held = room.keys[name].split(',');
    if (!keys[name].split(',').every((key) => held.includes(key)))
      throw new LaunchError(
        `${name} lacks a key that sealed this backup. "cardroom backup-keys" prints the backup's.`,
      );
  }
  if (manifest.mode === 'production' && room.mode === 'demo')
    throw new LaunchError('This is a backup of a production room, and demo mode would give its chips away.');
  if (manifest.mode === 'demo' && room.mode === 'production')
    throw new LaunchError(
      'This is a backup of a demo room, whose free chips and bots would stay. Restore it with CARDROOM_MODE=demo, or start production on empty servers.',
    );
}

async function checkEmpty({ stores }: Room): Promise<void> {
  const refusal = (server: string): LaunchError =>
    new LaunchError(`${server} holds data already. A restore needs empty servers; nothing was restored.`);
  if ((await withPostgres(stores.postgresUrl, tablesIn)).length > 0) throw refusal('Postgres');
  const heads = await withStreams(stores, ({ logs }) =>
    Promise.all(logs.flatMap(({ shards }) => shards.map((shard) => shard.head()))),
  );
  if (heads.some((head) => head > 0)) throw refusal('NATS');
  // The launcher's own Redis always starts empty. Another could show tables as they were after the backup was
  // taken.
  const redisUrl = process.env.CARDROOM_REDIS_URL;
  if (redisUrl && (await keysInRedis(redisUrl)) > 0) throw refusal('Redis');
}

async function keysInRedis(url: string): Promise<number> {
  const redis = new Redis(url, { retryStrategy: () => null, commandTimeout: 10_000 }).on(
    'error',
    () => undefined,
  );
  try {
    return await redis.dbsize();
  } catch (error) {
    throw new LaunchError(`Redis cannot be reached: ${String(error)}`);
  } finally {
    redis.disconnect();
  }
}
