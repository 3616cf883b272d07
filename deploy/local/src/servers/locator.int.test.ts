import { chmodSync, mkdirSync, readdirSync, readFileSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../../../../tests/support/scratch.js';
import { cached, fillCache } from '../packages/cache.js';
import { locateServers } from './locator.js';
import { nats } from './nats.js';
import type { ServerName } from './server.js';

let place: ReturnType<typeof scratch>;

beforeEach(() => {
  // Not TMPDIR, which may be closed to Postgres's user.
  place = scratch('/tmp');
});
afterEach(() => place.reaper.reap());

function make(...parts: string[]) {
  const folder = join(place.folder, ...parts);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** A program that only says its version. */
function program(folder: string, name: string, says: string) {
  writeFileSync(join(make(folder), name), `#!/bin/sh\necho '${says}'\n`, { mode: 0o755 });
}

async function locate(name: ServerName, from: string) {
  const env = {
    PATH: `${make('first')}:${make('second')}`,
    CARDROOM_SERVERS_FROM: from,
    CARDROOM_CACHE_DIR: make('cache'),
  };
  const search = { env, report: () => undefined, dockerChecks: [['info']], data: make('room') };
  return (await locateServers([name], search)).get(name);
}

test('a program that is too old is passed over', async () => {
  program('first', 'nats-server', 'nats-server: v2.9.25');
  program('second', 'nats-server', 'nats-server: v2.10.27');
  expect(await locate('nats', 'machine')).toMatchObject({ version: '2.10.27' });
});

test('a missing server gets one line on what to install', async () => {
  await expect(locate('nats', 'docker,apt,conda')).rejects.toThrow(
    /^NATS was not found\. Install nats-server 2\.10 or later, or set CARDROOM_NATS_URL\.$/,
  );
});

test('Postgres data is opened only by the major version that wrote it', async () => {
  writeFileSync(join(make('room/postgres/data'), 'PG_VERSION'), '98\n');
  // Under root, Postgres's own user has to reach the programs.
  chmodSync(place.folder, 0o755);
  program('first', 'postgres', 'postgres (PostgreSQL) 99.1');
  await expect(locate('postgres', 'machine')).rejects.toThrow('Install Postgres 98');
  program('second', 'postgres', 'postgres (PostgreSQL) 98.4');
  expect(await locate('postgres', 'machine')).toMatchObject({ version: '98.4' });
});

test('data stays with the program or the container that wrote it', async () => {
  program('first', 'nats-server', 'nats-server: v2.10.27');
  make('room/containers/postgres');
  await expect(locate('postgres', 'machine')).rejects.toThrow('Start Docker');

  program('first', 'docker', 'Server Version: 28');
  expect(await locate('postgres', 'machine')).toBe('container');
  expect(await locate('nats', 'docker,machine')).toBe('container');
  make('room/nats');
  expect(await locate('nats', 'docker,machine')).toMatchObject({ version: '2.10.27' });
});

test("the first release's NATS in the cache is not taken for the one that is fetched now", async () => {
  program(`cache/nats-apt-${process.arch}/usr/sbin`, 'nats-server', 'nats-server: v2.10.27');
  await expect(locate('nats', 'apt')).rejects.toThrow('NATS was not found');
  program(`cache/nats-2.15-apt-${process.arch}/usr/sbin`, 'nats-server', 'nats-server: v2.15.1');
  expect(await locate('nats', 'apt')).toMatchObject({ version: '2.15.1' });
});

test("NATS syncs each write, and may fill nine tenths of the disk's size, whatever is free", async () => {
  await nats.prepare({ file: 'nats-server', version: '2.15.1' }, { ...place, port: 1, password: '' });
  const config = readFileSync(join(place.folder, 'nats.conf'), 'utf8');
  const { blocks, bsize } = statfsSync(place.folder);
  expect(config).toContain('sync_interval: always');
  expect(Number(/max_file_store: (\d+)/.exec(config)?.[1]) / (blocks * bsize)).toBeCloseTo(0.9, 5);
});

test('racing fetches agree on one whole entry, and a failed one leaves nothing', async () => {
  const cache = make('cache');
  await expect(fillCache(cache, 'entry', () => Promise.reject(new Error('offline')))).rejects.toThrow(
    'offline',
  );
  expect(readdirSync(cache)).toEqual([]);

  const fill = async (folder: string) => writeFileSync(join(folder, 'program'), '');
  const roots = await Promise.all([1, 2, 3].map(() => fillCache(cache, 'entry', fill)));

  expect([...new Set(roots)]).toEqual([await cached(cache, 'entry')]);
  expect(readdirSync(roots[0]!)).toEqual(['program']);
  expect(readdirSync(cache)).toHaveLength(2);
});
