import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SERVICE_NAMES } from '@cardroom/launcher';
import { Guest } from '../e2e/fixtures/room.js';
import { scratch, until } from '../support/index.js';
import type { Image } from './image.js';
import { dealInProduction, freshSecrets } from './play.js';
import { findCompose } from './programs.js';
import { type Container, Rehearsal } from './rehearsal.js';
import { oldRoomSecrets, playOn, writeOldRoom } from './upgrade.js';

interface Service {
  command?: string[];
  environment: Record<string, string>;
  healthcheck: { test: string[] };
  ports?: { host_ip?: string }[];
  volumes?: { type: string; source: string; target: string; read_only?: boolean }[];
}
type Services = Record<string, Service>;

/** `docker compose config`, with this text as its `.env`. */
async function configured(settings: string): Promise<Services> {
  const { folder, reaper } = scratch();
  writeFileSync(join(folder, '.env'), settings);
  const compose = await findCompose();
  const args = ['--file', 'deploy/compose.yaml', '--env-file', join(folder, '.env'), '--profile', 'tools'];
  return JSON.parse(await compose(...args, 'config', '--format', 'json').finally(() => reaper.reap()))
    .services;
}

const containerOf = ({ command, environment }: Service, ...args: string[]): Container => ({
  args: args.length > 0 ? args : command,
  env: environment,
});

const mountsOf = ({ volumes = [] }: Service) => volumes.filter(({ type }) => type === 'bind');

