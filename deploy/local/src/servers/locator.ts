import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LaunchError, messageOf, type Report } from '../launch-error.js';
import { hasApt } from '../packages/apt.js';
import { cached, cacheFolder, fillCache } from '../packages/cache.js';
import { Fetcher } from '../packages/fetcher.js';
import { answerOf, onPath, pathFolders, programsIn } from '../processes/programs.js';
import type { Reaper } from '../processes/reaper.js';
import { servers } from './catalogue.js';
import { programEnv } from './program-env.js';
import { isAtLeast, type Program, type Server, type ServerName } from './server.js';

const SYSTEM_CACHE = '/var/cache/cardroom';

export const WAYS = ['machine', 'docker', 'apt', 'conda'] as const;
type Way = (typeof WAYS)[number];

type Source = Program | 'container';

interface Search {
  readonly env: NodeJS.ProcessEnv;
  readonly report: Report;
  /** `docker` commands that all succeed only if the caller can use containers. */
  readonly dockerChecks: readonly (readonly string[])[];
  /** The data folder. A server that has data there must come from somewhere that can read it. */
  readonly data?: string;
}

/** Finds each server: on the machine, else in a container, else fetched into the cache. */
export async function locateServers(
  names: readonly ServerName[],
  search: Search,
): Promise<Map<ServerName, Source>> {
  const locator = new Locator(search);
  const sources = new Map<ServerName, Source>();
  try {
    for (const name of names) sources.set(name, await locator.locate(name));
  } finally {
    await locator.fetcher.close();
  }
  return sources;
}

export function containerFolder(data: string, name: ServerName): string {
  return join(data, 'containers', name);
}

function allowedWays(env: NodeJS.ProcessEnv): readonly Way[] {
  if (!env.CARDROOM_SERVERS_FROM) return WAYS;
  return env.CARDROOM_SERVERS_FROM.split(',').map((word) => {
    const way = WAYS.find((known) => known === word.trim());
    if (way) return way;
    throw new LaunchError(
      `CARDROOM_SERVERS_FROM has ${JSON.stringify(word)}. It takes a list of ${WAYS.join(', ')}.`,
    );
  });
}

interface Wanted {
  readonly name: ServerName;
  readonly server: Server;
  readonly major: string | undefined;
  /** Why each way that was tried did not serve. */
  readonly faults: string[];
}

class Locator {
  readonly fetcher: Fetcher;
  private readonly ways: readonly Way[];
  private docker: Promise<boolean> | undefined;

  constructor(private readonly search: Search) {
    this.ways = allowedWays(search.env);
    this.fetcher = new Fetcher(search.env);
  }

  async locate(name: ServerName): Promise<Source> {
    const { data } = this.search;
    const server = servers[name];
    // Changing between a program and a container would open an empty room beside the real one.
    const keepsData = data !== undefined && name !== 'redis';
    if (keepsData && existsSync(containerFolder(data, name))) {
      if (await this.dockerAnswers()) return 'container';
      throw new LaunchError(
        `${server.title} keeps its data in ${data} through Docker, which does not answer. Start Docker.`,
      );
    }
    const hasData = keepsData && existsSync(join(data, name));
    const major = hasData ? server.majorVersionFor?.(join(data, name)) : undefined;
    const wanted: Wanted = { name, server, major, faults: [] };
    for (const way of this.ways) {
      if (way === 'docker' && hasData) continue;
      const source = await this.tryWay(way, wanted);
      if (source) return source;
    }
    const what = major ? `${server.title} ${major}, which wrote the data` : server.installHint;
    const why = wanted.faults.length > 0 ? ` (${wanted.faults.join('; ')})` : '';
    throw new LaunchError(
      `${server.title} was not found. Install ${what}, or set ${server.urlSetting}${why}.`,
    );
  }

  private async tryWay(way: Way, wanted: Wanted): Promise<Source | undefined> {
    const { env } = this.search;
    const { server } = wanted;
    const { condaPackage } = server;
    switch (way) {
      case 'machine':
        return usableProgram([...pathFolders(env), ...server.programFolders('/')], wanted);
      case 'docker':
        return (await this.dockerAnswers()) ? 'container' : undefined;
      case 'apt':
        return this.fromCache(way, wanted, hasApt(env) ? server.aptRecipes(this.fetcher) : []);
      case 'conda':
        return this.fromCache(
          way,
          wanted,
          condaPackage && onPath('micromamba', env)
            ? [(root, reaper) => this.fetcher.conda(condaPackage, root, reaper)]
            : [],
        );
    }
  }

  private async fromCache(
    way: Way,
    wanted: Wanted,
    recipes: ((root: string, reaper: Reaper) => Promise<void>)[],
  ): Promise<Program | undefined> {
    const { name, server } = wanted;
    const cache = await this.cacheFor(way, server);
    const entry = `${server.cacheName ?? name}-${way}-${process.arch}`;
    const inside = (root: string, want: Wanted): Promise<Program | undefined> =>
      usableProgram(server.programFolders(root), want, root);

    const kept = await cached(cache, entry);
    if (kept !== undefined) return inside(kept, wanted);
    if (recipes.length > 0)
      this.search.report(`Fetching ${server.title} with ${way} into ${cache} (only this once)`);
    let fault: string | undefined;
    for (const recipe of recipes) {
      try {
        const root = await fillCache(cache, entry, async (folder, reaper) => {
          await recipe(folder, reaper);
          if (!(await inside(folder, { ...wanted, major: undefined, faults: [] }))) {
            throw new LaunchError(`${way}'s build is too old or does not run here`);
          }
        });
        return await inside(root, wanted);
      } catch (error) {
        fault ??= messageOf(error);
      }
    }
    if (fault !== undefined) wanted.faults.push(fault);
    return undefined;
  }

  /** A conda build works only where it was put, so it cannot be lent from a cache that its user cannot enter. */
  private async cacheFor(way: Way, server: Server): Promise<string> {
    const cache = cacheFolder(this.search.env);
    if (way !== 'conda' || !server.canReach) return cache;
    let nearest = cache;
    while (!existsSync(nearest)) nearest = dirname(nearest);
    return (await server.canReach(nearest)) ? cache : SYSTEM_CACHE;
  }

  private dockerAnswers(): Promise<boolean> {
    const { env, dockerChecks } = this.search;
    return (this.docker ??= Promise.all(dockerChecks.map((args) => answerOf('docker', [...args], env))).then(
      (answers) => answers.every((answer) => answer !== undefined),
    ));
  }
}

async function usableProgram(
  folders: string[],
  { server, major, faults }: Wanted,
  root?: string,
): Promise<Program | undefined> {
  for (const file of new Set(programsIn(folders, server.programNames))) {
    const version = /\d+(\.\d+)+/.exec(
      (await answerOf(file, ['--version'], programEnv({ root }))) ?? '',
    )?.[0];
    if (version === undefined) faults.push(`${file} does not run`);
    else if (root === undefined && (await server.canReach?.(file)) === false)
      faults.push(`only root can reach ${file}`);
    else if (major ? version.startsWith(`${major}.`) : isAtLeast(version, server.versionMin))
      return { file, version, root };
    else faults.push(`${file} is ${version}`);
  }
  return undefined;
}
