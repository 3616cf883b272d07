import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { mkdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { LOOPBACK } from '../ports.js';
import { type Command, OPEN_FOLDER, run } from '../processes/child.js';
import { programOf } from '../processes/identity.js';
import { entriesOf } from '../processes/programs.js';
import { canReach, postgresUser, type User, withinReach } from './postgres-user.js';
import { programEnv } from './program-env.js';
import type { Placement, Program, Server } from './server.js';

/** The name of both the role and its database. */
export const POSTGRES_OWNER = 'cardroom';

export const postgres: Server = {
  title: 'Postgres',
  urlSetting: 'CARDROOM_POSTGRES_URL',
  urlSchemes: ['postgres', 'postgresql'],
  defaultPort: 5432,
  programNames: ['postgres'],
  versionMin: '14',
  condaPackage: 'postgresql',
  installHint: 'PostgreSQL 14 or later',
  // Both phrases are needed, since the container image first runs a server that does not listen.
  readyWhen: ['listening on IPv4', 'ready to accept connections'],

  programFolders: (root) =>
    [
      ...entriesOf(join(root, 'usr/lib/postgresql'), /^\d+$/),
      ...entriesOf(join(root, 'usr'), /^pgsql-\d+$/),
      ...entriesOf(join(root, 'opt/homebrew/opt'), /^postgresql/),
      ...entriesOf(join(root, 'usr/local/opt'), /^postgresql/),
      join(root, 'usr'),
    ].map((prefix) => join(prefix, 'bin')),

  majorVersionFor(folder) {
    const file = join(folder, 'data/PG_VERSION');
    return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
  },

  async canReach(path) {
    const user = await postgresUser();
    return !user || canReach(user, path);
  },

  aptRecipes: (fetcher) => [
    async (root) => {
      const apt = await fetcher.apt();
      const name = await apt.dependencyOf('postgresql', /^postgresql-\d+$/);
      await apt.unpack([name, ...(await apt.missingLibraries([name]))], root);
    },
  ],

  url: ({ port, password }) =>
    `postgres://${POSTGRES_OWNER}:${password}@${LOOPBACK}:${port}/${POSTGRES_OWNER}`,

  async prepare(found, place) {
    const user = await postgresUser();
    const real = { ...found, file: realpathSync(found.file) };
    const cluster = new Cluster(user ? await withinReach(real, user, place.reaper) : real, place, user);
    await cluster.open();
    return cluster.serve();
  },
};

/** One folder of Postgres data. */
class Cluster {
  /** The folder as Postgres names it. Another user reaches it by a descriptor, so no parent need be opened up. */
  private readonly seen: string;

  constructor(
    private readonly program: Program,
    private readonly place: Placement,
    private readonly user: User | undefined,
  ) {
    this.seen = user ? OPEN_FOLDER : place.folder;
  }

  async open(): Promise<void> {
    const { folder } = this.place;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    if (!existsSync(join(folder, 'data'))) return this.create();
    if ((await stat(join(folder, 'data'))).uid !== this.user?.uid) await this.handOver();
    // Postgres takes any process with its old pid for a rival server: its own zombie, or another program after a power cut.
    const lock = join(folder, 'data/postmaster.pid');
    if (existsSync(lock) && programOf(parseInt(readFileSync(lock, 'utf8'), 10)) !== 'postgres')
      await rm(lock);
  }

  serve(): Command {
    const settings = {
      listen_addresses: LOOPBACK,
      port: this.place.port,
      unix_socket_directories: '',
      max_connections: 200,
      jit: 'off',
      log_checkpoints: 'off',
    };
    const flags = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
    return {
      ...this.command('postgres', ['-D', `${this.seen}/data`, ...flags]),
      readyWhen: postgres.readyWhen,
      // On SIGTERM it would wait for every client to leave.
      stopSignal: 'SIGINT',
    };
  }

  /** Works under another name until it is done, so that an interrupted first start leaves nothing in the way. */
  private async create(): Promise<void> {
    const { folder, password, reaper, throwaway } = this.place;
    const draft = ['-D', `${this.seen}/draft`];
    await rm(join(folder, 'draft'), { recursive: true, force: true });
    await writeFile(join(folder, 'password'), password, { mode: 0o600 });
    await this.handOver();
    const login = [
      '--username',
      POSTGRES_OWNER,
      '--pwfile',
      `${this.seen}/password`,
      '--auth',
      'scram-sha-256',
    ];
    await run(
      this.command('initdb', [...draft, ...login, '--encoding', 'UTF8', '--no-locale', '--no-sync']),
      reaper,
    );
    const single = this.command('postgres', [
      '--single',
      '-F',
      ...draft,
      '-c',
      'exit_on_error=on',
      'postgres',
    ]);
    await run({ ...single, input: `CREATE DATABASE ${POSTGRES_OWNER}\n` }, reaper);
    if (!throwaway) await run(this.command('initdb', [...draft, '--sync-only']), reaper);
    await rm(join(folder, 'password'));
    await rename(join(folder, 'draft'), join(folder, 'data'));
  }

  private async handOver(): Promise<void> {
    if (!this.user) return;
    const args = ['-R', `${this.user.uid}:${this.user.gid}`, this.place.folder];
    await run({ name: 'chown', file: 'chown', args, env: process.env }, this.place.reaper);
  }

  private command(name: string, args: string[]): Command {
    return {
      name,
      file: join(dirname(this.program.file), name),
      args,
      cwd: '/',
      env: programEnv(this.program),
      ...(this.user && { user: this.user, openFolder: this.place.folder }),
    };
  }
}
