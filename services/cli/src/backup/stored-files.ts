import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { LaunchError } from '@cardroom/launcher';
import type { z } from 'zod';
import { BackupKey, KeyRecipe } from './encryption.js';
import { files, storedNameOf } from './manifest.js';

type OnBytes = (bytes: number) => void;

async function* chunksOf(file: string, onBytes?: OnBytes): AsyncIterable<Buffer> {
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    onBytes?.(chunk.length);
    yield chunk;
  }
}

export async function sumOf(file: string, onBytes?: OnBytes): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of chunksOf(file, onBytes)) hash.update(chunk);
  return hash.digest('hex');
}

/** A backup's files, by the names of its parts, whether or not they are encrypted. */
export class StoredFiles {
  private constructor(
    readonly folder: string,
    private readonly sums: ReadonlyMap<string, string>,
    readonly key?: BackupKey,
  ) {}

  /** Reads the list of checksums and tries the passphrase. No part is checked yet. */
  static async open(folder: string, passphrase: string | undefined): Promise<StoredFiles> {
    const has = (name: string): boolean => existsSync(join(folder, name));
    if (![files.sums, files.manifest, files.recipe].some(has))
      throw new LaunchError(`There is no backup in ${folder}. Name a folder that "cardroom backup" made.`);
    const textOf = (name: string): Promise<string> =>
      readFile(new StoredFiles(folder, new Map()).pathOf(name), 'utf8');
    // A copy made on Windows may have other line ends.
    const list = (await textOf(files.sums)).replaceAll('\r\n', '\n');
    const sums = new Map(
      [...list.matchAll(/^(\w{64}) {2}(.+)$/gm)].map(([, sum = '', name = '']) => [name, sum]),
    );
    const plain = new StoredFiles(folder, sums);
    if (!sums.has(files.recipe) && !has(files.recipe)) return plain;

    const recipe = await plain.readJson(files.recipe, KeyRecipe);
    if (passphrase === undefined)
      throw new LaunchError(
        `The backup in ${folder} is encrypted. Set CARDROOM_BACKUP_PASSPHRASE or CARDROOM_BACKUP_PASSPHRASE_FILE.`,
      );
    const key = await BackupKey.open(passphrase, recipe);
    if (!key) throw new LaunchError(`The passphrase is not the one that encrypted the backup in ${folder}.`);
    // Nightly backups share a key, so without the signature a file of one backup could be passed off as another's.
    if ((await textOf(files.signature)).trim() !== key.sign(list))
      throw plain.damaged(`${files.sums} does not match its signature`);
    return new StoredFiles(folder, sums, key);
  }

  sumOf(part: string): string | undefined {
    return this.sums.get(this.nameOf(part));
  }

  pathOf(part: string): string {
    const path = join(this.folder, this.nameOf(part));
    if (!existsSync(path)) throw this.damaged(`${this.nameOf(part)} is missing`);
    return path;
  }

  async check(part: string, onBytes?: OnBytes): Promise<void> {
    if ((await sumOf(this.pathOf(part), onBytes)) !== this.sumOf(part))
      throw this.damaged(`${this.nameOf(part)} does not match its checksum`);
  }

  /** `onBytes` counts the bytes as they are stored. */
  read(part: string, onBytes?: OnBytes): Readable {
    const stored = chunksOf(this.pathOf(part), onBytes);
    const plain = Readable.from(this.key?.decrypt(part, stored) ?? stored, { objectMode: false });
    if (!part.endsWith('.gz')) return plain;
    const unzipped = createGunzip();
    // A failure destroys the stream, and so reaches its reader.
    pipeline(plain, unzipped).catch(() => undefined);
    return unzipped;
  }

  async readJson<Value>(part: string, shape: z.ZodType<Value>): Promise<Value> {
    await this.check(part);
    const json = await text(this.read(part));
    try {
      return shape.parse(JSON.parse(json));
    } catch {
      // The parser's message could quote a key.
      throw new LaunchError(
        `${this.pathOf(part)} is not in a backup format that this version knows. Restore it with the version that took it.`,
      );
    }
  }

  private nameOf(part: string): string {
    return storedNameOf(part, this.key !== undefined);
  }

  private damaged(what: string): LaunchError {
    return new LaunchError(`The backup in ${this.folder} is damaged: ${what}. Nothing was restored.`);
  }
}
