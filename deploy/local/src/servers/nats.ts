import { statfsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { systemRelease } from '../packages/apt.js';
import { LOOPBACK } from '../ports.js';
import { programEnv } from './program-env.js';
import type { Server } from './server.js';

/** These releases ship an unsupported NATS, so Debian 14's 2.15 is fetched instead. It runs on them as it is. */
const OLDER_DEBIANS = ['bookworm', 'trixie'];
const DISK_SHARE = 0.9;

/** The most that the store may hold by default. It follows the disk's size, and never the space that is free. */
export function diskShareOf(folder: string): number {
  const { blocks, bsize } = statfsSync(folder);
  return Math.floor(blocks * bsize * DISK_SHARE);
}

/**
 * JetStream's settings. Left to itself it acknowledges up to two minutes before it syncs, and at each start it
 * limits the store to a share of the free space, which a grown log is already over.
 */
export function natsConfig(storeFolder: string, storeBytes: number): string {
  return `jetstream {\n  store_dir: "${storeFolder}"\n  max_file_store: ${storeBytes}\n  sync_interval: always\n}\n`;
}

export const nats: Server = {
  title: 'NATS',
  urlSetting: 'CARDROOM_NATS_URL',
  urlSchemes: ['nats', 'tls'],
  defaultPort: 4222,
  programNames: ['nats-server'],
  versionMin: '2.10',
  cacheName: 'nats-2.15',
  condaPackage: 'nats-server',
  installHint: 'nats-server 2.10 or later',
  readyWhen: ['Server is ready'],

  programFolders: (root) => [join(root, 'usr/sbin'), join(root, 'usr/bin')],

  aptRecipes(fetcher) {
    const release = OLDER_DEBIANS.includes(systemRelease() ?? '') ? 'forky' : undefined;
    return [async (root) => (await fetcher.apt(release)).unpack(['nats-server'], root)];
  },

  url: ({ port }) => `nats://${LOOPBACK}:${port}`,

  async prepare(program, { folder, port, natsUsers = '', natsStoreBytes }) {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const config = natsConfig('.', natsStoreBytes ?? diskShareOf(folder));
    await writeFile(join(folder, 'nats.conf'), config + natsUsers, { mode: 0o600 });
    return {
      name: 'nats',
      file: program.file,
      args: ['--config', 'nats.conf', '--addr', LOOPBACK, '--port', String(port)],
      cwd: folder,
      env: programEnv(program),
      readyWhen: nats.readyWhen,
    };
  },
};
