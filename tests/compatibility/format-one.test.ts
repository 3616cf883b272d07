import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { bytesOf, Commit, Parked } from '@cardroom/contracts';
import { subjectOf } from '@cardroom/event-log';
import { inLocalRoom, type Room } from '@cardroom/launcher';
import { withPostgres } from '../../services/cli/src/stores/postgres-client.js';
import { withStreamAdmin } from '../../services/cli/src/stores/streams.js';
import { eventually } from '../e2e/fixtures/eventually.js';
import { Guest } from '../e2e/fixtures/room.js';
import { inNats } from '../e2e/fixtures/stores.js';
import { cardroom, until } from '../support/index.js';
import { story } from '../support/stories.js';
import { Platform } from '../support/platform.js';
import { ROOT } from '../support/root.js';
import { envOf, inOldRoom, killInStep, type Recorded, recording } from './format-one/old-room.js';
import { type Company, dismiss, gather } from './stored/company.js';
import { finishPlay } from './stored/finish-play.js';

const { games, unpaid } = recording.read<Recorded>('facts');
const LOGS = ['wallet', 'table', 'seating', 'casino'];
/** The table log's last commit, which owes Hal his cash-out. */
const CASH_OUT = 220;
const ROOM_MS = 330_000;

const linesIn = (folder: string, file: string): string[] =>
  gunzipSync(readFileSync(join(folder, file)))
    .toString()
    .split('\n')
    .filter(Boolean);

const query = ({ stores }: Room, text: string) =>
  withPostgres(stores.postgresUrl, (postgres) => postgres.query(text));

const streamNames = ({ stores }: Room) => withStreamAdmin(stores, ({ streams }) => streams.names().next());

let platform: Platform;
let company: Company | undefined;

const runningRoom = () => inLocalRoom({ root: ROOT, data: platform.data, env: {} }, async (room) => room);

async function start(): Promise<Company> {
  await platform.restart();
  return (company = await gather(platform, 'login'));
}

async function stop(): Promise<void> {
  dismiss(company);
  await platform?.stop();
}

describe('a data folder of 0.1.0, with a hand, a tournament, a spin and an unpaid cash-out', () => {
  const step = story();
  afterAll(stop);

  step(
    'is backed up as it is, and then stays closed while its migration is killed in each step',
    async () => {
      platform = new Platform({ env: { CARDROOM_LOG_SHARDS: '1' } });
      await inOldRoom(platform.data, async (room) => {
        const env = envOf(room);
        const folder = join(platform.data, 'before');
        const backedUp = await cardroom(['backup', folder, '--external'], env);
        expect(backedUp).toMatchObject({ code: 0, stdout: expect.stringContaining('can both restore') });
        const manifestIn = (backup: string) =>
          JSON.parse(readFileSync(join(backup, 'manifest.json'), 'utf8'));
        const { logs, ...recorded } = manifestIn(recording.backup);
        expect(manifestIn(folder)).toMatchObject({ ...recorded, takenAt: expect.any(String) });
        for (const log of LOGS) {
          const file = `log.${log}.jsonl.gz`;
          expect(linesIn(folder, file)).toEqual(linesIn(recording.backup, file));
          expect(manifestIn(folder).logs[log].active.sort()).toEqual(logs[log].active.sort());
        }
        const openLog = () => withStreamAdmin(room.stores, ({ store }) => store.log('table'));
        await expect(openLog()).rejects.toThrow('take a backup, and migrate it');

        await killInStep(1, env);
        await killInStep(2, env, 20);
        await killInStep(3, { ...env, CARDROOM_LOG_SHARDS: '4' }, 100);
        for (const step of [4, 5, 6]) {
          await expect(openLog()).rejects.toThrow('has not finished');
          expect(await streamNames(room)).toEqual(
            expect.arrayContaining(LOGS.map((log) => log.toUpperCase())),
          );
          await killInStep(step, { ...env, CARDROOM_LOG_SHARDS: '2' }, 30);
        }
        await killInStep(7, env, 10);
        await killInStep(8, env);
      });
    },
    ROOM_MS,
  );

  step(
    'starts, with the shards of the first try and every old byte',
    async () => {
      await start();
      const stored = await inNats(platform);
      for (const log of LOGS) {
        const old = linesIn(recording.backup, `log.${log}.jsonl.gz`).map((line) => JSON.parse(line));
        for (const subject of new Set(old.map((line) => line.subject))) {
          const copies = stored.filter(({ place }) => place === subject);
          old
            .filter((line) => line.subject === subject)
            .forEach(({ base64 }, at) => {
              const bytes = Buffer.from(base64, 'base64');
              expect(copies[at]!.bytes.subarray(0, bytes.length).equals(bytes)).toBe(true);
              expect(Commit.decode(copies[at]!.bytes).effects).toBeDefined();
            });
        }
      }
      const room = await runningRoom();
      expect((await query(room, 'select from seating.uptime where from_ms = 0')).rowCount).toBe(1);
      const names = await streamNames(room);
      expect(names.filter((name) => /^(TABLE|WALLET|FORMAT.*)(_\d+)?$/.test(name)).sort()).toEqual([
        'TABLE_0',
        'TABLE_1',
        'TABLE_2',
        'TABLE_3',
        'WALLET_0',
      ]);
    },
    ROOM_MS,
  );

  step('pays the cash-out once, plays every game to its end, and balances', async () => {
    const { Hal, admin } = company!;
    await Hal.comesToHave(unpaid.chips + unpaid.owed);
    await finishPlay(company!, games);
    await eventually(async () =>
      expect(await admin.api.reconciliation({ since: 'start' })).toMatchObject({
        balanced: true,
        differences: [],
      }),
    );
    const { items } = await Hal.api.statement();
    expect(items.filter(({ kind }) => kind === 'cash_out')).toHaveLength(1);
  });
});

