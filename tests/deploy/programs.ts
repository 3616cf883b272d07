import { execFile } from 'node:child_process';
import { join } from 'node:path';
import {
  answerOf,
  cached,
  cacheFolder,
  Fetcher,
  fillCache,
  pathFolders,
  programsIn,
} from '@cardroom/launcher';
import { ROOT } from '../support/root.js';
import { report } from '../support/scratch.js';

/** Gives what it printed, and fails with its complaint. */
type Program = (...args: string[]) => Promise<string>;

/** Without the tester's own settings, which Compose would put into the file. */
const env = { PATH: process.env.PATH, HOME: process.env.HOME };

function program(file: string, ...first: string[]): Program {
  return (...args) =>
    new Promise((resolve, reject) => {
      execFile(file, [...first, ...args], { cwd: ROOT, env }, (error, stdout, stderr) =>
        error ? reject(new Error(stderr || stdout || error.message)) : resolve(stdout),
      );
    });
}

async function find(name: string, condaPackage: string): Promise<string> {
  const [onMachine] = programsIn(pathFolders(env), [name]);
  if (onMachine) return onMachine;
  const cache = cacheFolder(process.env);
  const entry = `${name}-conda-${process.arch}`;
  const kept = await cached(cache, entry);
  if (kept) return join(kept, 'usr/bin', name);
  if (programsIn(pathFolders(env), ['micromamba']).length === 0)
    throw new Error(`${name} was not found. Install it, or micromamba to fetch it with.`);

  report(`Fetching ${name} with conda into ${cache} (only this once)`);
  const fetcher = new Fetcher(process.env);
  const root = await fillCache(cache, entry, (folder, reaper) =>
    fetcher.conda(condaPackage, folder, reaper),
  ).finally(() => fetcher.close());
  return join(root, 'usr/bin', name);
}

export async function findHelm(): Promise<Program> {
  return program(await find('helm', 'kubernetes-helm'));
}

export async function findCompose(): Promise<Program> {
  return (await answerOf('docker', ['compose', 'version'], env))
    ? program('docker', 'compose')
    : program(await find('docker-compose', 'docker-compose'));
}
