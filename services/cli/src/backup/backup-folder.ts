import { statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { SegmentEntry } from '@cardroom/contracts';
import { segmentKeyOf } from '@cardroom/event-log';
import type { RoomKeys } from '@cardroom/launcher';
import type { Progress } from '../progress.js';
import { AnyManifest, files, Keys, partsOf, shardCutsOf } from './manifest.js';
import { linesOf } from './message-lines.js';
import { StoredFiles } from './stored-files.js';

/** A backup whose every file has been checked. */
export interface Backup<Of extends AnyManifest = AnyManifest> {
  readonly manifest: Of;
  readonly keys: RoomKeys;
  readonly isEncrypted: boolean;
  /** The files' sizes on disk. */
  readonly bytes: { readonly segments: number; readonly rest: number };
  /** A part's content. Reading it advances the progress by its stored bytes. */
  read(name: string): Readable;
}

/** The segments that a backup's catalogues name, in order. */
export async function* segmentsIn(
  backup: Pick<Backup, 'manifest' | 'read'>,
): AsyncIterable<{ shard: string; entry: SegmentEntry; key: string }> {
  if (backup.manifest.format === 1) return;
  for (const shard of shardCutsOf(backup.manifest).keys())
    for await (const entry of linesOf<SegmentEntry>(backup, files.catalogue(shard)))
      yield { shard, entry, key: segmentKeyOf(shard, entry) };
}

export async function openBackup(
  folder: string,
  { passphrase, progress }: { passphrase?: string | undefined; progress?: Progress } = {},
): Promise<Backup> {
  const stored = await StoredFiles.open(folder, passphrase);
  const advance = (bytes: number): void => progress?.advance(bytes);
  const checkAll = async (step: string, parts: readonly string[]): Promise<number> => {
    const bytes = parts.reduce((sum, part) => sum + statSync(stored.pathOf(part)).size, 0);
    progress?.step(step, bytes);
    for (const part of parts) await stored.check(part, advance);
    return bytes;
  };

  const manifest = await stored.readJson(files.manifest, AnyManifest);
  const rest = await checkAll("Checking the backup's files", partsOf(manifest));
  const read = (part: string): Readable => stored.read(part, advance);
  const segmentParts: string[] = [];
  for await (const { key } of segmentsIn({ manifest, read })) segmentParts.push(files.segment(key));
  const segments = await checkAll("Checking the backup's segments", segmentParts);
  const keys = await stored.readJson(files.keys, Keys);
  return { manifest, keys, isEncrypted: stored.key !== undefined, bytes: { segments, rest }, read };
}
