import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LEDGER_AGGREGATE, WALLET_LOG, walletLog } from '@cardroom/contracts/wallet';
import { Log } from '@cardroom/event-log';
import { LaunchError, type Room } from '@cardroom/launcher';
import type pg from 'pg';
import { isUnmigrated } from '../format-one/save-backup.js';
import type { Progress } from '../progress.js';
import { hasLostCommits } from '../stores/losses.js';
import { withPostgres } from '../stores/postgres-client.js';
import { withStreams } from '../stores/streams.js';
import { Draft, json } from './draft.js';
import { BackupKey } from './encryption.js';
import { files } from './manifest.js';
import { NightlyFolder } from './nightly-folder.js';
import type { EarlierBackup } from './save-segments.js';
import { StoredFiles } from './stored-files.js';
import { summaryOf, takeBackup, type TakenBackup } from './take-backup.js';

const NAMED_MAX = 3;

interface Rotation {
  readonly keep: number;
  readonly passphrase: string | undefined;
}

export interface BackupReport {
  readonly summary: string;
  readonly warnings: readonly string[];
}

/**
 * The earlier backup, if it has this passphrase or both have none. After a change of passphrase nothing is shared
 * with it, since the old passphrase would go on opening the new backups.
 */
async function underSameKey(
  folder: string,
  passphrase: string | undefined,
): Promise<StoredFiles | undefined> {
  const earlier = await StoredFiles.open(folder, passphrase).catch(() => undefined);
  return (earlier?.key === undefined) === (passphrase === undefined) ? earlier : undefined;
}

/** Has `take` fill the folder's next backup, and deletes old ones only when that is whole. */
export async function addNightly(
  nightly: NightlyFolder,
  { keep, passphrase }: Rotation,
  take: (draft: Draft, basis: EarlierBackup | undefined) => Promise<TakenBackup>,
  time = new Date(),
): Promise<BackupReport> {
  await nightly.clearDrafts();
  const { latest } = nightly;
  const wasEncrypted = latest !== undefined && existsSync(join(latest, files.recipe));
  const earlier = latest === undefined ? undefined : await underSameKey(latest, passphrase);
  const key = earlier?.key ?? (passphrase === undefined ? undefined : await BackupKey.create(passphrase));
  const { path, mark } = nightly.next(time);
  const taken = await Draft.fill(path, key, async (draft) => {
    await draft.writeInClear(files.nightly, json(mark));
    return take(draft, earlier && { files: earlier, night: mark.night });
  });
  const deleted = await nightly.rotate(keep);

  const { rotted, archiveFault } = taken.segments;
  const warnings = [
    archiveFault !== undefined && `${archiveFault} This backup has a sound copy.`,
    rotted.length > 0 &&
      `Earlier backups have lost ${rotted.length} of their segments, such as ${rotted.slice(0, NAMED_MAX).join(', ')}. This one has sound copies. Check that disk.`,
    wasEncrypted && !key && 'The backup before was encrypted, and this one is not: no passphrase is set.',
    wasEncrypted && key !== undefined && !earlier && 'The passphrase does not open the backup before.',
  ].filter((warning) => warning !== false);
  return { summary: `${summaryOf(path, taken)}\nOld backups deleted: ${deleted}.`, warnings };
}

export function takeNightly(
  room: Room,
  folder: string,
  rotation: Rotation,
  progress: Progress,
): Promise<BackupReport> {
  // The lock goes with its connection, so a killed run leaves none behind.
  return withPostgres(room.stores.postgresUrl, async (postgres) => {
    const { rows } = await postgres.query<{ alone: boolean }>(
      `select pg_try_advisory_lock(hashtext('cardroom nightly backup')) as alone`,
    );
    if (!rows[0]?.alone) throw new LaunchError('Another nightly backup of this room is running.');
    const isMigrated = !(await isUnmigrated(room.stores));
    if (isMigrated) await refuseIfDataLost(room, postgres);
    const nightly = new NightlyFolder(folder, room.keys, isMigrated ? await restoresOf(postgres) : 0);
    return addNightly(nightly, rotation, (draft, basis) => takeBackup(room, draft, progress, basis));
  });
}

/** Throws if the room has lost data, because its nightly backups would rotate out those that still have the data. */
async function refuseIfDataLost({ stores }: Room, postgres: pg.Client): Promise<void> {
  const hasLost = await withStreams(stores, async ({ logs }) => {
    for (const shard of logs.flatMap(({ shards }) => shards))
      if (await hasLostCommits(postgres, shard)) return true;
    const own = new Log(walletLog, logs.find(({ name }) => name === WALLET_LOG)?.shards ?? []);
    const id = (await own.lastInStream(LEDGER_AGGREGATE))?.events.at(-1)?.event.event?.value.transferId;
    const known =
      'select from wallet.transfers where id = $1 union all select from wallet.unposted where id = $1';
    return id !== undefined && (await postgres.query(known, [id])).rowCount === 0;
  });
  if (hasLost)
    throw new LaunchError(
      'The room has lost data, so no nightly backup is taken and the earlier ones are kept. See "cardroom admin loss".',
    );
}

async function restoresOf(postgres: pg.Client): Promise<number> {
  return (await postgres.query(`select from wallet.recoveries where kind = 'restore'`)).rowCount ?? 0;
}
