import { resolve } from 'node:path';
import type { Room } from '@cardroom/launcher';
import type { Command } from 'commander';
import { type DataOption, dataOption, externalOption } from '../options.js';
import { PACKAGE_ROOT } from '../package-root.js';
import { withProgress } from '../progress.js';

export function addRestore(program: Command): void {
  program
    .command('restore')
    .description('make a room from a backup, in an empty data folder')
    .argument('<dir>', "the backup's folder")
    .option(
      '--move',
      'keep open hands and rounds, and start open: only if the old room never played after the backup',
    )
    .addOption(dataOption())
    .addOption(externalOption())
    .action(async (dir: string, { data, external, move }: DataOption & { external?: true; move?: true }) => {
      const { archiveSettingsIn, externalRoom, inNewRoom } = await import('@cardroom/launcher');
      const { openBackup } = await import('../backup/backup-folder.js');
      const { bucketFor, restoreBackup } = await import('../backup/restore-backup.js');
      const { restoreNotice } = await import('../backup/after-disaster.js');
      const { passphraseIn } = await import('../backup/backup-settings.js');
      const { env } = process;
      const passphrase = passphraseIn(env);
      const { backup, notice } = await withProgress(async (progress) => {
        const backup = await openBackup(resolve(dir), { passphrase, progress });
        const { keys, manifest } = backup;
        const notice = move ? undefined : restoreNotice(manifest.takenAt, Date.now());
        const fill = (room: Room): Promise<void> => restoreBackup(backup, room, notice, progress);
        // `restoreBackup` checks this too, but only after the data folder has been made.
        if (!external) bucketFor(backup, archiveSettingsIn(env, data));
        progress.step('Preparing the servers');
        await (external
          ? fill(externalRoom(env))
          : inNewRoom({ root: PACKAGE_ROOT, data, env }, { keys, mode: manifest.mode }, fill));
        return { backup, notice };
      });
      const { mode, takenAt } = backup.manifest;
      if (passphrase !== undefined && !backup.isEncrypted)
        console.log('The backup was not encrypted, so the passphrase does not vouch for it.');
      const next = external
        ? 'Start the services.'
        : `Run "cardroom start${mode === 'production' ? ' --production' : ''} --data ${data}".`;
      console.log(`Restored the room as of ${takenAt}. ${next}`);
      if (notice)
        console.log(`${notice}\nIt starts in maintenance. "cardroom admin maintenance off" opens it.`);
    });
}
