import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  createSecretKey,
  type KeyObject,
  randomBytes,
} from 'node:crypto';
import type { Sealed } from '@cardroom/contracts';

/** `dealer` guards undealt cards and snapshots; `hole` guards cards that a player holds. */
export type KeyPurpose = 'dealer' | 'hole';

const KEY_LIST = /^[\w-]{1,32}:[\w-]{43}(,[\w-]{1,32}:[\w-]{43})*$/;
const CIPHER = 'aes-256-gcm';
const SALT_BYTES = 16;
const IV_BYTES = 12;
const TAG_BYTES = 16;

/** `id:key` pairs between commas, each key 32 bytes in base64url. The first seals; the rest only open. */
export function isKeyList(text: string): boolean {
  return KEY_LIST.test(text);
}

/**
 * One AES-GCM key is safe for 2^32 random IVs, which a busy room uses in a week. So a nonce is a salt and then the
 * IV, and each value has a key of its own, made from the salt. Release 0.1.0 stored no salt, and used the room's key.
 */
function keyAndIv(roomKey: KeyObject, nonce: Uint8Array): [key: KeyObject | Buffer, iv: Uint8Array] {
  if (nonce.length === IV_BYTES) return [roomKey, nonce];
  const key = createHmac('sha256', roomKey).update(nonce.subarray(0, SALT_BYTES)).digest();
  return [key, nonce.subarray(SALT_BYTES)];
}

/** The sealing keys that one process holds. */
export class Keyring {
  private readonly keys = new Map<string, KeyObject>();
  private readonly newest = new Map<string, { keyId: string; key: KeyObject }>();

  constructor(lists: Partial<Record<KeyPurpose, string>> = {}) {
    for (const [purpose, list] of Object.entries(lists)) {
      if (!isKeyList(list))
        throw new Error(`The ${purpose} keys must be id:key pairs, each key 32 bytes in base64url.`);
      for (const pair of list.split(',').reverse()) {
        const [id = '', secret = ''] = pair.split(':');
        const keyId = `${purpose}/${id}`;
        const key = createSecretKey(secret, 'base64url');
        this.keys.set(keyId, key);
        this.newest.set(purpose, { keyId, key });
      }
    }
  }

  has(purpose: KeyPurpose): boolean {
    return this.newest.has(purpose);
  }

  /**
   * Encrypts a secret. `place` names where it is stored and is authenticated, so a copy moved elsewhere will not open.
   */
  seal(purpose: KeyPurpose, bytes: Uint8Array, place: string): Sealed {
    const newest = this.newest.get(purpose);
    if (!newest) throw new Error(`This process has no ${purpose} key.`);
    const nonce = randomBytes(SALT_BYTES + IV_BYTES);
    const cipher = createCipheriv(CIPHER, ...keyAndIv(newest.key, nonce)).setAAD(Buffer.from(place));
    const ciphertext = Buffer.concat([cipher.update(bytes), cipher.final(), cipher.getAuthTag()]);
    return { keyId: newest.keyId, nonce, ciphertext };
  }

  /**
   * Returns undefined if this process has no keys for the secret's purpose. Throws if it has, and the secret does not
   * open.
   */
  open({ keyId, nonce, ciphertext }: Sealed, place: string): Uint8Array | undefined {
    if (!this.newest.has(keyId.slice(0, keyId.indexOf('/')))) return undefined;
    const key = this.keys.get(keyId);
    if (!key) throw new Error(`The sealing key ${keyId} is missing.`);
    const decipher = createDecipheriv(CIPHER, ...keyAndIv(key, nonce), { authTagLength: TAG_BYTES });
    decipher.setAAD(Buffer.from(place)).setAuthTag(ciphertext.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(ciphertext.subarray(0, -TAG_BYTES)), decipher.final()]);
  }
}
