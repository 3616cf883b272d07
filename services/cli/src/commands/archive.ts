import type { Room } from '@cardroom/launcher';
import { type Command, Option } from 'commander';
import { type DataOption, dataOption, externalOption, wholeNumber } from '../options.js';
import { PACKAGE_ROOT } from '../package-root.js';
import { withProgress } from '../progress.js';

const WEEK_SECONDS = 7 * 24 * 60 * 60;
const CENTURY_SECONDS = 5218 * WEEK_SECONDS;

export function addArchive(program: Command): void {
  program
    .command('archive')
    .description("move the log's old commits to the archive, during play")
    .addOption(
      new Option('--keep <seconds>', 'leave commits that are younger than this out of the archive')
        .env('CARDROOM_ARCHIVE_KEEP_SECONDS')
        .default(WEEK_SECONDS, 'a week')
        .argParser(wholeNumber(0, CENTURY_SECONDS)),
    )
    .addOption(dataOption())
    .addOption(externalOption())
    .action(async ({ keep, data, external }: DataOption & { keep: number; external?: true }) => {
      const { externalRoom, inLocalRoom } = await import('@cardroom/launcher');
      const { archiveRoom } = await import('../archive/archive-room.js');
      const { recordingUpkeep } = await import('../upkeep/recording-upkeep.js');
      const { env } = process;
      const run = ({ stores }: Room): Promise<{ summary: string }> =>
        recordingUpkeep(stores, 'archive', () =>
          withProgress((progress) => archiveRoom(stores, keep * 1000, progress)),
        );
      const { summary } = await (external
        ? run(externalRoom(env))
        : inLocalRoom({ root: PACKAGE_ROOT, data, env }, run));
      console.log(summary);
    });
}
