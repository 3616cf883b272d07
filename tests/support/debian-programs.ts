import { join } from 'node:path';
import {
  cached,
  cacheFolder,
  Fetcher,
  fillCache,
  hasApt,
  LaunchError,
  pathFolders,
  programsIn,
} from '@cardroom/launcher';
import { report } from './scratch.js';

type Apt = Awaited<ReturnType<Fetcher['apt']>>;

interface Wanted<Name extends string> {
  title: string;
  names: Name[];
  /** Unpacks the packages that put the programs in `usr/bin`. */
  unpack: (apt: Apt, root: string) => Promise<void>;
}

/** Each program's path, and the folder that they were unpacked into unless they are the machine's own. */
type Found<Name extends string> = Record<Name, string> & { root?: string };

/** The machine's own programs, else Debian's, unpacked into the cache. */
export async function findDebianPrograms<Name extends string>(
  { title, names, unpack }: Wanted<Name>,
  env: NodeJS.ProcessEnv,
): Promise<Found<Name>> {
  const allIn = (folders: string[], root?: string) => {
    const paths = names.map((name) => [name, programsIn(folders, [name])[0]]);
    return paths.every(([, path]) => path)
      ? ({ ...Object.fromEntries(paths), root } as Found<Name>)
      : undefined;
  };
  const under = (root: string) => allIn([join(root, 'usr/bin')], root);

  const cache = cacheFolder(env);
  const entry = `${title.toLowerCase()}-apt-${process.arch}`;
  const kept = await cached(cache, entry);
  const found = allIn(pathFolders(env)) ?? (kept && under(kept));
  if (found) return found;
  const advice = `${title} was not found. Install it, and put ${names.join(' and ')} on the PATH`;
  if (!hasApt(env)) throw new LaunchError(`${advice}.`);

  report(`Fetching ${title} with apt into ${cache} (only this once)`);
  const fetcher = new Fetcher(env);
  try {
    return under(await fillCache(cache, entry, async (root) => unpack(await fetcher.apt(), root)))!;
  } catch (error) {
    throw new LaunchError(`${advice} (${(error as Error).message}).`);
  } finally {
    await fetcher.close();
  }
}
