import { spawn } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { identify } from '@cardroom/launcher';
import { cardroom, type Platform, scratch, startPlatform, until } from '../../support/index.js';
import { testOnce } from '../../support/stories.js';
import { ROOT } from '../../support/root.js';
import type { Guest, Room } from '../fixtures/room.js';
import { withNats, withPostgres } from '../fixtures/stores.js';
import { flipByte } from './flip-byte.js';
import { returnTo } from './return-to.js';

const LOCKED = { CARDROOM_BACKUP_PASSPHRASE: 'a long and winding passphrase' };
const MEMBER = { name: 'Hypatia', password: 'correct horse' };

const filesIn = (folder: string): string[] =>
  (readdirSync(folder, { recursive: true }) as string[])
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();
const segmentsIn = (folder: string): string[] => filesIn(folder).filter((name) => name.includes('.segment'));
const refused = (words: string) => ({ code: 1, stderr: expect.stringContaining(words) });

export function nightlyTests(room: Room): void {
  let place: ReturnType<typeof scratch>;
  let restored: Platform | undefined;
  let plain: string;
  const returned: Guest[] = [];
  const inPlace = (name: string): string => join(place.folder, name);
  const inData = (name: string): string => join(room.platform.data, name);
  const nightlies = (): string[] =>
    readdirSync(inData('backups'))
      .sort()
      .map((name) => inData(`backups/${name}`));

  beforeAll(() => void (place = scratch()));
  afterAll(async () => {
    for (const guest of returned) guest.close();
    await restored?.stop();
    await place.reaper.reap();
  });

  async function nightly(): Promise<string> {
    const env = { ...LOCKED, CARDROOM_BACKUP_KEEP: '2' };
    const taken = await cardroom(['backup', '--nightly', '--data', room.platform.data], env);
    expect(taken).toMatchObject({ code: 0, stderr: '' });
    return nightlies().at(-1)!;
  }

  const takeNightlies = testOnce(
    'each copies only the new segments, and the last restores by itself with its own shards',
    async () => {
      await room.stranger().api.register(MEMBER);
      const game = await room.game([500, 500]);
      const playAndArchive = async () => {
        await game.deal();
        await game.finish();
        expect(await room.platform.cli('archive', '--keep', '0')).toMatchObject({ code: 0 });
      };
      await playAndArchive();
      expect(await room.platform.cli('backup', '--nightly')).toMatchObject({ code: 0, stderr: '' });
      plain = inPlace('plain');
      cpSync(nightlies()[0]!, plain, { recursive: true });
      const first = await nightly();
      await playAndArchive();
      await game.deal();
      const cards = game.tables.map((table) => table.state.get().cards);
      const hand = await game.host.api.hand({ id: game.id, handNumber: 1 });
      const second = await nightly();

      expect(nightlies()).toEqual([first, second]);
      const old = segmentsIn(first);
      expect(old.length).toBeGreaterThan(0);
      expect(segmentsIn(second).length).toBeGreaterThan(old.length);
      for (const name of old) expect(statSync(join(second, name)).ino).toBe(statSync(join(first, name)).ino);
      const { rows } = await withPostgres(room.platform, (postgres) =>
        postgres.query(`select summary from gateway.upkeep_records where job = 'backup'`),
      );
      expect(rows).toEqual([{ summary: expect.stringContaining(`${old.length} from the backup before`) }]);

      rmSync(first, { recursive: true });
      restored = await startPlatform({
        backup: second,
        move: true,
        env: { ...LOCKED, CARDROOM_LOG_SHARDS: '1' },
      });
      expect(segmentsIn(join(restored.data, 'archive')).map((name) => `segments/${name}.enc`)).toEqual(
        segmentsIn(second),
      );
      const table3 = await withNats(restored, (nats) => nats.request('$JS.API.STREAM.INFO.TABLE_3'));
      expect(table3.json()).toMatchObject({ config: { name: 'TABLE_3' } });
      const again = await returnTo(game, restored.url);
      returned.push(...again.players);
      expect(again.tables.map((table) => table.state.get().cards)).toEqual(cards);
      expect(await again.host.api.hand({ id: game.id, handNumber: 1 })).toEqual(hand);
      await again.finish();
      expect(await restored.cli('archive', '--keep', '0')).toMatchObject({ code: 0 });
      expect(await restored.cli('reconcile')).toMatchObject({ code: 0 });
      expect(restored.output()).not.toMatch(/"level":"error"/);
      await restored.halt();
    },
    400_000,
  );
  beforeAll(takeNightlies, 400_000);

  test('an encrypted one has no key, name or commit in the clear, and opens only with its passphrase', async () => {
    const locked = nightlies().at(-1)!;
    const keys: Record<string, string> = JSON.parse(readFileSync(join(plain, 'keys.json'), 'utf8'));
    const accounts = gunzipSync(readFileSync(join(plain, 'rows.gateway.accounts.tsv.gz')));
    expect(accounts.includes(MEMBER.name)).toBe(true);
    const segmentStarts = segmentsIn(plain).map((name) => readFileSync(join(plain, name)).subarray(0, 32));
    const gzipStart = readFileSync(join(plain, 'parked.jsonl.gz')).subarray(0, 10);
    const telltales = [...Object.values(keys), MEMBER.name, 'base64', gzipStart, ...segmentStarts];
    for (const name of filesIn(locked)) {
      const bytes = readFileSync(join(locked, name));
      expect([name, telltales.filter((each) => bytes.includes(each))]).toEqual([name, []]);
    }
    expect(filesIn(locked).filter((name) => !name.endsWith('.enc'))).toEqual([
      'SHA256SUMS',
      'SHA256SUMS.hmac',
      'encryption.json',
      'nightly.json',
    ]);

    const restore = ['restore', locked, '--data', inPlace('never')];
    expect(await cardroom(restore)).toMatchObject(refused('is encrypted. Set CARDROOM_BACKUP_PASSPHRASE'));
    expect(await cardroom(restore, { CARDROOM_BACKUP_PASSPHRASE: 'another' })).toMatchObject(
      refused('The passphrase is not the one'),
    );
    expect((await cardroom(['backup-keys', locked], LOCKED)).stdout).toContain(
      `CARDROOM_DEALER_KEYS=${keys.CARDROOM_DEALER_KEYS}\n`,
    );
  });

  test('a restore is refused, with nothing made, for a damaged segment or a room that has no archive', async () => {
    const [copy, data] = [inPlace('damaged'), inPlace('never')];
    expect(await cardroom(['restore', plain, '--data', data], { CARDROOM_ARCHIVE: 'off' })).toMatchObject(
      refused('the room has none. Set CARDROOM_ARCHIVE'),
    );
    expect(existsSync(data)).toBe(false);
    cpSync(plain, copy, { recursive: true });
    const segment = segmentsIn(copy).at(-1)!;
    flipByte(join(copy, segment));
    expect(await cardroom(['restore', copy, '--data', data])).toMatchObject(
      refused(`${segment} does not match`),
    );
    rmSync(join(copy, segment));
    expect(await cardroom(['verify-backup', copy])).toMatchObject(refused(`${segment} is missing`));
    expect(existsSync(data)).toBe(false);
  });

  test("a segment that the room's archive has lost is named, and fails the backup", async () => {
    const key = segmentsIn(inData('archive'))[0]!;
    const [file, aside] = [inData(`archive/${key}`), inData('aside')];
    renameSync(file, aside);
    const taken = await room.platform
      .cli('backup', inPlace('lacking'))
      .finally(() => renameSync(aside, file));
    expect(taken).toMatchObject(refused(`${key} is missing`));
    expect(readdirSync(place.folder).filter((name) => name.startsWith('lacking'))).toEqual([]);
  });

  test('verify-backup proves the newest on servers of its own, whatever the environment names', async () => {
    const { natsUrl, postgresUrl, redisUrl } = await room.platform.status();
    const [trial, bucket] = [inPlace('trial'), inPlace('bucket')];
    mkdirSync(trial);
    const before = nightlies();
    const verified = await cardroom(['verify-backup', '--data', room.platform.data, '--scratch', trial], {
      ...LOCKED,
      CARDROOM_NATS_URL: natsUrl,
      CARDROOM_POSTGRES_URL: postgresUrl,
      CARDROOM_REDIS_URL: redisUrl,
      CARDROOM_ARCHIVE: bucket,
      CARDROOM_UPKEEP_JOBS: 'archive,backup',
    });
    expect(verified).toMatchObject({ code: 0, stderr: '' });
    expect(verified.stdout).toMatch(new RegExp(`${before.at(-1)}.*restores.*The books balance`, 's'));
    expect([readdirSync(trial), existsSync(bucket), nightlies()]).toEqual([[], false, before]);
  }, 400_000);

  test('verify-backup leaves no folder and no server behind after Ctrl-C', async () => {
    const trial = inPlace('interrupted');
    mkdirSync(trial);
    const args = [join(ROOT, 'services/cli/dist/main.js'), 'verify-backup', plain, '--scratch', trial];
    const command = spawn(process.execPath, args, { stdio: 'ignore' });
    const ended = new Promise((resolve) => command.once('exit', resolve));
    const pids = await until(() => {
      const record = join(trial, readdirSync(trial)[0] ?? '', `room/run/${command.pid}.json`);
      const { processes } = JSON.parse(readFileSync(record, 'utf8')) as { processes: { pid: number }[] };
      return processes.length === 3 && processes.map(({ pid }) => pid);
    });
    command.kill('SIGINT');
    expect(await ended).toBe(1);
    expect([readdirSync(trial), pids.filter(identify)]).toEqual([[], []]);
  });
}
