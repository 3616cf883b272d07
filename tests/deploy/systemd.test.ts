import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseEnv } from 'node:util';
import { scratch } from '../support/index.js';
import { CLI } from '../support/platform.js';
import { ROOT } from '../support/root.js';
import { findSystemdAnalyze } from '../support/systemd.js';

const UNITS = ['cardroom.service', 'cardroom-backup.service', 'cardroom-backup.timer'];

const { folder, reaper } = scratch();
afterAll(() => reaper.reap());

beforeAll(() => {
  const command = join(folder, 'node_modules/.bin/cardroom');
  mkdirSync(dirname(command), { recursive: true });
  symlinkSync(CLI, command);
});

/** What systemd says of the units, with the package in the scratch folder. It exits 0 on a line that it ignores. */
async function complaints(edit = (unit: string) => unit): Promise<string> {
  for (const name of UNITS) {
    const unit = readFileSync(join(ROOT, 'deploy/systemd', name), 'utf8');
    writeFileSync(join(folder, name), edit(unit.replaceAll('/opt/cardroom', folder)));
  }
  const { file, env } = await findSystemdAnalyze();
  const paths = UNITS.map((name) => join(folder, name));
  const { status, stderr } = spawnSync(file, ['verify', ...paths], { env, encoding: 'utf8' });
  // The machine's own units are loaded too, and their faults are not ours.
  const ours = stderr.split('\n').filter((line) => line.includes('cardroom'));
  return status === 0 ? ours.join('\n') : `Exit ${status}: ${stderr}`;
}

test('the settings that the units read keep every folder where the service may write', () => {
  const settings = parseEnv(readFileSync(join(ROOT, 'deploy/systemd/cardroom.env'), 'utf8'));
  const writable = expect.stringMatching(/^\/var\/lib\/cardroom\/\w+$/);
  expect(settings).toMatchObject({
    CARDROOM_DATA: writable,
    CARDROOM_CACHE_DIR: writable,
    CARDROOM_BACKUP_FOLDER: writable,
  });
});

// No other system has systemd.
(process.platform === 'linux' ? describe : describe.skip)('systemd-analyze verify', () => {
  test('has no complaint about the units', async () => {
    expect(await complaints()).toBe('');
  });

  test('would notice a misspelt setting', async () => {
    expect(await complaints((unit) => unit.replace('RestartSec', 'RestartSecs'))).toContain('RestartSecs');
  });
});
