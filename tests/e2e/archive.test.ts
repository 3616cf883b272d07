import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shardNameOf, TABLE_SHARDS_DEFAULT } from '@cardroom/contracts';
import { partitionOf } from '@cardroom/event-log';
import { jetstreamManager } from '@nats-io/jetstream';
import { until } from '../support/index.js';
import { eventually } from './fixtures/eventually.js';
import { FREE_CHIPS, type Game, type Guest, Room } from './fixtures/room.js';
import { withNats, withRedis } from './fixtures/stores.js';

const room = new Room();

/** Without the SDK, which would hide a refusal by asking again. */
async function get(asker: Guest, path: string) {
  const headers = { authorization: `Bearer ${asker.session.get()!.token}` };
  const response = await fetch(`${room.platform.url}/api/v1${path}`, { headers });
  return { path, status: response.status, body: await response.text() };
}

const shardOf = (id: string) => shardNameOf('table', partitionOf(id) % TABLE_SHARDS_DEFAULT);

function subjectsInLog(id: string): Promise<string[]> {
  return withNats(room.platform, async (nats) => {
    const { streams } = await jetstreamManager(nats);
    const { state } = await streams.info(shardOf(id).toUpperCase(), { subjects_filter: '>' });
    return Object.keys(state.subjects ?? {}).map((subject) => subject.split('.')[2]!);
  });
}

/** A closed table with two hands. Another is opened after it in its shard, which always keeps its last commit. */
async function finishedTable(): Promise<{ over: Game; idle: Game }> {
  const over = await room.game([500, 500]);
  for (let hands = 0; hands < 2; hands++) await over.deal().then(() => over.finish());
  await over.host.api.closeTable({ id: over.id });
  await until(async () => (await over.served()).status === 'closed');
  for (;;) {
    const idle = await room.game([300]);
    if (shardOf(idle.id) === shardOf(over.id)) return { over, idle };
  }
}

async function archive(): Promise<void> {
  expect(await room.platform.cli('archive', '--keep', '0')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Archived/),
  });
}

test('by default nothing younger than a week is archived', async () => {
  await room.game([500]);
  expect((await room.platform.cli('archive')).stdout).toMatch(/^Archived 0 commits/);
});

test('what has been archived gives the same answers, after a restart and a rebuild too, and play goes on', async () => {
  const [{ over, idle }, playing, admin] = await Promise.all([
    finishedTable(),
    room.game([500, 500]),
    room.staff('admin'),
  ]);
  const { id, host, invite } = over;
  await playing.deal();
  await playing.act('raise', 40);
  const [cancelled, open] = await Promise.all(
    ['Off', 'On'].map((name) => admin.api.createTournament({ name, mode: 'live' })),
  );
  await admin.api.cancelTournament({ id: cancelled!.id });
  const game = await host.hedgeEm.deal();
  while (!host.hedgeEm.game.get()!.isGameOver) await host.hedgeEm.advance();
  const own = [
    '/hands',
    '/hands/export?format=json',
    `/tables/${id}?invite=${invite}`,
    `/tables/${id}/tally`,
    `/tables/${id}/hands/1`,
    `/tables/${id}/hands/2/proof`,
    `/hedgeem/games/${game.id}/proof`,
    '/me/rounds',
    `/me/rounds/${game.id}`,
  ];
  const admins = [
    `/admin/logs/table/${id}`,
    `/admin/closed-tables?search=${id}`,
    `/admin/hands?number=${id}-2`,
    `/admin/tables/${id}/hands/2/watched`,
    `/tournaments/${cancelled!.id}/audit`,
    `/tournaments/${open!.id}/audit`,
  ];
  const { code: linkCode } = await host.api.shareHand({ id, handNumber: 1 });
  const readAll = async () => [
    { path: 'a shared hand', status: 200, body: await admin.api.sharedHand({ code: linkCode }) },
    ...(await Promise.all([
      ...own.map((path) => get(host, path)),
      ...admins.map((path) => get(admin, path)),
    ])),
    {
      path: 'audit',
      ...(await room.platform
        .cli('audit', id)
        .then(({ code, stdout }) => ({ status: code || 200, body: stdout }))),
    },
  ];
  const before = await readAll();
  expect(before.filter(({ status }) => status !== 200)).toEqual([]);

  await archive();

  expect(await subjectsInLog(id)).toContain(idle.id);
  expect(await subjectsInLog(id)).not.toContain(id);
  await room.platform.restart();
  // The room is ready, so its lobby must be.
  expect((await get(idle.host, '/tables?mine=true')).body).toContain(idle.id);
  expect(await readAll()).toEqual(before);
  expect(await room.platform.cli('rebuild')).toMatchObject({ code: 0 });
  expect(await readAll()).toEqual(before);
  expect((await playing.finish()).result?.winners).not.toEqual([]);
  await idle.tables[0]!.leave();
  await room.expectBalancedBooks();
}, 300_000);

test('a segment that is damaged or missing is named, nothing is emptied for it, and the room plays on', async () => {
  const { over, idle } = await finishedTable();
  await archive();
  const folder = join(room.platform.data, 'archive', shardOf(over.id));
  const name = readdirSync(folder).sort().at(-1)!;
  const whole = readFileSync(join(folder, name));

  for (const [spoil, words] of [
    [() => writeFileSync(join(folder, name), whole.subarray(1)), `${name} is damaged`],
    [() => rmSync(join(folder, name)), `${name} is missing`],
  ] as const) {
    spoil();
    for (const command of [['reconcile'], ['rebuild'], ['audit', over.id]])
      expect(await room.platform.cli(...command)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(words),
      });
  }
  expect(await get(over.host, `/tables/${over.id}/hands/1`)).toMatchObject({ status: 200 });
  await withRedis(room.platform, (redis) => redis.flushall());
  await until(async () => (await get(idle.host, '/tables?mine=true')).body.includes(idle.id));
  await idle.tables[0]!.leave();
  expect(await room.platform.cli('reconcile', '--from-checkpoint')).toMatchObject({ code: 0 });

  writeFileSync(join(folder, name), whole);
  await room.expectBalancedBooks();
}, 300_000);

test('streams that are lost after a trim go on after their archive, once the loss is accepted', async () => {
  const [{ idle }, admin] = await Promise.all([finishedTable(), room.staff('admin')]);
  await archive();
  await room.platform.halt();
  for (const stream of [shardOf(idle.id).toUpperCase(), 'WALLET_0'])
    rmSync(join(room.platform.data, 'nats/jetstream/$G/streams', stream), { recursive: true });
  await room.platform.restart();

  await until(async () => (await admin.api.room()).halted);
  expect((await room.platform.cli('backup', '--nightly')).stderr).toContain('the earlier ones are kept');
  await admin.api.acceptLoss({ id: (await admin.api.loss()).id, reason: 'The disk failed' });
  await admin.api.endMaintenance();
  await idle.host.comesToHave(FREE_CHIPS);
  await eventually(async () => expect(await idle.served()).toMatchObject({ status: 'closed', seats: [] }));
  const { over } = await finishedTable();
  await over.host.hears('wallet_update', ({ kind }) => kind === 'cash_out');
  await archive();
  await room.expectBalancedBooks();
}, 300_000);
