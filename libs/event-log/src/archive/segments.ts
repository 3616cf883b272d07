import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, constants } from 'node:zlib';
import { Segment, type SegmentEntry } from '@cardroom/contracts';
import { ArchiveError } from './archive-error.js';
import type { Bucket } from './bucket.js';

/**
 * The window is large because many tables' commits are interleaved, so similar ones lie far apart. A higher quality is
 * much slower, and saves little.
 */
const PACKING = { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 23 } };

type Named = Pick<SegmentEntry, 'after' | 'upTo' | 'sha256'>;

/**
 * A segment's key includes its checksum, so a segment written after a restore cannot overwrite an older one with the
 * same sequences.
 */
export function segmentKeyOf(shard: string, { after, upTo, sha256 }: Named): string {
  const [first, last] = [after + 1, upTo].map((sequence) => String(sequence).padStart(12, '0'));
  return `${shard}/${first}-${last}.${sha256.slice(0, 16)}.segment`;
}

export function packSegment(segment: Segment): Promise<Uint8Array> {
  return promisify(brotliCompress)(Segment.encode(segment).finish(), PACKING);
}

export async function unpackSegment(packed: Uint8Array): Promise<Segment> {
  return Segment.decode(await promisify(brotliDecompress)(packed));
}

/** A segment's stored bytes, if they are the ones that its entry records. */
export async function fetchSegment(
  bucket: Pick<Bucket, 'get'> | undefined,
  shard: string,
  entry: Named,
): Promise<Uint8Array> {
  const key = segmentKeyOf(shard, entry);
  const fault = (what: string, cause?: unknown): ArchiveError =>
    new ArchiveError(`The archive's segment ${key} ${what}.`, { cause });
  if (!bucket) throw fault('cannot be read, because CARDROOM_ARCHIVE is not set');
  const packed = await bucket.get(key).catch((cause: unknown) => {
    throw fault('cannot be read, because its store does not answer or refuses', cause);
  });
  if (!packed) throw fault('is missing');
  if (hash('sha256', packed) !== entry.sha256) throw fault('is damaged: it does not match its checksum');
  return packed;
}