describe('a data folder of 0.1.0 with a parked cash-out and a message that is no commit', () => {
  const step = story();
  afterAll(stop);

  step(
    'is left as it is while a service runs, a copy would not fit, or the wallet has not met that message',
    async () => {
      platform = new Platform({});
      const storeBytes = 100_000_000;
      const use = (room: Room) =>
        withStreamAdmin(room.stores, async ({ nats, store, streams }) => {
          const before = await streamNames(room);
          const expectRefusal = async (words: string) =>
            expect(await cardroom(['migrate'], envOf(room))).toMatchObject({
              code: 1,
              stderr: expect.stringContaining(words),
            });

          const lease = (untilMs: number) =>
            nats.publish('leases.table', JSON.stringify({ members: { old: untilMs }, holders: {} }));
          lease(Date.now() + 60_000);
          const renewing = setInterval(() => lease(Date.now() + 60_000), 50);
          await expectRefusal('still running (table)').finally(() => clearInterval(renewing));
          lease(0);

          await streams.add({ name: 'OTHER', max_bytes: storeBytes - 100_000 });
          await expectRefusal("over NATS's limit");
          await streams.delete('OTHER');

          await nats.request('table.0.junk', Uint8Array.of(255));
          await expectRefusal(`Commit ${CASH_OUT + 1} on table.0.junk cannot be read`);
          expect(await streamNames(room)).toEqual(before);

          const subjects = [subjectOf('table', unpaid.table), 'table.0.junk'];
          for (const [at, subject] of subjects.entries()) {
            const note = {
              projection: 'table-payments',
              subject,
              sequence: CASH_OUT + at,
              reason: '',
              atMs: 1,
            };
            await (await store.parked()).put(`parked.table-payments.${note.sequence}`, bytesOf(Parked, note));
          }
          await query(room, `update wallet.log_positions set sequence = ${CASH_OUT + 1} where log = 'table'`);
        });
      await inOldRoom(platform.data, use, { CARDROOM_NATS_STORE_BYTES: String(storeBytes) });
    },
    ROOM_MS,
  );

  step(
    'is migrated by a start, and both stay parked until the cash-out is retried',
    async () => {
      const { Hal, admin } = await start();
      expect(platform.output()).toContain("1 of the table log's commits cannot be read");
      const { items } = await admin.api.parkedCommits();
      const parked = items.filter(({ projection }) => projection === 'table-payments');
      expect(parked.map(({ aggregateId }) => aggregateId).sort()).toEqual([unpaid.table, 'junk'].sort());
      expect(await Hal.chips()).toBe(unpaid.chips);

      const retry = (id: string) =>
        admin.api.retryParked({
          projection: 'table-payments',
          sequence: parked.find(({ aggregateId }) => aggregateId === id)!.sequence,
        });
      await expect(retry('junk')).rejects.toMatchObject({ code: 'STILL_FAILING' });
      await retry(unpaid.table);
      await Hal.comesToHave(unpaid.chips + unpaid.owed);
    },
    ROOM_MS,
  );
});

describe('a data folder of 0.1.0 whose table log has lost its tail and grown again', () => {
  afterAll(stop);

  test(
    'halts, and pays the cash-out that the wallet had passed over once the loss is accepted',
    async () => {
      platform = new Platform({});
      await inOldRoom(platform.data, async (room) => {
        await query(
          room,
          `update wallet.log_positions set sequence = ${CASH_OUT} where log = 'table';
           insert into wallet.paid_marks values ('table', ${CASH_OUT}, 'lost', 7, 'another')`,
        );
      });
      await platform.restart();
      expect(platform.output()).toContain(`The table log no longer has commit ${CASH_OUT}`);
      await until(() => platform.output().includes('It is HALTED'));

      const admin = new Guest(platform.url);
      try {
        await admin.useToken(await platform.token('admin'));
        const { id, obstacle } = await admin.api.loss();
        expect(obstacle).toBeNull();
        await admin.api.acceptLoss({ id, reason: 'The disk was replaced' });
        const paid = `select from wallet.transfers where kind = 'cash_out' and cause_aggregate = '${unpaid.table}'`;
        expect((await query(await runningRoom(), paid)).rowCount).toBe(1);
        await until(async () => (await admin.api.reconciliation({ since: 'start' })).balanced);
      } finally {
        admin.close();
      }
    },
    ROOM_MS,
  );
});
