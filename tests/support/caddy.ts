import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { Child, freePort, LOOPBACK } from '@cardroom/launcher';
import { findDebianPrograms } from './debian-programs.js';
import { ROOT } from './root.js';
import { scratch } from './scratch.js';
import { until } from './until.js';

export interface Caddy {
  url: string;
  /** Where it takes plain HTTP. */
  plainUrl: string;
  /** Its own authority's certificate, which only a test's clients trust. */
  ca: string;
  stop(): Promise<void>;
}

export async function findCaddy(env = process.env): Promise<string> {
  const { caddy } = await findDebianPrograms(
    { title: 'Caddy', names: ['caddy'], unpack: (apt, root) => apt.unpack(['caddy'], root) },
    env,
  );
  return caddy;
}

async function shakesHands(port: number, ca: string): Promise<boolean> {
  const socket = connect({ host: LOOPBACK, port, ca });
  return once(socket, 'secureConnect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Runs the shipped Caddy file on loopback, in front of the port given. It asks no other host for anything. */
export async function startCaddy(gatewayPort: number): Promise<Caddy> {
  const file = await findCaddy();
  const { folder, reaper } = scratch();
  const [port, plainPort] = [await freePort(), await freePort()];
  const options = [
    ...['admin off', 'local_certs', 'skip_install_trust', 'ocsp_stapling off', 'grace_period 1s'],
    ...[`default_bind ${LOOPBACK}`, `https_port ${port}`, `http_port ${plainPort}`],
  ];
  const shipped = join(ROOT, 'deploy/caddy/Caddyfile');
  writeFileSync(join(folder, 'Caddyfile'), `{\n${options.join('\n')}\n}\nimport "${shipped}"\n`);
  const child = new Child(
    {
      name: 'caddy',
      file,
      args: ['run'],
      cwd: folder,
      env: {
        ...{ HOME: folder, XDG_DATA_HOME: folder },
        ...{ CARDROOM_SITE: LOOPBACK, CARDROOM_PORT: String(gatewayPort) },
      },
      readyWhen: ['certificate obtained successfully'],
    },
    reaper,
  );
  await child.ready();
  const ca = readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'), 'utf8');
  // Caddy says that it has a certificate a moment before it serves it.
  await until(() => shakesHands(port, ca), { what: 'Caddy to serve its certificate' });
  return {
    url: `https://${LOOPBACK}:${port}`,
    plainUrl: `http://${LOOPBACK}:${plainPort}`,
    ca,
    async stop() {
      await child.stop();
      await reaper.reap();
    },
  };
}
