import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Child, diskShareOf, freePort, LOOPBACK, natsConfig } from '@cardroom/launcher';
import { type Platform, scratch, startPlatform } from '../../support/index.js';
import { locateForTests } from '../../support/servers.js';

export type Sync = 'always' | 'periodic';

/** Runs `use` on a whole platform. The launcher always syncs, so periodic sync needs a NATS of our own. */
export async function inBenchRoom<Result>(sync: Sync, use: (platform: Platform) => Promise<Result>) {
  const { folder, reaper } = scratch();
  try {
    const env: NodeJS.ProcessEnv = {};
    if (sync === 'periodic') {
      const program = (await locateForTests(['nats'])).get('nats');
      if (typeof program !== 'object') throw new Error('This benchmark needs nats-server as a program.');
      const port = String(await freePort());
      await mkdir(join(folder, 'nats'));
      await writeFile(join(folder, 'nats.conf'), natsConfig('nats', diskShareOf(folder), '2m'));
      const args = ['--config', 'nats.conf', '--addr', LOOPBACK, '--port', port];
      const command = { name: 'nats', file: program.file, args, cwd: folder, env: {} };
      await new Child({ ...command, readyWhen: ['Server is ready'] }, reaper).ready();
      env.CARDROOM_NATS_URL = `nats://${LOOPBACK}:${port}`;
    }
    const platform = await startPlatform({ env });
    return await use(platform).finally(() => platform.stop());
  } finally {
    await reaper.reap();
  }
}
