import { resolve } from 'node:path';
import type { Command } from 'commander';
import { type DataOption, dataOption, externalOption } from '../options.js';
import { PACKAGE_ROOT } from '../package-root.js';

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
      const { externalRoom, inNewRoom } = await import('@cardroom/launcher');
      const { openBackup } = await import('../backup/backup-folder.js');
      const { restoreBackup } = await import('../backup/restore-backup.js');
      const { restoreNotice } = await import('../backup/after-disaster.js');
      const { env } = process;
      const backup = await openBackup(resolve(dir));
      const { mode, takenAt } = backup.manifest;
      const notice = move ? undefined : restoreNotice(takenAt, Date.now());
      if (external) await restoreBackup(backup, externalRoom(env), notice);
      else {
        await inNewRoom({ root: PACKAGE_ROOT, data, env }, { keys: backup.keys, mode }, (room) =>
          restoreBackup(backup, room, notice),
        );
      }
      const next = external
        ? 'Start the services.'
        : `Run "cardroom start${mode === 'production' ? ' --production' : ''} --data ${data}".`;
      console.log(`Restored the room as of ${takenAt}. ${next}`);
      if (notice)
        console.log(`${notice}\nIt starts in maintenance. "cardroom admin maintenance off" opens it.`);
    });
}
