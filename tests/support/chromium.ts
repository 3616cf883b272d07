import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  answerOf,
  cached,
  cacheFolder,
  Fetcher,
  fillCache,
  hasApt,
  LaunchError,
  libraryPath,
  pathFolders,
  programsIn,
} from '@cardroom/launcher';
import { report } from './scratch.js';

/** Chromium without its windows and toolbars, which the whole browser builds for each visitor even when headless. */
const SHELL = 'chromium-headless-shell';
const NAMES = [
  SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'Chromium',
  'Google Chrome',
];
const MAC_FOLDERS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS`);
const PACKAGES = [SHELL, 'chromium-common'];
const FONTS = ['fonts-dejavu-core', 'fonts-liberation'];
const ADVICE = 'Install Chromium or Chrome, or name its program in CARDROOM_CHROMIUM';

/** A browser for Playwright's `executablePath`: the setting, else the machine's, else one unpacked into the cache. */
export async function findChromium(env = process.env): Promise<string> {
  const runs = async (file: string) => (await answerOf(file, ['--version'], env)) !== undefined;
  if (env.CARDROOM_CHROMIUM) {
    if (await runs(env.CARDROOM_CHROMIUM)) return env.CARDROOM_CHROMIUM;
    throw new LaunchError(`CARDROOM_CHROMIUM names ${env.CARDROOM_CHROMIUM}, which does not run.`);
  }
  for (const file of programsIn([...pathFolders(env), ...MAC_FOLDERS], NAMES))
    if (await runs(file)) return file;

  const cache = cacheFolder(env);
  const entry = `${SHELL}-apt-${process.arch}`;
  const kept = await cached(cache, entry);
  if (kept) return join(kept, 'chromium');
  if (!hasApt(env)) throw new LaunchError(`Chromium was not found. ${ADVICE}.`);

  report(`Fetching Chromium with apt into ${cache} (only this once)`);
  const fetcher = new Fetcher(env);
  try {
    const root = await fillCache(cache, entry, async (folder) => {
      const apt = await fetcher.apt();
      await apt.unpack([...PACKAGES, ...FONTS, ...(await apt.missingLibraries(PACKAGES))], folder);
      await writeStarter(folder);
      if (!(await runs(join(folder, 'chromium')))) throw new Error("apt's build does not run here");
    });
    return join(root, 'chromium');
  } catch (error) {
    throw new LaunchError(`Chromium was not found. ${ADVICE} (${(error as Error).message}).`);
  } finally {
    await fetcher.close();
  }
}

/** Debian's own start script looks for the libraries and fonts where an install would have put them. */
async function writeStarter(root: string): Promise<void> {
  const generics = { 'sans-serif': 'DejaVu Sans', serif: 'DejaVu Serif', monospace: 'DejaVu Sans Mono' };
  const aliases = Object.entries(generics).map(
    ([generic, font]) =>
      `<alias><family>${generic}</family><prefer><family>${font}</family></prefer></alias>`,
  );
  const folders = '<dir prefix="relative">usr/share/fonts</dir><cachedir prefix="xdg">fontconfig</cachedir>';
  await writeFile(join(root, 'fonts.conf'), `<fontconfig>${folders}${aliases.join('')}</fontconfig>\n`);
  const script = [
    '#!/bin/sh',
    'root=$(dirname "$0")',
    `export LD_LIBRARY_PATH="${libraryPath(root).replaceAll(root, () => '$root')}"`,
    'export FONTCONFIG_FILE="$root/fonts.conf"',
    `exec "$root/usr/lib/chromium/${SHELL}" "$@"`,
  ];
  await writeFile(join(root, 'chromium'), `${script.join('\n')}\n`, { mode: 0o755 });
}
