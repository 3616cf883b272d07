import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { LaunchError, type RoomKeys } from '@cardroom/launcher';
import { z } from 'zod';
import { stampOf, UNFINISHED } from './draft.js';
import { files } from './manifest.js';

const WHOLE = /^nightly-\d{8}T\d{6}Z$/;
const DRAFT = /^nightly-\d{8}T\d{6}Z\.unfinished-\w+$/;
/** A draft's `nightly.json` is written first, so a draft that lacks one after this long has been abandoned. */
const UNMARKED_MS = 3_600_000;

/**
 * The content of `nightly.json`. It is never encrypted, so that backups under an earlier passphrase are rotated
 * too.
 */
const Mark = z.object({
  /** The backup's number. Backups are rotated by this, since the clock may be set back. */
  night: z.int().min(1),
  /** Fingerprints of the room, one for each dealer's key. A room keeps its old keys when it gets a new one. */
  room: z.array(z.string()),
});
type Mark = z.infer<typeof Mark>;

interface Found {
  readonly path: string;
  readonly mark: Mark | undefined;
}

function markIn(path: string): Mark | undefined {
  try {
    return Mark.parse(JSON.parse(readFileSync(join(path, files.nightly), 'utf8')));
  } catch {
    return undefined;
  }
}

/** The day in a backup's name, which is in UTC. */
function dayOf(backup: Found | undefined): string | undefined {
  return backup && basename(backup.path).split('T')[0];
}

/** The folders whose names match, oldest first. Symbolic links are skipped. */
function foldersIn(folder: string, pattern: RegExp): Found[] {
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory() && pattern.test(entry.name))
    .map(({ name }) => join(folder, name))
    .sort()
    .map((path) => ({ path, mark: markIn(path) }));
}

export function newestNightly(folder: string): string {
  const newest = foldersIn(folder, WHOLE).at(-1);
  if (newest) return newest.path;
  throw new LaunchError(`There is no nightly backup in ${folder}. Name a backup's folder.`);
}

/** One room's nightly backups, in a folder that may hold other things and other rooms' backups. */
export class NightlyFolder {
  private readonly room: string[];

  constructor(
    readonly path: string,
    keys: RoomKeys,
    /** How often the room has been restored. A copy that is restored for a drill has the same keys, and is another room. */
    restores: number,
  ) {
    this.room = keys.CARDROOM_DEALER_KEYS.split(',').map((key) =>
      hash('sha256', `nightly ${restores} ${key}`).slice(0, 16),
    );
  }

  get latest(): string | undefined {
    return this.backups().at(-1)?.path;
  }

  next(time: Date): { path: string; mark: Mark } {
    const night = (this.backups().at(-1)?.mark?.night ?? 0) + 1;
    return { path: join(this.path, `nightly-${stampOf(time)}`), mark: { night, room: this.room } };
  }

  /** Deletes this room's unfinished backups. Call it only while no other nightly backup of the room runs. */
  async clearDrafts(): Promise<void> {
    for (const { path, mark } of foldersIn(this.path, DRAFT))
      if (mark ? this.isOwn(mark) : Date.now() - statSync(path).mtimeMs > UNMARKED_MS)
        await rm(path, { recursive: true, force: true });
  }

  /**
   * Keeps the latest `keep` backups, and the last of each of `keep` days, so that many backups in one day push out no
   * earlier day's. Deletes the rest, and returns how many it deleted.
   */
  async rotate(keep: number): Promise<number> {
    const all = this.backups();
    const lastOfDays = all.filter((backup, at) => dayOf(backup) !== dayOf(all[at + 1]));
    const kept = new Set([...all.slice(-keep), ...lastOfDays.slice(-keep)]);
    const old = all.filter((backup) => !kept.has(backup));
    for (const { path } of old) {
      // What is half deleted must not look like a backup.
      await rename(path, `${path}${UNFINISHED}old`);
      await rm(`${path}${UNFINISHED}old`, { recursive: true, force: true });
    }
    return old.length;
  }

  private backups(): Found[] {
    return foldersIn(this.path, WHOLE)
      .filter(({ mark }) => mark && this.isOwn(mark))
      .sort((a, b) => (a.mark?.night ?? 0) - (b.mark?.night ?? 0));
  }

  private isOwn({ room }: Mark): boolean {
    return room.some((fingerprint) => this.room.includes(fingerprint));
  }
}
