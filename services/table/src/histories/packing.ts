import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** A hand is a few kilobytes, and zlib's larger default tables would take longer to clear than to use. */
const SIZES = { windowBits: 12, memLevel: 5, chunkSize: 4096 };

/**
 * Compresses a value before it is stored. Postgres cannot compress what is sealed, and does not try in a row this
 * small.
 */
export function pack(value: Uint8Array | string): Buffer {
  return deflateRawSync(value, SIZES);
}

export function unpack(packed: Uint8Array): Buffer {
  return inflateRawSync(packed, SIZES);
}
