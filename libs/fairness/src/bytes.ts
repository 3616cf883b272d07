import type { Random } from '@cardroom/cards';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';

export { bytesToHex as hexOf, hexToBytes as bytesOfHex };

export const HASH_BYTES = 32;
export const SECRET_BYTES = 32;
export const SALT_BYTES = 16;
const SEED_BYTES = 16;

/**
 * Decodes hex of an exact length. Hashed fields are joined without lengths, so one of another length could pass for
 * parts of two.
 */
export function exactly(length: number, hex: string): Uint8Array {
  if (hex.length !== 2 * length)
    throw new RangeError(`Expected ${2 * length} hex digits, not ${hex.length}.`);
  return hexToBytes(hex);
}

export function seedBytes(seed: string): Uint8Array {
  return exactly(SEED_BYTES, seed);
}

export function ascii(text: string): Uint8Array {
  return Uint8Array.from(text, (letter) => letter.charCodeAt(0));
}

function randomBytes(length: number, random: Random): Uint8Array {
  const words = new DataView(new ArrayBuffer(length));
  for (let at = 0; at < length; at += 4) words.setUint32(at, random(2 ** 32));
  return new Uint8Array(words.buffer);
}

/** All that the dealer keeps of one deck or spin. */
export function newSecret(random: Random): Uint8Array {
  return randomBytes(SECRET_BYTES, random);
}

export function newSeed(random: Random): string {
  return bytesToHex(randomBytes(SEED_BYTES, random));
}
