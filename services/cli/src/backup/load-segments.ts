import { buffer } from 'node:stream/consumers';
import { type Bucket, fetchSegment } from '@cardroom/event-log';
import { type Backup, segmentsIn } from './backup-folder.js';
import { files } from './manifest.js';

/**
 * Copies the backup's segments into the bucket, and reads each back. A segment's key contains its checksum, so the
 * old room's bucket may be used again.
 */
export async function loadSegments(bucket: Bucket, backup: Backup): Promise<void> {
  for await (const { shard, entry, key } of segmentsIn(backup)) {
    const bytes = await buffer(backup.read(files.segment(key)));
    await bucket.put(key, await fetchSegment({ get: () => Promise.resolve(bytes) }, shard, entry));
    await fetchSegment(bucket, shard, entry);
  }
}
