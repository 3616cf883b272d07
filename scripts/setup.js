// Runs before anything is installed, so it may use only Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const readJson = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));

function fail(line) {
  console.error(`error: ${line}`);
  process.exit(1);
}

/** Runs one step of the setup. Its output is progress, which leaves stdout to the command that follows. */
export function step(file, args) {
  const { status, signal, error } = spawnSync(file, args, { cwd: ROOT, stdio: ['ignore', 2, 2] });
  if (error) fail(`Could not run ${file}: ${error.message}`);
  if (signal) process.kill(process.pid, signal);
  if (status !== 0) fail(`"${[file, ...args].join(' ')}" failed; its output is above.`);
}

function checkMachine() {
  if (process.platform === 'win32') fail('Cardroom runs on Linux and macOS. On Windows, use WSL.');
  const least = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(least, 'en', { numeric: true }) < 0) {
    fail(`Cardroom needs Node ${least} or later, and this is ${process.versions.node}.`);
  }
}

/** npm writes its own list of what it installed last of all, so a half-done install has none. */
export function isInstalled() {
  const list = 'node_modules/.package-lock.json';
  if (!existsSync(join(ROOT, list))) return false;
  const installed = readJson(list).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional, devOptional }]) =>
      !path.includes('node_modules/') ||
      (path in installed ? installed[path].version === version : optional || devOptional),
  );
}

export function install() {
  checkMachine();
  if (isInstalled()) return;
  console.error('Installing packages (a minute or two, the first time)');
  // `ci` would first delete what is there. No dependency needs its install script, and the build follows anyway.
  const verb = existsSync(join(ROOT, 'node_modules/.package-lock.json')) ? ['install', '--no-save'] : ['ci'];
  const all = ['--include=dev', '--include=optional'];
  // On Node 20 npm warns at length of packages that ask for 22. The tests run on both.
  step('npm', [...verb, ...all, '--ignore-scripts', '--no-dry-run', '--loglevel=error']);
}

export function build() {
  console.error('Building what has changed');
  step('npm', ['run', '--silent', 'build']);
}
