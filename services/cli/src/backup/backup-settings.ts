import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { LaunchError, writePrivateJson } from '@cardroom/launcher';

export const KEEP_DEFAULT = 7;
const KEEP_MAX = 3650;

/** The passphrase from the environment, or from the file that it names, without that file's last line break. */
export function passphraseIn(env: NodeJS.ProcessEnv): string | undefined {
  const { CARDROOM_BACKUP_PASSPHRASE: given, CARDROOM_BACKUP_PASSPHRASE_FILE: file } = env;
  if (given && file)
    throw new LaunchError('Set CARDROOM_BACKUP_PASSPHRASE or CARDROOM_BACKUP_PASSPHRASE_FILE, and not both.');
  if (!file) return given || undefined;
  let text: string;
  try {
    text = readFileSync(file, 'utf8').replace(/\r?\n$/, '');
  } catch (error) {
    // The path is not quoted: it may be the passphrase, in the wrong setting.
    const { code = 'unknown' } = error as NodeJS.ErrnoException;
    throw new LaunchError(`The file that CARDROOM_BACKUP_PASSPHRASE_FILE names cannot be read (${code}).`);
  }
  if (!text) throw new LaunchError('The file that CARDROOM_BACKUP_PASSPHRASE_FILE names is empty.');
  return text;
}

/** Where the nightly backups are. A room on servers of the user's own has no `data`. */
export function nightlyFolderIn(env: NodeJS.ProcessEnv, data: string | undefined): string {
  const folder = env.CARDROOM_BACKUP_FOLDER || (data && join(data, 'backups'));
  if (!folder) throw new LaunchError('Set CARDROOM_BACKUP_FOLDER to the folder for the nightly backups.');
  if (folder.includes('://'))
    throw new LaunchError('CARDROOM_BACKUP_FOLDER must be a folder, and not a URL.');
  return resolve(folder);
}

export function keepIn(env: NodeJS.ProcessEnv): number {
  const text = env.CARDROOM_BACKUP_KEEP || String(KEEP_DEFAULT);
  if (/^[1-9]\d*$/.test(text) && Number(text) <= KEEP_MAX) return Number(text);
  throw new LaunchError(`CARDROOM_BACKUP_KEEP must be a number of backups, from 1 to ${KEEP_MAX}.`);
}

/** What a room was last started with. The passphrase itself is never stored. */
interface Remembered {
  readonly folder: string;
  readonly keep: number;
  readonly isEncrypted: boolean;
  readonly passphraseFile?: string | undefined;
}

function rememberedIn(data: string): string {
  return join(data, 'backup-settings.json');
}

/**
 * Stores the backup settings that a room starts with. Bad ones throw here, at the start, and not at the first
 * nightly backup.
 */
export function rememberSettings(data: string, env: NodeJS.ProcessEnv): void {
  const file = env.CARDROOM_BACKUP_PASSPHRASE_FILE;
  writePrivateJson(
    rememberedIn(data),
    {
      folder: env.CARDROOM_BACKUP_FOLDER ? nightlyFolderIn(env, data) : '',
      keep: keepIn(env),
      isEncrypted: passphraseIn(env) !== undefined,
      passphraseFile: file ? resolve(file) : undefined,
    } satisfies Remembered,
    { sync: true },
  );
}

/**
 * Fills in the backup settings that the room was started with, so that a command in another shell keeps as many
 * backups and does not write the keys unencrypted.
 */
export function withRoomSettings(data: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (!existsSync(rememberedIn(data))) return env;
  const room = JSON.parse(readFileSync(rememberedIn(data), 'utf8')) as Remembered;
  const needsPassphrase =
    room.isEncrypted && !env.CARDROOM_BACKUP_PASSPHRASE && !env.CARDROOM_BACKUP_PASSPHRASE_FILE;
  if (needsPassphrase && !room.passphraseFile)
    throw new LaunchError(
      "The room's backups are encrypted. Set CARDROOM_BACKUP_PASSPHRASE, as the room has it.",
    );
  return {
    ...env,
    CARDROOM_BACKUP_FOLDER: env.CARDROOM_BACKUP_FOLDER || room.folder,
    CARDROOM_BACKUP_KEEP: env.CARDROOM_BACKUP_KEEP || String(room.keep),
    ...(needsPassphrase && { CARDROOM_BACKUP_PASSPHRASE_FILE: room.passphraseFile }),
  };
}
