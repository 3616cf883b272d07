import type { Stores } from '@cardroom/launcher';
import { type Command, Option } from 'commander';
import { firstLinkNotice } from '../admin/first-link.js';
import { statusNotice } from '../admin/status-notice.js';
import { type DataOption, dataOption, publicUrlOption, wholeNumber } from '../options.js';
import { PACKAGE_ROOT } from '../package-root.js';
import { stopSignal } from '../stop-signal.js';

interface Options extends DataOption {
  readonly port?: number;
  readonly metricsPort?: number;
  readonly host: string;
  readonly url?: string;
  readonly bots: boolean;
  readonly production?: true;
}

export function addStart(program: Command): void {
  program
    .command('start')
    .description('run the whole platform on this machine, until it is stopped')
    .addOption(
      new Option('--port <number>', 'the public port; 0 is any free one (default: 3000 if it is free)')
        .env('CARDROOM_PORT')
        .argParser(wholeNumber(0, 65_535)),
    )
    .option('--host <address>', 'the public address; 0.0.0.0 lets in your network', '127.0.0.1')
    .addOption(publicUrlOption())
    .addOption(
      new Option(
        '--metrics-port <number>',
        'serve /metrics on five loopback ports from this; 0 is any free ones',
      )
        .env('CARDROOM_METRICS_PORT')
        .argParser(wholeNumber(0, 65_531)),
    )
    .option('--no-bots', "leave out demo mode's bots")
    .option('--production', 'no free chips, no bots, and a new room is by invitation')
    .addOption(dataOption())
    .action(async ({ data, port, metricsPort, host, url, bots, production }: Options, command: Command) => {
      const mode = production ? 'production' : (process.env.CARDROOM_MODE ?? 'demo');
      if (mode !== 'demo' && mode !== 'production')
        command.error('error: CARDROOM_MODE must be demo or production.');
      // Node would take an empty host for every interface.
      if (host === '') command.error('error: --host needs an address.');

      const stop = stopSignal();
      const { runPlatform } = await import('@cardroom/launcher');
      const { migrateFormatOne } = await import('../format-one/migrate-format-one.js');
      const { withProgress } = await import('../progress.js');
      const { rememberSettings } = await import('../backup/backup-settings.js');
      const { provision } = await import('../stores/provision.js');
      const prepare = async (stores: Stores): Promise<void> => {
        rememberSettings(data, process.env);
        const natsFolder = process.env.CARDROOM_NATS_URL ? undefined : data;
        await withProgress((progress) => migrateFormatOne({ stores, mode }, progress, natsFolder));
        await provision(stores);
      };
      const { scheduleIn } = await import('../upkeep/schedule.js');
      const { Scheduler } = await import('../upkeep/scheduler.js');
      const schedule = scheduleIn(process.env, mode);
      await runPlatform(
        {
          root: PACKAGE_ROOT,
          data,
          mode,
          bots: bots && mode === 'demo',
          host,
          port,
          metricsPort,
          env: {
            ...process.env,
            CARDROOM_PUBLIC_URL: url,
            // The gateway is not told of the archive, but must know which jobs to expect.
            CARDROOM_UPKEEP_JOBS: schedule.jobs.join() || 'off',
          },
        },
        (line) => process.stdout.write(`${line}\n`),
        stop,
        {
          provision: prepare,
          notice: async (urls) => [
            ...(await firstLinkNotice(data, url === undefined ? urls : [url])),
            ...(await statusNotice(data)),
          ],
          upkeep: (stores, tools) =>
            new Scheduler(schedule, { stores, roomArgs: ['--data', data], ...tools }),
        },
      );
      // An interrupted start may still be downloading a server. Exiting ends that, since the reaper then kills what
      // is left.
      process.exit(0);
    });
}
