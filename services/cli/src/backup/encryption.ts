import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes, scrypt } from 'node:crypto';
import { z } from 'zod';

const SCHEME = 'scrypt-aes-256-gcm-1';
/** One of OWASP's settings. It takes 32 MB, which a small container has. */
const SCRYPT = { N: 2 ** 15, r: 8, p: 3, maxmem: 64 * 1024 * 1024 };
const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const SALT_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
export const BLOCK_BYTES = 64 * 1024;

/** What an encrypted backup says in the clear. `check` tells a wrong passphrase from damage. */
export const KeyRecipe = z.object({ scheme: z.literal(SCHEME), salt: z.base64(), check: z.string() });
export type KeyRecipe = z.infer<typeof KeyRecipe>;

type Chunks = AsyncIterable<Buffer>;

/** Blocks of `size` after a first of `firstSize`. The last is shorter, and may be empty. */
async function* inBlocks(
  chunks: Chunks,
  size: number,
  firstSize = size,
): AsyncIterable<[Buffer, isLast: boolean]> {
  let [held, heldBytes, wanted]: [Buffer[], number, number] = [[], 0, firstSize];
  for await (const chunk of chunks) {
    held.push(chunk);
    if ((heldBytes += chunk.length) < wanted) continue;
    let rest = Buffer.concat(held);
    for (; rest.length >= wanted; wanted = size) {
      yield [rest.subarray(0, wanted), false];
      rest = rest.subarray(wanted);
    }
    [held, heldBytes] = [[rest], rest.length];
  }
  yield [Buffer.concat(held), true];
}

/** The STREAM construction: with its number and the end in each nonce, no block can be moved or left off. */
function nonceOf(block: number, isLast: boolean): Buffer {
  const nonce = Buffer.alloc(NONCE_BYTES);
  nonce.writeUIntBE(block, 5, 6);
  nonce.writeUInt8(Number(isLast), 11);
  return nonce;
}

function stretch(passphrase: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they spell an accented letter.
    scrypt(passphrase.normalize('NFC'), Buffer.from(salt, 'base64'), KEY_BYTES, SCRYPT, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** The key that a passphrase gives. Each file has a key of its own under it, from its name and a random salt. */
export class BackupKey {
  readonly recipe: KeyRecipe;
  readonly #secret: Buffer;

  private constructor(secret: Buffer, salt: string) {
    this.#secret = secret;
    this.recipe = { scheme: SCHEME, salt, check: this.keyFor('check').toString('hex') };
  }

  static async create(passphrase: string): Promise<BackupKey> {
    const salt = randomBytes(SALT_BYTES).toString('base64');
    return new BackupKey(await stretch(passphrase, salt), salt);
  }

  /** Gives nothing for another passphrase than the recipe's. */
  static async open(passphrase: string, { salt, check }: KeyRecipe): Promise<BackupKey | undefined> {
    const key = new BackupKey(await stretch(passphrase, salt), salt);
    return key.recipe.check === check ? key : undefined;
  }

  sign(text: string): string {
    return createHmac('sha256', this.keyFor('signature')).update(text).digest('hex');
  }

  async *encrypt(name: string, plain: Chunks): Chunks {
    const salt = randomBytes(SALT_BYTES);
    const key = this.keyFor(`file ${name}`, salt);
    yield salt;
    let number = 0;
    for await (const [block, isLast] of inBlocks(plain, BLOCK_BYTES)) {
      const cipher = createCipheriv(CIPHER, key, nonceOf(number++, isLast));
      yield Buffer.concat([cipher.update(block), cipher.final(), cipher.getAuthTag()]);
    }
  }

  /** Yields each block only after it has been authenticated. */
  async *decrypt(name: string, stored: Chunks): Chunks {
    let key: Buffer | undefined;
    let number = 0;
    for await (const [block, isLast] of inBlocks(stored, BLOCK_BYTES + TAG_BYTES, SALT_BYTES)) {
      if (!key && !isLast) {
        key = this.keyFor(`file ${name}`, block);
        continue;
      }
      const plain = key && opened(key, nonceOf(number++, isLast), block);
      if (!plain) throw new Error(`${name} has been changed since it was encrypted.`);
      yield plain;
    }
  }

  private keyFor(purpose: string, salt: Uint8Array = Buffer.alloc(0)): Buffer {
    return Buffer.from(hkdfSync('sha256', this.#secret, salt, purpose, KEY_BYTES));
  }
}

function opened(key: Buffer, nonce: Buffer, block: Buffer): Buffer | undefined {
  try {
    const decipher = createDecipheriv(CIPHER, key, nonce, { authTagLength: TAG_BYTES });
    decipher.setAuthTag(block.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(block.subarray(0, -TAG_BYTES)), decipher.final()]);
  } catch {
    return undefined;
  }
}
