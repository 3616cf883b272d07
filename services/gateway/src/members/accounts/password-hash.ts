import { hash, verify } from '@node-rs/argon2';
import { newId } from '../../base/ids.js';

/** Argon2id, the library's default, at OWASP's recommended cost. */
const HASH_COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Checked when an account has no password, so that the answer takes as long as for one that has. */
const decoyHash = hashPassword(newId());

export function hashPassword(password: string): Promise<string> {
  return hash(password, HASH_COST);
}

export async function isPasswordOf(stored: string | null | undefined, password: string): Promise<boolean> {
  return verify(stored ?? (await decoyHash), password);
}
