import { spawn } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { checkOrCall, play } from '@cardroom/bots';
import { CardroomClient, seededRandom } from '@cardroom/client';
import { PAUSE_SUBJECT } from '@cardroom/contracts';
import { cardroom, type Platform, scratch, startPlatform, until } from '../../support/index.js';
import { testOnce } from '../../support/stories.js';
import { ROOT } from '../../support/root.js';
import { FREE_CHIPS, type Game, type Guest, type Room, sum } from '../fixtures/room.js';
import { withNats } from '../fixtures/stores.js';
import { flipByte } from './flip-byte.js';
import { returnTo } from './return-to.js';

const ADA = { name: 'Ada', password: 'correct horse' };
const ZONE = 'Asia/Tokyo';

function playOn({ tables }: Game): void {
  // A refusal here is an action that crossed with a player's leaving.
  for (const table of tables) play(table, { strategy: checkOrCall, random: seededRandom(1), onError() {} });
}

export function backupTests(room: Room): void {
  let place: ReturnType<typeof scratch>;
  let backup: string;
  let restored: Platform | undefined;
  const returned: Guest[] = [];

  beforeAll(() => {
    place = scratch();
    backup = join(place.folder, 'backup');
  });
  afterAll(async () => {
    for (const guest of returned) guest.close();
    await restored?.stop();
    await place.reaper.reap();
  });

  async function rejoin(game: Game): Promise<Game> {
    const again = await returnTo(game, restored!.url);
    returned.push(...again.players);
    return again;
  }

  const takeAndRestore = testOnce(
    'one taken during play, and restored as a move, gives a room that plays on and reconciles',
    async () => {
      await room.stranger().api.register(ADA);
      const admin = await room.staff('admin');
      await admin.api.changeRoom({ timeZone: ZONE });
      const [slow, fast, door] = await Promise.all([
        room.game([500, 500]),
        room.game([500, 500, 500]),
        room.game([500]),
      ]);
      await slow.deal();
      await slow.act('raise', 40);
      await slow.agreed();
      const cards = slow.tables.map((table) => table.state.get().cards);
      const { seats } = await slow.served();
      const { hands } = await slow.host.hedgeEm.deal(4);
      const staked = await slow.host.hedgeEm.bet(
        hands.findIndex(({ odds }) => odds !== null),
        100,
      );
      playOn(fast);
      await fast.host.api.resumeTable({ id: fast.id });
      let isOver = false;
      const comingAndGoing = (async () => {
        while (!isOver) {
          await door.tables[0]!.leave();
          await door.tables[0]!.join({ buyIn: 100 });
        }
      })();
      await until(() => fast.view.handNumber >= 3);
      const handsBefore = fast.view.handNumber;

      const taken = await room.platform.cli('backup', backup).finally(() => (isOver = true));

      expect(taken).toMatchObject({ code: 0, stderr: '' });
      // It holds the room's keys in the clear, so a file that is copied out of it must stay private too.
      const parts = ['.', ...readdirSync(backup, { recursive: true, encoding: 'utf8' })];
      expect(parts).toContain('keys.json');
      expect(parts.filter((part) => statSync(join(backup, part)).mode & 0o077)).toEqual([]);
      await comingAndGoing;
      await admin.api.changeRoom({ timeZone: 'UTC' });
      const handsAfter = fast.view.handNumber;
      await until(() => fast.view.handNumber > handsAfter);
      await fast.host.api.pauseTable({ id: fast.id });

      restored = await startPlatform({ backup, move: true, bots: true });
      expect(await restored.cli('reconcile')).toMatchObject({ code: 0 });
      const clerk = new CardroomClient({ url: restored.url });
      await clerk.useToken(await restored.token('finance'));
      expect((await clerk.api.ledgerSpan().finally(() => clerk.close())).timeZone).toBe(ZONE);
      const [slowAgain, fastAgain, doorAgain] = await Promise.all([rejoin(slow), rejoin(fast), rejoin(door)]);
      expect((await slowAgain.host.api.login(ADA)).player.name).toBe(ADA.name);
      expect((await slowAgain.served()).seats).toEqual(seats);
      expect(slowAgain.tables.map((table) => table.state.get().cards)).toEqual(cards);
      expect((await slowAgain.finish()).shown[0]!.cards).toEqual(cards[slowAgain.view.shown[0]!.seat - 1]);
      const { hedgeEm } = slowAgain.host;
      expect(await hedgeEm.resume(staked.id)).toMatchObject({ hands: staked.hands, bets: [{ amount: 100 }] });
      while (await hedgeEm.advance());
      const { net } = await until(() => hedgeEm.game.get()?.result);
      const handsRestored = fastAgain.view.handNumber;
      expect(handsRestored).toBeGreaterThanOrEqual(handsBefore);
      playOn(fastAgain);
      await until(() => fastAgain.view.handNumber > handsRestored + 1);
      const { events } = await fastAgain.host.api.hand({ id: fast.id, handNumber: 1 });
      expect(events).toContainEqual(expect.objectContaining({ type: 'hand_result', handNumber: 1 }));

      for (const game of [slowAgain, fastAgain, doorAgain]) await game.host.api.closeTable({ id: game.id });
      await until(
        async () => sum(await Promise.all(returned.map((guest) => guest.chips()))) === 6 * FREE_CHIPS + net,
        {
          intervalMs: 100,
        },
      );
      expect(await restored.cli('reconcile')).toMatchObject({ code: 0 });
      expect(restored.output()).not.toMatch(/Violation|permission denied|"level":"error"/);
    },
    400_000,
  );

  test('a backup that is killed in its pause leaves a room that plays on, with the time given back', async () => {
    const game = await room.game([500, 500]);
    await game.deal();
    const { deadline } = game.view.actor!;
    const folder = join(place.folder, 'killed');
    await withNats(room.platform, async (nats) => {
      const pauses = nats.subscribe(PAUSE_SUBJECT, { max: 1 });
      await nats.flush();
      const args = [join(ROOT, 'services/cli/dist/main.js'), 'backup', folder, '--data', room.platform.data];
      const command = spawn(process.execPath, args, { stdio: 'ignore' });
      await pauses[Symbol.asyncIterator]().next();
      command.kill('SIGKILL');
    });
    await until(() => game.view.actor!.deadline > deadline);
    expect((await game.finish()).result?.winners).not.toEqual([]);
    expect(existsSync(folder)).toBe(false);
  });

  describe('with that backup taken and restored', () => {
    beforeAll(takeAndRestore, 400_000);

    test('a stopped room can be backed up too', async () => {
      await restored!.halt();
      const folder = join(place.folder, 'cold');
      expect(await restored!.cli('backup', folder)).toMatchObject({ code: 0, stderr: '' });
      const headIn = (each: string) =>
        sum(
          JSON.parse(readFileSync(join(each, 'manifest.json'), 'utf8')).logs.table.shards.map(
            ({ head }: { head: number }) => head,
          ),
        );
      expect(headIn(folder)).toBeGreaterThan(headIn(backup));
      expect(await restored!.cli('status')).toMatchObject({ code: 1 });
    });

    test.each([
      ['log.table_0.jsonl.gz', flipByte, 'does not match its checksum'],
      ['manifest.json', flipByte, 'does not match its checksum'],
      ['keys.json', rmSync, 'is missing'],
    ])('a backup with a damaged %s is refused before anything is made', async (file, damage, fault) => {
      const [copy, data] = [join(place.folder, `bad-${file}`), join(place.folder, 'never')];
      cpSync(backup, copy, { recursive: true });
      damage(join(copy, file));
      expect(await cardroom(['restore', copy, '--data', data])).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(`is damaged: ${file} ${fault}`),
      });
      expect(existsSync(data)).toBe(false);
    });

    test('a folder that is not empty is neither restored into nor backed up into', async () => {
      const folder = join(place.folder, 'used');
      mkdirSync(folder);
      writeFileSync(join(folder, 'notes.txt'), 'mine');
      const refused = { code: 1, stderr: expect.stringContaining('is not an empty folder') };
      expect(await cardroom(['restore', backup, '--data', folder])).toMatchObject(refused);
      expect(await room.platform.cli('backup', folder)).toMatchObject(refused);
      expect(readdirSync(folder)).toEqual(['notes.txt']);
    });

    test('servers that hold a room are not restored over, nor are servers with other keys', async () => {
      const { natsUrl, postgresUrl } = await room.platform.status();
      const env = {
        ...JSON.parse(readFileSync(join(backup, 'keys.json'), 'utf8')),
        CARDROOM_NATS_URL: natsUrl,
        CARDROOM_POSTGRES_URL: postgresUrl,
        CARDROOM_MODE: 'demo',
      };
      const refusal = async (more = {}) =>
        (await cardroom(['restore', backup, '--external'], { ...env, ...more })).stderr;
      expect(await refusal()).toContain('Postgres holds data already');
      expect(await refusal({ CARDROOM_HOLE_KEYS: env.CARDROOM_DEALER_KEYS })).toContain(
        'CARDROOM_HOLE_KEYS lacks a key',
      );
    });
  });
}
