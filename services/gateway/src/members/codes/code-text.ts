import { hash } from 'node:crypto';

/** Crockford's base 32, which has no I, L, O or U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** 100 bits: too many to guess, and so a fast hash is enough to store a code by. */
const LENGTH = 20;

/** Writes 20 or more random bytes as a code such as `7K2M-Q9XD-4HWB-0TNE-5RCZ`. */
export function codeFrom(bytes: Uint8Array): string {
  const letters = Array.from(bytes.subarray(0, LENGTH), (byte) => ALPHABET.charAt(byte % ALPHABET.length));
  return letters.join('').replace(/.{4}(?!$)/g, '$&-');
}

/** The same however the code was typed: case, spaces and dashes do not count, and O, I and L are read as digits. */
export function hashOfCode(typed: string): string {
  const plain = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return hash('sha256', plain);
}
