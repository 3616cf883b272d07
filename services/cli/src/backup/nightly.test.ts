import { hash, randomBytes } from 'node:crypto';
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { link, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { SegmentEntry } from '@cardroom/contracts';
import { fetchSegment, segmentKeyOf } from '@cardroom/event-log';
import type { RoomKeys } from '@cardroom/launcher';
import {
  keepIn,
  nightlyFolderIn,
  passphraseIn,
  rememberSettings,
  withRoomSettings,
} from './backup-settings.js';
import { files } from './manifest.js';
import { NightlyFolder } from './nightly-folder.js';
import { addNightly } from './nightly.js';
import { NIGHTS_PER_ROUND, saveSegments } from './save-segments.js';
import { StoredFiles, sumOf } from './stored-files.js';

jest.mock('node:fs/promises', () => {
  const real = jest.requireActual<typeof import('node:fs/promises')>('node:fs/promises');
  return { ...real, link: jest.fn(real.link), statfs: jest.fn(real.statfs) };
});

const SHARD = 'table_0';
const NO_PROGRESS = { step: () => undefined, advance: () => undefined, say: () => undefined };

let folder: string;
let entries: SegmentEntry[];
let bucket: Map<string, Buffer>;
let fetched: number;
let day: number;

beforeEach(() => {
  [folder, entries, bucket, day] = [mkdtempSync(join(tmpdir(), 'cardroom-test-')), [], new Map(), 0];
});
afterEach(() => rmSync(folder, { recursive: true }));

function archive(count: number): void {
  for (let each = 0; each < count; each++) {
    const [bytes, after] = [randomBytes(100), entries.length];
    const entry = {
      after,
      upTo: after + 1,
      commits: 1,
      sha256: hash('sha256', bytes),
      size: 100,
      changedIds: [],
    };
    entries.push(entry);
    bucket.set(segmentKeyOf(SHARD, entry), bytes);
  }
}

const partOf = (index: number): string => files.segment(segmentKeyOf(SHARD, entries[index]!));

async function night({
  keep = 3,
  passphrase = undefined as string | undefined,
  dealerKeys = 'a:one',
  restores = 0,
  time = new Date(Date.UTC(2030, 0, ++day)),
} = {}) {
  const nightly = new NightlyFolder(folder, { CARDROOM_DEALER_KEYS: dealerKeys } as RoomKeys, restores);
  const get = (key: string) => Promise.resolve(bucket.get(key));
  const fetch = (entry: SegmentEntry) => (fetched++, fetchSegment({ get }, SHARD, entry));
  fetched = 0;
  const reported = await addNightly(
    nightly,
    { keep, passphrase },
    async (draft, basis) => {
      await draft.write(files.keys, [`night ${day}`]);
      const segments = await saveSegments([{ shard: SHARD, entries, fetch }], draft, basis, NO_PROGRESS);
      return {
        format: 2,
        takenAt: '',
        drained: true,
        pausedMs: 0,
        writtenBytes: 0,
        isEncrypted: false,
        segments,
      };
    },
    time,
  );
  return { ...reported, path: nightly.latest! };
}

async function expectWhole(path: string, passphrase?: string): Promise<void> {
  const stored = await StoredFiles.open(path, passphrase);
  for (const [key, bytes] of bucket) {
    await stored.check(files.segment(key));
    expect(await buffer(stored.read(files.segment(key)))).toEqual(bytes);
  }
}

describe('segments', () => {
  test('only the new ones are copied, also after a passphrase is set, changed or dropped', async () => {
    archive(2);
    for (const passphrase of [undefined, 'first', 'second', undefined]) {
      await night({ passphrase });
      expect(fetched).toBe(entries.length);
      archive(1);
      const { path } = await night({ passphrase });
      expect(fetched).toBe(1);
      await expectWhole(path, passphrase);
    }
  });

  test('a passphrase that has gone from the settings is warned of', async () => {
    await night({ passphrase: 'first' });
    expect((await night()).warnings).toEqual([expect.stringContaining('this one is not')]);
  });

  test('they are copied from the backup before where there are no hard links, and checked', async () => {
    archive(2);
    const first = await night();
    writeFileSync(join(first.path, partOf(1)), 'rot');
    const refusal = Object.assign(new Error('no links'), { code: 'EPERM' });
    jest.mocked(link).mockRejectedValueOnce(refusal).mockRejectedValueOnce(refusal);
    const { path } = await night();
    expect([fetched, statSync(join(path, partOf(0))).nlink]).toEqual([1, 1]);
    await expectWhole(path);
  });

  test('each old one is read once in a round of nights, and one that has rotted is named and copied again', async () => {
    archive(3);
    let { path } = await night();
    writeFileSync(join(path, partOf(1)), 'rot');
    const warnings: string[] = [];
    let reads = 0;
    for (let each = 0; each < NIGHTS_PER_ROUND; each++) {
      const taken = await night();
      warnings.push(...taken.warnings);
      [path, reads] = [taken.path, reads + fetched];
    }
    expect([reads, warnings]).toEqual([3, [expect.stringContaining(partOf(1))]]);
    await expectWhole(path);
  });

  test('one that the backup before has lost is copied again at once', async () => {
    archive(1);
    rmSync(join((await night()).path, partOf(0)));
    const { path, warnings } = await night();
    expect(warnings).toHaveLength(1);
    await expectWhole(path);
  });

  test("an old one that the room's archive has lost is named when its turn comes, and the backup is whole", async () => {
    archive(NIGHTS_PER_ROUND);
    await night();
    const key = segmentKeyOf(SHARD, entries[NIGHTS_PER_ROUND - 2]!);
    const bytes = bucket.get(key)!;
    bucket.delete(key);
    const { path, warnings } = await night();
    expect(warnings).toEqual([expect.stringMatching(`${key} is missing.*has a sound copy`)]);
    bucket.set(key, bytes);
    await expectWhole(path);
  });
});

describe('rotation', () => {
  test("keeps the latest, and deletes nothing but the room's own backups and drafts", async () => {
    const others = await night({ dealerKeys: 'b:two' });
    const first = await night();
    const draft = (name: string, markedAs?: string): string => {
      mkdirSync(join(folder, name));
      if (markedAs) copyFileSync(join(markedAs, files.nightly), join(folder, name, files.nightly));
      return name;
    };
    symlinkSync(first.path, join(folder, 'nightly-20200101T000001Z'));
    const spared = [
      basename(others.path),
      'nightly-20200101T000001Z',
      draft('nightly-20200101T000000Z'),
      draft('kept-by-hand', first.path),
      draft('nightly-20200101T000000Z.unfinished-others', others.path),
      draft('nightly-20200101T000000Z.unfinished-begun'),
    ];
    draft('nightly-20200101T000000Z.unfinished-own', first.path);
    utimesSync(join(folder, draft('nightly-20200101T000000Z.unfinished-stale')), 0, 0);

    const kept = [await night({ keep: 2 }), await night({ keep: 2, dealerKeys: 'c:new,a:one' })];
    expect(readdirSync(folder).sort()).toEqual([...spared, ...kept.map(({ path }) => basename(path))].sort());
  });

  test("of a restored copy spares the first room's backups", async () => {
    const first = await night();
    await night({ keep: 1, restores: 1 });
    expect(existsSync(first.path)).toBe(true);
  });

  test("many backups in one day push out no earlier day's", async () => {
    for (let each = 0; each < 3; each++) await night();
    for (let hour = 1; hour <= 5; hour++) await night({ time: new Date(Date.UTC(2030, 0, 3, hour)) });
    expect(readdirSync(folder).sort()).toEqual(
      ['01T00', '02T00', '03T03', '03T04', '03T05'].map((time) => `nightly-203001${time}0000Z`),
    );
  });

  test('keeps the new one although the clock has gone back', async () => {
    await night();
    day = -5;
    await night({ keep: 1 });
    expect(readdirSync(folder)).toEqual(['nightly-20291227T000000Z']);
  });

  test('a backup that fails, for a damaged segment or a full disk, deletes none and leaves nothing', async () => {
    const { path } = await night();
    archive(1);
    const key = segmentKeyOf(SHARD, entries[0]!);
    bucket.set(key, Buffer.from('rot'));
    await expect(night({ keep: 1 })).rejects.toThrow(`${key} is damaged`);
    const disk = await statfs(folder);
    // It fills up after the backup has begun.
    jest
      .mocked(statfs)
      .mockResolvedValueOnce(disk)
      .mockResolvedValueOnce({ ...disk, bavail: 10 });
    await expect(night({ keep: 1 })).rejects.toThrow('is too full');
    expect(readdirSync(folder)).toEqual([basename(path)]);
  });
});

describe('an encrypted backup', () => {
  test("refuses another night's file, even with its checksum put right", async () => {
    const [first, second] = [await night({ passphrase: 'same' }), await night({ passphrase: 'same' })];
    const [file, sums] = [join(second.path, 'keys.json.enc'), join(second.path, files.sums)];
    const before = await sumOf(file);
    copyFileSync(join(first.path, 'keys.json.enc'), file);
    writeFileSync(sums, readFileSync(sums, 'utf8').replace(before, await sumOf(file)));
    await expect(StoredFiles.open(second.path, 'same')).rejects.toThrow('does not match its signature');
  });

  test('tells damage from a wrong passphrase', async () => {
    const { path } = await night({ passphrase: 'right' });
    await expect(StoredFiles.open(path, 'wrong')).rejects.toThrow('The passphrase is not the one');
    appendFileSync(join(path, files.recipe), ' ');
    await expect(StoredFiles.open(path, 'right')).rejects.toThrow('is damaged: encryption.json');
    expect(existsSync((await night({ passphrase: 'right' })).path)).toBe(true);
  });
});

test('settings are read, and bad ones refused', () => {
  const file = join(folder, 'passphrase');
  const fromFile = { CARDROOM_BACKUP_PASSPHRASE_FILE: file };
  expect(() => passphraseIn(fromFile)).toThrow('cannot be read (ENOENT)');
  writeFileSync(file, '\n');
  expect(() => passphraseIn(fromFile)).toThrow('is empty');
  writeFileSync(file, 'two words\r\n');
  expect(passphraseIn(fromFile)).toBe('two words');
  expect(() => passphraseIn({ ...fromFile, CARDROOM_BACKUP_PASSPHRASE: 'too' })).toThrow('not both');
  expect(passphraseIn({ CARDROOM_BACKUP_PASSPHRASE: '' })).toBeUndefined();
  expect([keepIn({}), nightlyFolderIn({}, '/room')]).toEqual([7, '/room/backups']);
  for (const keep of ['0', '-1', '1.5', 'all'])
    expect(() => keepIn({ CARDROOM_BACKUP_KEEP: keep })).toThrow('from 1');
  expect(() => nightlyFolderIn({}, undefined)).toThrow('Set CARDROOM_BACKUP_FOLDER');
});

test("a command in another shell takes the room's settings, and never drops its passphrase", () => {
  rememberSettings(folder, { CARDROOM_BACKUP_KEEP: '30', CARDROOM_BACKUP_FOLDER: '/far' });
  const env = withRoomSettings(folder, {});
  expect([keepIn(env), nightlyFolderIn(env, folder), passphraseIn(env)]).toEqual([30, '/far', undefined]);
  expect(keepIn(withRoomSettings(folder, { CARDROOM_BACKUP_KEEP: '2' }))).toBe(2);

  rememberSettings(folder, { CARDROOM_BACKUP_PASSPHRASE: 'open sesame' });
  expect(readFileSync(join(folder, 'backup-settings.json'), 'utf8')).not.toContain('sesame');
  expect(() => withRoomSettings(folder, {})).toThrow('Set CARDROOM_BACKUP_PASSPHRASE');
  expect(passphraseIn(withRoomSettings(folder, { CARDROOM_BACKUP_PASSPHRASE: 'given' }))).toBe('given');
});