export function composeChecks(image: () => Promise<Image>): void {
  let rehearsal: Rehearsal | undefined;
  const guests: Guest[] = [];
  afterEach(async () => {
    for (const guest of guests.splice(0)) guest.close();
    await rehearsal?.stop();
  });

  async function startServers({ nats, postgres, redis }: Services): Promise<Rehearsal> {
    const host = (rehearsal = new Rehearsal(await image()));
    const files = mountsOf(nats!).map(({ source, target }) => [
      basename(target),
      readFileSync(source, 'utf8'),
    ]);
    host.emptyVolume('archive');
    await host.nats('nats', Object.fromEntries(files), containerOf(nats!));
    await host.server('postgres', 'postgres:5432', postgres!.environment.POSTGRES_PASSWORD!);
    await host.server('redis', 'redis:6379', redis!.environment.REDISCLI_AUTH!);
    return host;
  }

  async function up(services: Services, runningServers?: Rehearsal) {
    const host = runningServers ?? (await startServers(services));
    await host.succeed(containerOf(services.migrate!));
    const running = await Promise.all(
      SERVICE_NAMES.map((name) => host.start(containerOf(services[name]!), `${name}:3000`)),
    );
    await host.answers('gateway:3000', '/health');
    return { host, running, url: running[SERVICE_NAMES.indexOf('gateway')]!.url };
  }

  test('every mounted file exists, and nothing is published beyond loopback', async () => {
    const services = Object.values(await configured(''));
    expect(services.flatMap(mountsOf).filter(({ source }) => !existsSync(source))).toEqual([]);
    expect(services.flatMap(({ ports = [] }) => ports.map(({ host_ip }) => host_ip))).toEqual(
      Array(3).fill('127.0.0.1'),
    );
  });

  test('the services only read the archive, the gateway and bots have none of it, and no service has the passphrase', async () => {
    const services = await configured(
      [
        'CARDROOM_ARCHIVE_SECRET_KEY=hush-writer',
        'CARDROOM_ARCHIVE_READER_SECRET_KEY=hush-reader',
        'CARDROOM_BACKUP_PASSPHRASE=hush-passphrase',
      ].join('\n'),
    );
    const rights = Object.entries(services).flatMap(([name, { environment = {}, volumes = [] }]) => {
      const mount = volumes.find(({ source }) => source === 'archive');
      const secrets = Object.values(environment).filter((value) => value.startsWith('hush'));
      const held = [...(mount ? [mount.read_only ? 'reads' : 'writes'] : []), ...secrets];
      return held.length > 0 ? [[name, held]] : [];
    });
    const [reader, writer] = [
      ['reads', 'hush-reader'],
      ['writes', 'hush-writer'],
    ];
    expect(Object.fromEntries(rights)).toEqual({
      ...{ wallet: reader, table: reader, seating: reader, casino: reader, migrate: writer },
      ...{ upkeep: [...writer, 'hush-passphrase'], operator: [...writer, 'hush-passphrase'] },
    });
  });

  test('fresh secrets make it production, and leave no default behind', async () => {
    const services = await configured((await freshSecrets()).text);
    expect(JSON.stringify(services)).not.toMatch(/demo/);
  });

  test.each([...SERVICE_NAMES, 'migrate'])(
    'in production mode %s refuses the default secrets',
    async (name) => {
      const services = await configured('CARDROOM_MODE=production');
      const { end, output } = await (rehearsal = new Rehearsal(await image())).run(
        containerOf(services[name]!),
      );
      expect(end).toBe(name === 'migrate' ? 'exit code 1' : 'exit code 78');
      expect(output).toContain('has a default or guessable secret');
      expect(output).not.toContain('insecure');
    },
  );

  test('with no settings it is a demo, whose pages are served and whose bots open their tables', async () => {
    const services = await configured('');
    const { host, url } = await up(services);
    const { lines } = await host.start(containerOf(services.bots!));
    await until(() => lines.some((line) => line.includes('The demo tables are open')));
    expect(await (await fetch(url)).text()).toContain('<div id="root">');
  });

  test('in production a hand is played, an operator reconciles and backs up, and all stops in order', async () => {
    const services = await configured(`${(await freshSecrets()).text}CARDROOM_ARCHIVE_KEEP_SECONDS=0`);
    const { host, running, url } = await up(services);
    const operator = (...args: string[]) => host.succeed(containerOf(services.operator!, ...args));
    const isHealthy = async (name: string) => {
      const { end } = await host.run(
        { command: services[name]!.healthcheck.test.slice(1), env: {} },
        `${name}:3000`,
      );
      return end === 'exit code 0';
    };
    expect(await host.succeed(containerOf(services.bots!))).toBe('');
    for (const name of SERVICE_NAMES) await until(() => isHealthy(name));

    const game = await dealInProduction(url, await operator('token', '--role', 'admin'), guests);
    expect((await game.finish()).result?.winners).not.toEqual([]);
    expect(await operator('reconcile')).toContain('The books balance');
    expect(await operator('backup', '--external')).toContain('Backed up the room');
    expect(await host.succeed(containerOf(services.migrate!))).toContain('Up to date');

    await host.query(
      containerOf(services.operator!),
      `with forgotten as (delete from gateway.upkeep_runs) update gateway.upkeep_jobs set since = now() - interval '3 days'`,
    );
    const upkeep = await host.start(containerOf(services.upkeep!));
    await until(() => upkeep.lines.some((line) => /The backup (is done|failed)/.test(line)));
    expect(upkeep.lines.join('\n')).toMatch(/The archive is done.*The backup is done/s);
    await upkeep.child.stop();
    expect(await upkeep.child.ended).toBe('exit code 0');

    for (const { child, metricsUrl } of running.toReversed()) {
      expect(await (await fetch(metricsUrl)).text()).toMatch(/cardroom_store_limit_bytes.* 1000000000000\n/);
      await child.stop();
      expect(await child.ended).toBe('exit code 0');
    }
    expect(await isHealthy('gateway')).toBe(false);
  });

  test('servers that release 0.1.0 wrote are backed up and upgraded, and their games go on', async () => {
    const secrets = Object.entries(await oldRoomSecrets());
    const services = await configured(secrets.map(([name, value]) => `${name}=${value}\n`).join(''));
    const host = await startServers(services);
    const operator = (...args: string[]) => host.succeed(containerOf(services.operator!, ...args));
    await writeOldRoom(host, containerOf(services.operator!));

    expect(await operator('backup', '--external', 'before-upgrade')).toContain('can both restore');
    const { url } = await up(services, host);
    await playOn(url, await operator('token', '--role', 'admin'));
    expect(await operator('reconcile')).toContain('The books balance');
  });
}
