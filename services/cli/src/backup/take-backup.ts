import { LaunchError, type Room } from '@cardroom/launcher';
import { isUnmigrated, saveFormatOne } from '../format-one/save-backup.js';
import type { Progress } from '../progress.js';
import { withPostgres } from '../stores/postgres-client.js';
import { type Streams, withStreams } from '../stores/streams.js';
import { type Cut, makeCut } from './cut.js';
import { type Draft, json } from './draft.js';
import { megabytes } from './free-space.js';
import { type AnyManifest, files, FORMAT, type Manifest, shardCutsOf } from './manifest.js';
import { NO_TIME_LIMIT, saveRows, tablesIn } from './rows.js';
import { saveCommits, saveSnapshots } from './save-messages.js';
import { type EarlierBackup, type SavedSegments, saveSegments, type ArchivedShard } from './save-segments.js';

export interface TakenBackup extends Omit<Cut, 'logs'> {
  readonly format: AnyManifest['format'];
  readonly segments: SavedSegments;
  readonly writtenBytes: number;
  readonly isEncrypted: boolean;
}

const OF_STOPPED_ROOM = { pausedMs: 0, drained: true, segments: { copied: 0, shared: 0, rotted: [] } };

function trimmedAt(cut: Cut, { logs }: Streams): ArchivedShard[] {
  const cuts = shardCutsOf(cut);
  return logs
    .flatMap(({ shards }) => shards)
    .map(({ name, archive }) => ({
      shard: name,
      entries: archive.catalogue.entries.filter(({ upTo }) => upTo <= (cuts.get(name)?.trimmedUpTo ?? 0)),
      fetch: (entry) => archive.fetch(entry),
    }));
}

export async function takeBackup(
  room: Room,
  draft: Draft,
  progress: Progress,
  basis?: EarlierBackup,
): Promise<TakenBackup> {
  const saved = (await isUnmigrated(room.stores))
    ? { ...(await saveFormatOne(room, draft, progress)), ...OF_STOPPED_ROOM }
    : await saveRoom(room, draft, progress, basis);
  return { ...saved, writtenBytes: draft.writtenBytes, isEncrypted: draft.key !== undefined };
}

/** Play pauses only for the cut. The copying comes after it. */
function saveRoom(
  { stores, keys, mode }: Room,
  draft: Draft,
  progress: Progress,
  basis: EarlierBackup | undefined,
): Promise<Omit<TakenBackup, 'writtenBytes' | 'isEncrypted'>> {
  return withStreams(stores, async (streams) => {
    const { cut, rows } = await withPostgres(stores.postgresUrl, async (postgres) => {
      const tables = await tablesIn(postgres);
      if (tables.length === 0) throw new LaunchError('The database holds no room.');
      progress.step('Waiting for the logs to stand still');
      const made = await makeCut(streams, postgres, tables);
      await postgres.query(NO_TIME_LIMIT);
      progress.step('Copying the snapshots');
      await saveSnapshots(streams, made.logs, draft);
      return { cut: made, rows: await saveRows(postgres, tables, draft, progress) };
    });
    await saveCommits(streams, cut.logs, draft, progress);
    const segments = await saveSegments(trimmedAt(cut, streams), draft, basis, progress);
    const manifest: Manifest = { format: FORMAT, takenAt: cut.takenAt, mode, logs: cut.logs, ...rows };
    await draft.write(files.keys, json(keys));
    await draft.write(files.manifest, json(manifest));
    return { ...cut, format: FORMAT, segments };
  });
}

/** For the operator, and for the admins' overview. */
export function summaryOf(folder: string, taken: TakenBackup): string {
  const { takenAt, pausedMs, drained, writtenBytes, isEncrypted } = taken;
  const { copied, shared } = taken.segments;
  return [
    `Backed up the room as of ${takenAt} to ${folder}. Play was paused for ${pausedMs} ms.`,
    `It took ${megabytes(writtenBytes)}. Segments: ${copied} copied, ${shared} from the backup before.`,
    ...(drained ? [] : ['Some payments were still under way. A restored room will finish them.']),
    ...(taken.format === 1
      ? [
          `The room is still as release 0.1.0 left it. ${isEncrypted ? 'That release cannot restore an encrypted backup.' : 'That release and this one can both restore this backup.'}`,
        ]
      : []),
    isEncrypted
      ? 'It is encrypted, and nothing opens it without the passphrase.'
      : "It holds the room's keys: keep it as safe as the room.",
  ].join('\n');
}
