import type { SegmentEntry } from '@cardroom/contracts';
import { segmentKeyOf } from '@cardroom/event-log';
import type { Progress } from '../progress.js';
import type { Draft } from './draft.js';
import { files } from './manifest.js';
import type { StoredFiles } from './stored-files.js';

/** Each night reads one in this many of the old segments, in turn, so none rots unnoticed for longer. */
export const NIGHTS_PER_ROUND = 30;

export interface ArchivedShard {
  readonly shard: string;
  readonly entries: readonly SegmentEntry[];
  /** Reads a segment from the room's archive, and throws if it is missing or damaged. */
  readonly fetch: (entry: SegmentEntry) => Promise<Uint8Array>;
}

/** The backup before this one, if it is under the same key or both are under none. */
export interface EarlierBackup {
  readonly files: StoredFiles;
  /** This backup's number, which decides which of the old segments are read and checked tonight. */
  readonly night: number;
}

export interface SavedSegments {
  readonly copied: number;
  readonly shared: number;
  /** The segments that were damaged or missing in the earlier backup, and were copied again. */
  readonly rotted: readonly string[];
  /** Why an old segment could not be read from the room's own archive. */
  readonly archiveFault?: string | undefined;
}

export async function saveSegments(
  shards: readonly ArchivedShard[],
  draft: Draft,
  basis: EarlierBackup | undefined,
  progress: Progress,
): Promise<SavedSegments> {
  for (const { shard, entries } of shards)
    await draft.write(
      files.catalogue(shard),
      entries.map((entry) => `${JSON.stringify(entry)}\n`),
    );
  const segments = shards.flatMap(({ shard, entries, fetch }) =>
    entries.map((entry, index) => {
      const part = files.segment(segmentKeyOf(shard, entry));
      const isNew = basis?.files.sumOf(part) === undefined;
      const isItsTurn = (index + (basis?.night ?? 0)) % NIGHTS_PER_ROUND === 0;
      return { part, isNew, isItsTurn, size: entry.size, fetch: () => fetch(entry) };
    }),
  );
  await draft.needSpace(segments.reduce((sum, { isNew, size }) => sum + (isNew ? size : 0), 0));

  progress.step("Copying the archive's segments", segments.length);
  const rotted: string[] = [];
  let shared = 0;
  let archiveFault: string | undefined;
  for (const { part, isNew, isItsTurn, fetch } of segments) {
    if (basis && (await draft.adopt(part, basis.files, isItsTurn))) {
      shared++;
      // The archive's copy is checked too. A fault there is only reported, so that a bucket that is down does not
      // cost the night's backup.
      if (isItsTurn)
        archiveFault ??= await fetch().then(
          () => undefined,
          (error: unknown) => (error as Error).message,
        );
    } else {
      await draft.write(part, [await fetch()]);
      if (!isNew) rotted.push(part);
    }
    progress.advance();
  }
  return { copied: segments.length - shared, shared, rotted, archiveFault };
}
