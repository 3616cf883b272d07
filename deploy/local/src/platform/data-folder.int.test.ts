import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../../../../tests/support/scratch.js';
import { identify, isRunning } from '../processes/identity.js';
import { guardMode, modeOf, openDataFolder } from './data-folder.js';
import { LogFile } from './log-file.js';
import { claimFolder, writeRecord } from './run-record.js';
import { ensureSecrets } from './secrets.js';

let place: ReturnType<typeof scratch>;
let data: string;

beforeEach(() => {
  place = scratch();
  data = join(place.folder, 'room');
  openDataFolder(data);
});
afterEach(() => place.reaper.reap());

function sleeper() {
  const pid = spawn('sleep', ['100'], { detached: true, stdio: 'ignore' }).pid!;
  place.reaper.watch(pid);
  return identify(pid)!;
}

describe('secrets', () => {
  test('are made once, for the owner alone', () => {
    expect(ensureSecrets(data, {})).toEqual(ensureSecrets(data, {}));
    expect(statSync(join(data, 'secrets.json')).mode & 0o777).toBe(0o600);
  });

  test('from the environment are used and not stored', () => {
    expect(ensureSecrets(data, { CARDROOM_TOKEN_SECRET: 'mine' }).CARDROOM_TOKEN_SECRET).toBe('mine');
    expect(ensureSecrets(data, {}).CARDROOM_TOKEN_SECRET).not.toBe('mine');
  });

  test('are never made anew for data that the old ones sealed', () => {
    ensureSecrets(data, {});
    mkdirSync(join(data, 'nats'));
    writeFileSync(join(data, 'secrets.json'), '{"CARDROOM_');
    expect(() => ensureSecrets(data, {})).toThrow('is damaged');
    rmSync(join(data, 'secrets.json'));
    expect(() => ensureSecrets(data, {})).toThrow('is missing');
  });
});

test('a production room refuses demo mode', () => {
  guardMode(data, 'production');
  mkdirSync(join(data, 'postgres'));
  guardMode(data, 'production');
  expect(() => guardMode(data, 'demo')).toThrow('Add --production');
});

test.each(['postgres', 'logs/gateway.log'])(
  'a demo room with %s refuses production mode, and stays a demo',
  (part) => {
    guardMode(data, 'demo');
    writeFileSync(join(data, part), '');
    expect(() => guardMode(data, 'production')).toThrow('--production --data NEW_FOLDER');
    expect(modeOf(data)).toBe('demo');
  },
);

test('a log keeps its newest lines in two bounded files', () => {
  const file = join(data, 'logs/table.log');
  const log = new LogFile(file, 8);
  for (const line of ['one', 'two', 'six', 'ten', 'ace']) log.write(line);
  log.close();
  expect(readdirSync(join(data, 'logs'))).toHaveLength(2);
  expect([`${file}.1`, file].map((each) => readFileSync(each, 'utf8'))).toEqual(['six\nten\n', 'ace\n']);
});

describe('a claim on the folder', () => {
  test('is refused while another launcher lives', async () => {
    writeRecord(data, { launcher: sleeper(), state: 'starting', processes: [] });
    await expect(claimFolder(data)).rejects.toThrow('already running');
    expect(existsSync(join(data, `run/${process.pid}.json`))).toBe(false);
  });

  test("ends a dead launcher's processes, and spares those that only reuse a pid", async () => {
    const [leftover, stranger] = [sleeper(), sleeper()];
    const reused = { pid: stranger.pid, began: 'before the reboot' };
    const processes = [leftover, reused].map((each) => ({ ...each, name: 'nats', port: 1, restarts: 0 }));
    writeRecord(data, { launcher: reused, state: 'running', processes });

    await claimFolder(data);

    expect([leftover, stranger].map(isRunning)).toEqual([false, true]);
  });
});
