import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Session } from '@cardroom/client';
import { SavedSessions } from './saved-sessions.js';

const ROOM = 'http://localhost:3000';
const session = (name: string): Session => ({
  player: { id: 'p1', name, isBot: false },
  kind: 'guest',
  roles: ['player'],
  token: 't',
  refreshToken: 'r',
  expiresAt: 1,
});

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'cardroom-test-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const savedAt = (url: string, cannotSave = jest.fn()) =>
  new SavedSessions(url, { XDG_STATE_HOME: folder }, cannotSave);
const files = () =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.json'));

test('each name at each room has a private file of its own', () => {
  for (const name of ['Ann', '../Bob']) savedAt(ROOM).storeFor(name).save(session(name));
  expect(savedAt(`${ROOM}/`).storeFor('ANN').load()).toEqual(session('Ann'));
  expect(savedAt('http://localhost:3001').storeFor('Ann').load()).toBeNull();
  expect(files().map((path) => [path.split('/').length, statSync(join(folder, path)).mode & 0o777])).toEqual([
    [3, 0o600],
    [3, 0o600],
  ]);
});

test.each(['', 'null', '{"token":', '{"token":"t"}', '\xff\xfe'])(
  'a file that holds %j is no session',
  (text) => {
    savedAt(ROOM).storeFor('Ann').save(session('Ann'));
    expect(savedAt(ROOM).latestName()).toBe('Ann');
    writeFileSync(join(folder, files()[0]!), text);
    expect([savedAt(ROOM).latestName(), savedAt(ROOM).storeFor('Ann').load()]).toEqual([undefined, null]);
  },
);

test('where nothing can be written, the player is told once and plays on', () => {
  writeFileSync(join(folder, 'cardroom'), '');
  const cannotSave = jest.fn();
  const store = savedAt(ROOM, cannotSave).storeFor('Ann');
  for (const name of ['Ann', 'ann']) store.save(session(name));
  expect(store.load()).toEqual(session('ann'));
  expect(cannotSave).toHaveBeenCalledTimes(1);
});
