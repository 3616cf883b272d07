import { resolve } from 'node:path';
import type { Room } from '@cardroom/launcher';
import type { Progress } from '../progress.js';
import { recordingUpkeep } from '../upkeep/recording-upkeep.js';
import { keepIn, nightlyFolderIn, passphraseIn, withRoomSettings } from './backup-settings.js';
import { Draft, stampOf } from './draft.js';
import { BackupKey } from './encryption.js';
import { type BackupReport, takeNightly } from './nightly.js';
import { summaryOf, takeBackup } from './take-backup.js';

interface BackupOptions {
  readonly dir: string | undefined;
  readonly isNightly: boolean;
  /** The room's data folder, if it has one. */
  readonly data: string | undefined;
}

/** Checks the settings before any server is started, and returns the function that takes the backup. */
export function planBackup(
  { dir, isNightly, data }: BackupOptions,
  shell: NodeJS.ProcessEnv,
): (room: Room, progress: Progress) => Promise<{ summary: string }> {
  const env = data === undefined ? shell : withRoomSettings(data, shell);
  const passphrase = passphraseIn(env);
  const nightly = isNightly && { folder: nightlyFolderIn(env, data), keep: keepIn(env), passphrase };
  const take = async (room: Room, progress: Progress): Promise<BackupReport> => {
    if (nightly) return takeNightly(room, nightly.folder, nightly, progress);
    const folder = resolve(dir ?? `cardroom-backup-${stampOf(new Date())}`);
    const key = passphrase === undefined ? undefined : await BackupKey.create(passphrase);
    const taken = await Draft.fill(folder, key, (draft) => takeBackup(room, draft, progress));
    return { summary: summaryOf(folder, taken), warnings: [] };
  };
  return (room, progress) =>
    recordingUpkeep(room.stores, 'backup', async () => {
      const { summary, warnings } = await take(room, progress);
      // The stored summary is truncated, so the warnings come first.
      return { summary: [...warnings.map((each) => `Warning: ${each}`), summary].join('\n') };
    });
}
