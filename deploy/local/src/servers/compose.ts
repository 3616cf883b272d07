import { createHash } from 'node:crypto';
import { chmod, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from '../processes/child.js';
import { servers } from './catalogue.js';
import { diskShareOf, natsConfig } from './nats.js';
import { redisConfig } from './redis.js';
import type { Placement, ServerName } from './server.js';

export const COMPOSE_CHECKS = [['info'], ['compose', 'version']];

/**
 * Readies a server's folder for a container. `up` stays in the foreground and ends when the container
 * does, so it is supervised like any program; `down` removes the stopped container.
 */
export async function prepareContainer(
  name: ServerName,
  { folder, port, password, natsUsers = '', natsStoreBytes }: Placement,
  { root, env }: { readonly root: string; readonly env: NodeJS.ProcessEnv },
): Promise<{ up: Command; down: Command }> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if (name === 'nats') {
    const config = natsConfig('/cardroom', natsStoreBytes ?? diskShareOf(folder));
    await writeFile(join(folder, 'nats.conf'), config + natsUsers, { mode: 0o600 });
  }
  if (name === 'redis') await writeFile(join(folder, 'redis.conf'), redisConfig(password), { mode: 0o600 });
  // Started as root, the image gives PGDATA to a user of its own, who must be able to pass through.
  if (name === 'postgres' && process.getuid?.() === 0) await chmod(folder, 0o711);

  const project = `cardroom-${createHash('sha256').update(folder).digest('hex').slice(0, 10)}`;
  const compose = (...args: string[]): Command => ({
    name,
    file: 'docker',
    args: [
      'compose',
      '--file',
      join(root, 'deploy/compose.servers.yaml'),
      '--project-name',
      project,
      ...args,
    ],
    env: {
      ...env,
      SERVER_USER: `${process.getuid?.() ?? 0}:${process.getgid?.() ?? 0}`,
      SERVER_FOLDER: folder,
      SERVER_PORT: String(port),
      SERVER_PASSWORD: password,
    },
  });
  // `--force-recreate`, because Compose would attach to a leftover container, which would never say again that it is
  // ready.
  const up = compose(
    'up',
    '--force-recreate',
    '--no-color',
    '--no-log-prefix',
    '--exit-code-from',
    name,
    name,
  );
  return { up: { ...up, readyWhen: servers[name].readyWhen }, down: compose('down') };
}
