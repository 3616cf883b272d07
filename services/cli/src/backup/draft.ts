import { createHash } from 'node:crypto';
import { constants, createWriteStream, existsSync, readdirSync, statSync } from 'node:fs';
import { copyFile, link, mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { LaunchError } from '@cardroom/launcher';
import type { BackupKey } from './encryption.js';
import { needSpace } from './free-space.js';
import { files, storedNameOf } from './manifest.js';
import { type StoredFiles, sumOf } from './stored-files.js';

export const UNFINISHED = '.unfinished-';
/** How much is written between two checks of the disk's free space. */
const STRETCH_BYTES = 16 * 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

type Content = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;
type Chunks = AsyncIterable<Buffer>;

export const json = (value: unknown): string[] => [`${JSON.stringify(value, null, 2)}\n`];

/** A time as text for a folder's name, such as 20270102T040000Z. */
export function stampOf(time: Date): string {
  return time.toISOString().replace(/[-:]|\.\d+/g, '');
}

async function sync(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

/** Joins small chunks, such as lines, into large ones, because each chunk costs a trip to the compressor's thread. */
async function* gathered(content: Content): Chunks {
  let [held, bytes]: [Uint8Array[], number] = [[], 0];
  for await (const chunk of content) {
    held.push(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
    if ((bytes += chunk.length) < CHUNK_BYTES) continue;
    yield Buffer.concat(held);
    [held, bytes] = [[], 0];
  }
  if (bytes > 0) yield Buffer.concat(held);
}

/** A backup that is being written. */
export class Draft {
  /** What it has added to the disk. */
  writtenBytes = 0;
  private allowedBytes = 0;
  private readonly sums: string[] = [];
  private readonly subfolders = new Set<string>();

  private constructor(
    private readonly folder: string,
    readonly key: BackupKey | undefined,
  ) {}

  /** Writes a backup into a temporary folder, which gets its final name only once it is whole and synced to disk. */
  static async fill<Result>(
    folder: string,
    key: BackupKey | undefined,
    fill: (draft: Draft) => Promise<Result>,
  ): Promise<Result> {
    if (existsSync(folder) && !(statSync(folder).isDirectory() && readdirSync(folder).length === 0))
      throw new LaunchError(`${folder} is not an empty folder. Name a new one.`);
    await mkdir(dirname(folder), { recursive: true });
    const draft = new Draft(await mkdtemp(folder + UNFINISHED), key);
    try {
      await draft.needSpace(0);
      if (key) await draft.writeInClear(files.recipe, json(key.recipe));
      const result = await fill(draft);
      const list = draft.sums.join('');
      if (key) await draft.writeInClear(files.signature, [`${key.sign(list)}\n`]);
      await draft.writeInClear(files.sums, [list]);
      for (const each of [...draft.subfolders, draft.folder]) await sync(each);
      await rename(draft.folder, folder);
      await sync(dirname(folder));
      return result;
    } finally {
      await rm(draft.folder, { recursive: true, force: true });
    }
  }

  /** A part whose name ends in `.gz` is compressed. */
  async write(part: string, content: Content): Promise<void> {
    const { key } = this;
    const raw = Readable.from(gathered(content), { objectMode: false });
    const zip = part.endsWith('.gz') ? createGzip() : undefined;
    // A failure destroys the stream, and so reaches its reader.
    if (zip) pipeline(raw, zip).catch(() => undefined);
    const plain = (zip ?? raw) as Chunks;
    await this.writeInClear(storedNameOf(part, key !== undefined), key?.encrypt(part, plain) ?? plain);
  }

  async writeInClear(name: string, content: Content): Promise<void> {
    const hash = createHash('sha256');
    const count = (bytes: number): Promise<void> => this.count(bytes);
    async function* counted(): AsyncIterable<string | Uint8Array> {
      for await (const chunk of content) {
        await count(chunk.length);
        hash.update(chunk);
        yield chunk;
      }
    }
    // With `wx`, nothing is ever written through a link into an earlier backup.
    const options = { flags: 'wx', mode: 0o600, flush: true };
    await pipeline(counted(), createWriteStream(await this.placeFor(name), options));
    this.sums.push(`${hash.digest('hex')}  ${name}\n`);
  }

  /**
   * Takes a part from an earlier backup under the same key, by a hard link or else a copy. Returns false if that
   * file is gone or damaged. A copy's checksum is always checked, and a link's only with `mustRead`.
   */
  async adopt(part: string, from: StoredFiles, mustRead: boolean): Promise<boolean> {
    const [name, sum] = [storedNameOf(part, this.key !== undefined), from.sumOf(part)];
    const source = join(from.folder, name);
    if (sum === undefined || !existsSync(source)) return false;
    const target = await this.placeFor(name);
    const isLinked = await link(source, target).then(
      () => true,
      () => false,
    );
    if (!isLinked) await this.count(statSync(source).size);
    const isSound = async (): Promise<boolean> => {
      if (!isLinked) await copyFile(source, target, constants.COPYFILE_FICLONE).then(() => sync(target));
      return (isLinked && !mustRead) || (await sumOf(target)) === sum;
    };
    // A bad sector shows as an error.
    const isTaken = await isSound().catch(() => false);
    if (isTaken) this.sums.push(`${sum}  ${name}\n`);
    else await rm(target, { force: true });
    return isTaken;
  }

  needSpace(bytes: number): Promise<void> {
    return needSpace(
      dirname(this.folder),
      bytes,
      'No backup was made. Delete old ones, or use another disk.',
    );
  }

  private async count(bytes: number): Promise<void> {
    this.writtenBytes += bytes;
    if (this.writtenBytes <= this.allowedBytes) return;
    await this.needSpace(bytes + STRETCH_BYTES);
    this.allowedBytes = this.writtenBytes + STRETCH_BYTES;
  }

  private async placeFor(name: string): Promise<string> {
    const file = join(this.folder, name);
    if (!this.subfolders.has(dirname(file))) await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    for (let each = dirname(file); each !== this.folder; each = dirname(each)) this.subfolders.add(each);
    return file;
  }
}
