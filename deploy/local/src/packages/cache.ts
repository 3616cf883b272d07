import { existsSync, lstatSync, rmSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, realpath, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { codeOf } from '../launch-error.js';
import { Reaper } from '../processes/reaper.js';

export function cacheFolder(env: NodeJS.ProcessEnv): string {
  if (env.CARDROOM_CACHE_DIR) return resolve(env.CARDROOM_CACHE_DIR);
  return join(env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'cardroom');
}

/** The folder of a finished entry, if there is one. */
export async function cached(cache: string, name: string): Promise<string | undefined> {
  const link = join(cache, name);
  return existsSync(link) ? realpath(link) : undefined;
}

/**
 * Fills a new folder and only then links it under its name, so nobody sees half an entry and no lock is needed. Of two
 * racing fetches the first to finish is kept. It links and does not rename, because conda's folders cannot move.
 */
export async function fillCache(
  cache: string,
  name: string,
  fill: (folder: string, reaper: Reaper) => Promise<void>,
): Promise<string> {
  await mkdir(cache, { recursive: true });
  const link = join(cache, name);
  // The link dangles if someone has deleted its folder.
  if (lstatSync(link, { throwIfNoEntry: false }) && !existsSync(link)) rmSync(link, { force: true });
  const folder = await mkdtemp(`${link}.`);
  const reaper = new Reaper(folder);
  try {
    await chmod(folder, 0o755);
    await fill(folder, reaper);
    await symlink(basename(folder), link);
    await reaper.dismiss();
  } catch (error) {
    await reaper.reap();
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  return realpath(link);
}
