import type { Random } from '@cardroom/cards';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { ascii, HASH_BYTES, seedBytes } from './bytes.js';

/** Streams of different purposes under one key tell nothing of each other. */
type Purpose = 'shuffle' | 'salts' | 'order' | 'pocket';

/** Gives SHA-256 of the purpose, the key and a counter, one block for each call. */
export function blocksOf(purpose: Purpose, key: Uint8Array): () => Uint8Array {
  const input = concatBytes(ascii(`cardroom/${purpose}`), key, new Uint8Array(4));
  const counter = new DataView(input.buffer, input.length - 4);
  let blocks = 0;
  return () => {
    counter.setUint32(0, blocks++);
    return sha256(input);
  };
}

/** Unbiased draws below bounds of up to 256, which anyone with the key can repeat. */
export function drawsOf(purpose: Purpose, key: Uint8Array): Random {
  const nextBlock = blocksOf(purpose, key);
  let block = nextBlock();
  let used = 0;
  return (bound) => {
    if (!Number.isInteger(bound) || bound < 1 || bound > 256) {
      throw new RangeError(`A bound is a whole number from 1 to 256, not ${bound}.`);
    }
    // The last run of `bound` values is cut short, and would favour the low ones.
    const limit = 256 - (256 % bound);
    for (;;) {
      if (used === HASH_BYTES) [block, used] = [nextBlock(), 0];
      const byte = block[used++] ?? limit;
      if (byte < limit) return byte % bound;
    }
  };
}

/** Mixes the players' seeds into the dealer's part. They are sorted, so that nobody can choose their order. */
export function digestOf(name: string, dealers: Uint8Array, seeds: readonly string[]): Uint8Array {
  const hash = sha256
    .create()
    .update(ascii(`cardroom/${name}`))
    .update(dealers);
  for (const seed of seeds.map((each) => each.toLowerCase()).sort()) hash.update(seedBytes(seed));
  return hash.digest();
}
