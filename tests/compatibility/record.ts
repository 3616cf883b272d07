// `npm run release:record [-- --replace]` keeps what package.json's version promises, and a room that it has stored.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Command } from 'commander';
import { ROOT } from '../support/root.js';
import { INTERFACES } from './interfaces/interfaces.js';
import { manualIn } from './interfaces/manual.js';
import { Release, RELEASES, VERSION } from './releases.js';
import { saveHand } from './stored/engine.js';
import { recordRoom } from './stored/record-room.js';

const command = new Command('release:record')
  .option('--replace', 'record this version again; only for one that has not been published')
  .parse();

const folder = join(RELEASES, VERSION);
if (existsSync(folder) && !command.opts().replace)
  command.error(
    `error: ${VERSION} is recorded already. Raise the version, or add "-- --replace" if it was never published.`,
  );

const draft = new Release(join(RELEASES, 'unfinished'));
const discardDraft = () => rmSync(draft.folder, { recursive: true, force: true });
discardDraft();
mkdirSync(draft.folder, { recursive: true });
try {
  for (const [name, { describe }] of Object.entries(INTERFACES)) draft.write(name, await describe());
  draft.write('manual', manualIn(ROOT));
  draft.write('engine', saveHand());
  await recordRoom(draft);
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft.folder, folder);
} finally {
  discardDraft();
}
console.log(`Recorded ${VERSION}. Commit ${relative(process.cwd(), folder)}.`);
