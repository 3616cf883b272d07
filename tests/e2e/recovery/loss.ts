import { renameSync, rmSync, statSync, truncateSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { TABLE_SHARDS_DEFAULT } from '@cardroom/contracts';
import { partitionOf } from '@cardroom/event-log';
import { cardroom, until } from '../../support/index.js';
import { eventually } from '../fixtures/eventually.js';
import { FREE_CHIPS, type Guest, type Room, tableOf } from '../fixtures/room.js';
import { withPostgres } from '../fixtures/stores.js';

export function lossTests(room: Room): void {
  const inData = (...parts: string[]) => join(room.platform.data, ...parts);
  const blockOf = (stream: string) => inData('nats/jetstream/$G/streams', stream, 'msgs/1.blk');
  const health = async () => (await fetch(`${room.platform.url}/health`)).status;

  async function whileStopped(damage: () => void): Promise<void> {
    await room.platform.halt();
    damage();
    await room.platform.restart();
  }

  /** Without the SDK, which would go on trying. */
  async function post(guest: Guest, path: string, body: object) {
    const headers = {
      authorization: `Bearer ${guest.session.get()!.token}`,
      'content-type': 'application/json',
    };
    return (
      await fetch(`${room.platform.url}/api/v1${path}`, {
        method: 'POST',
        headers,
        body: JSON.stringify(body),
      })
    ).json();
  }

  async function acceptAndOpen(admin: Guest): Promise<void> {
    const { id } = await admin.api.loss();
    const accepted = await admin.api.acceptLoss({ id, reason: 'The disk failed' });
    expect(await admin.api.acceptLoss({ id, reason: 'The disk failed' })).toEqual(accepted);
    expect(await admin.api.room()).toMatchObject({
      halted: false,
      maintenance: { reason: expect.any(String) },
    });
    const inGames = `select * from finance.trial_balance where account ~ '^(table|pool|held):' and balance <> 0`;
    expect(
      await withPostgres(room.platform, async (postgres) => (await postgres.query(inGames)).rows),
    ).toEqual([]);
    await eventually(async () => expect((await admin.api.findTables()).items).toEqual([]));
    await room.expectBalancedBooks();
    await admin.api.endMaintenance();
    await until(async () => (await health()) === 200);
  }

  async function spin(guest: Guest): Promise<number> {
    const table = guest.roulette('european');
    const before = await guest.chips();
    await table.bet(7, 'red');
    expect(await guest.api.wallet()).toEqual({ available: before - 7, held: 7 });
    await table.clear();
    await guest.comesToHave(before);
    return (await guest.api.statement()).items[0]!.cause!.version;
  }

  test('a truncated log halts the room, and accepting that leaves no ghost stack and no stranded chip', async () => {
    const [game, newcomer, admin] = await Promise.all([
      room.game([1000, 1000]),
      room.guest(),
      room.staff('admin'),
    ]);
    const [stayer, leaver] = game.players as [Guest, Guest];
    const { id: tournament } = await admin.api.createTournament({
      name: 'Friday',
      mode: 'online',
      buyIn: 100,
      fee: 10,
    });
    await newcomer.api.registerForTournament({ id: tournament });
    const block = blockOf(`TABLE_${partitionOf(game.id) % TABLE_SHARDS_DEFAULT}`);
    const { size } = statSync(block);
    await game.deal();
    await game.act('fold');
    await leaver.table(game.id).leave();
    await leaver.comesToHave(FREE_CHIPS + 5);
    await newcomer.table(game.id, game.invite).join({ buyIn: 6000 });

    await whileStopped(() => truncateSync(block, size));

    await until(() => room.platform.output().includes('It is HALTED'));
    await stayer.roomStatus.until(({ halted }) => halted);
    expect(await health()).toBe(503);
    const halted = { status: 503, code: 'ROOM_HALTED' };
    expect(await post(newcomer, '/tables', tableOf())).toMatchObject(halted);
    expect(await post(newcomer, '/hedgeem/games', {})).toMatchObject(halted);
    const headers = { authorization: `Bearer ${newcomer.session.get()!.token}` };
    const wheel = await fetch(`${room.platform.url}/api/v1/casino/roulette/tables/any`, { headers });
    expect(await wheel.json()).toMatchObject(halted);
    expect(
      await post(admin, '/finance/deposits', {
        playerId: stayer.id,
        amount: 5,
        reference: 'a',
        reason: 'Paid',
      }),
    ).toMatchObject(halted);
    const shown = await room.platform.cli('admin', 'loss');
    expect(shown.stdout).toMatch(/shard table_\d.*Guest \d+ +Test \(table:.*cardroom admin loss accept \w+/s);
    await expect(admin.api.acceptLoss({ id: 'unseen', reason: 'Blind' })).rejects.toMatchObject({
      code: 'STALE_LOSS',
    });
    expect(await newcomer.chips()).toBe(FREE_CHIPS - 6110);

    await acceptAndOpen(admin);
    // The lost hand's 5 chips had left with their winner, so the 6,995 that remain are shared 1,000 to 6,000.
    expect(await Promise.all([stayer, leaver, newcomer].map((each) => each.chips()))).toEqual([
      9999, 10_005, 9996,
    ]);
    await eventually(async () => expect(await game.served()).toMatchObject({ status: 'closed', seats: [] }));
    await eventually(async () =>
      expect((await admin.api.tournament({ id: tournament })).status).toBe('cancelled'),
    );
    const next = await room.game([300, 300]);
    await next.deal();
    await next.finish();
    await room.expectBalancedBooks();

    const [backup, copy] = [inData('../backup'), inData('../copy')];
    expect(await room.platform.cli('backup', backup)).toMatchObject({ code: 0, stderr: '' });
    expect(await cardroom(['restore', backup, '--data', copy])).toMatchObject({ code: 0, stderr: '' });
  }, 400_000);

  test('after the whole log is deleted, a table of the same name moves chips under new ids', async () => {
    const [game, admin] = await Promise.all([room.game([400]), room.staff('admin')]);
    const { host } = game;
    const version = await spin(host);
    const { hands } = await host.hedgeEm.deal(4);
    await host.hedgeEm.bet(
      hands.findIndex(({ odds }) => odds !== null),
      100,
    );

    await whileStopped(() => rmSync(inData('nats'), { recursive: true }));

    expect(await admin.api.room()).toMatchObject({ halted: true });
    await acceptAndOpen(admin);
    expect(await host.api.wallet()).toEqual({ available: FREE_CHIPS, held: 0 });
    expect((await host.api.hedgeEmGames()).items).toEqual([]);
    const returning = room.stranger();
    returning.useSession(host.session.get()!);
    expect(await spin(returning)).toBeGreaterThan(version);
    await room.expectBalancedBooks();
  }, 400_000);

  test('a ledger that is behind its log halts the room, and takes its lost transfers back from the log', async () => {
    const [game, admin] = await Promise.all([room.game([1000, 1000]), room.staff('admin')]);
    const [stayer, leaver] = game.players as [Guest, Guest];
    const older = inData('../older');
    // Only cp keeps the owner of Postgres's files.
    await whileStopped(() => execFileSync('cp', ['-a', inData('postgres'), older]));
    await admin.api.deposit({ playerId: stayer.id, amount: 77, reference: 'inv-1', reason: 'Paid' });
    const { id: lostId } = await room.guest();
    await leaver.table(game.id).leave();
    await leaver.comesToHave(FREE_CHIPS);
    await leaver.hears('wallet_update', ({ kind }) => kind === 'cash_out');

    await whileStopped(() => {
      rmSync(inData('postgres'), { recursive: true });
      renameSync(older, inData('postgres'));
    });

    expect(await admin.api.loss()).toMatchObject({
      signs: [expect.stringContaining('The ledger lacks')],
      recopied: 3,
      returns: expect.arrayContaining([
        expect.objectContaining({ account: `player:${stayer.id}`, amount: 1000 }),
      ]),
    });
    await acceptAndOpen(admin);
    expect([await stayer.chips(), await leaver.chips()]).toEqual([FREE_CHIPS + 77, FREE_CHIPS]);
    const wayOut = {
      playerId: lostId,
      amount: FREE_CHIPS,
      reference: 'inv-2',
      reason: 'The account was lost',
    };
    expect((await admin.api.withdraw(wayOut)).entries).toContainEqual(
      expect.objectContaining({ account: `player:${lostId}`, balance: 0 }),
    );
  }, 400_000);
}
