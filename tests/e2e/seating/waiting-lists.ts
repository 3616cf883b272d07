import type { Move } from '@cardroom/client';
import { until } from '../../support/index.js';
import { FREE_CHIPS, type Guest, type Room, tableOf } from '../fixtures/room.js';
import { withPostgres } from '../fixtures/stores.js';

export function waitingLists(room: Room): void {
  async function fullTable() {
    const game = await room.game([500, 500], { maxPlayers: 2, maxBuyIn: FREE_CHIPS });
    const { id, invite, host } = game;
    return {
      game,
      async wait(guest: Guest, buyIn = 300) {
        await guest.table(id, invite).ready();
        return guest.api.joinWaitingList({ id, invite, buyIn });
      },
      list: async () => (await host.api.waitingList({ id })).items.map((player) => player.id),
      seated: async () => (await game.served()).seats.map(({ player }) => player.id),
    };
  }
  const ends = (guest: Guest) => guest.hears('wait_update', ({ wait }) => wait.status !== 'waiting');
  const pidOf = async (service: string) =>
    (await room.platform.status()).processes.find(({ name }) => name === service)!.pid;

  test('the first on the list is bought in when a seat comes free, and the rest move up', async () => {
    const { game, wait, list, seated } = await fullTable();
    const [first, quitter, last] = (await room.guests(3)) as [Guest, Guest, Guest];
    const moves: Move[] = [];
    first.seats.onMove((move) => moves.push(move));
    first.seats.watch();
    expect([await wait(first), await wait(quitter), await wait(last)]).toMatchObject(
      [1, 2, 3].map((position) => ({ status: 'waiting', position, tableName: 'Test', buyIn: 300 })),
    );
    expect(await first.chips()).toBe(FREE_CHIPS);
    await quitter.api.leaveWaitingList({ id: game.id });
    await quitter.api.leaveWaitingList({ id: game.id });
    expect(await list()).toEqual([first.id, last.id]);

    await game.tables[1]!.leave();
    expect((await ends(first)).wait).toMatchObject({ status: 'seated', position: null });
    await last.hears('wait_update', ({ wait }) => wait.position === 1);
    expect(moves).toEqual([{ tableId: game.id, fromTableId: null, tournamentId: null }]);
    expect([await seated(), await first.chips()]).toEqual([[game.host.id, first.id], FREE_CHIPS - 300]);
    expect((await quitter.api.myWaits()).items).toMatchObject([{ status: 'left' }]);

    await game.host.api.closeTable({ id: game.id });
    expect((await ends(last)).wait).toMatchObject({ status: 'refused', reason: { code: 'TABLE_CLOSED' } });
  });

  test('whoever can no longer pay is passed over, and a seat that nobody waits for is open again', async () => {
    const { game, wait, seated } = await fullTable();
    const [spent, next, walkIn] = (await room.guests(3)) as [Guest, Guest, Guest];
    await wait(spent, FREE_CHIPS);
    await wait(next);
    const { id } = await spent.api.openTable(tableOf({ isPrivate: true }));
    await spent.table(id).join({ buyIn: 100 });
    await game.tables[1]!.leave();
    expect((await ends(spent)).wait).toMatchObject({
      status: 'refused',
      reason: { code: 'INSUFFICIENT_FUNDS' },
    });
    await ends(next);

    await wait(spent, 100);
    await spent.api.leaveWaitingList({ id: game.id });
    await next.table(game.id).leave();
    await walkIn.table(game.id, game.invite).join({ buyIn: 100 });
    expect(await seated()).toEqual([game.host.id, walkIn.id]);
  });

  test('leaving a list several times at once is answered alike each time', async () => {
    const { game, wait, list } = await fullTable();
    const quitter = await room.guest();
    await wait(quitter);
    // Not through the SDK, which would hide a refusal by trying again.
    const leave = () =>
      fetch(`${room.platform.url}/api/v1/tables/${game.id}/waiting-list`, {
        method: 'DELETE',
        headers: { authorization: `Bearer ${quitter.session.get()!.token}` },
      });
    const answers = await Promise.all(Array.from({ length: 8 }, leave));
    expect(answers.map(({ status }) => status)).toEqual(Array(8).fill(200));
    expect(await list()).toEqual([]);
  });

  test('a wait that could not end in a seat is refused at once, and one sent twice is one', async () => {
    const { game, list } = await fullTable();
    const { id, invite, host } = game;
    const guest = await room.guest();
    const join = (buyIn: number, idempotencyKey?: string) =>
      guest.api.joinWaitingList({ id, invite, buyIn }, { idempotencyKey });
    const codeOf = (call: Promise<unknown>) => call.then(String, ({ code }) => code);
    const { id: dear } = await host.api.openTable(tableOf({ isPrivate: true }));
    expect([
      await codeOf(guest.api.joinWaitingList({ id, buyIn: 300 })),
      await codeOf(guest.api.waitingList({ id })),
      await codeOf(guest.api.joinWaitingList({ id: 'nowhere', buyIn: 300 })),
      await codeOf(host.api.joinWaitingList({ id, buyIn: 300 })),
      await codeOf(host.api.joinWaitingList({ id: dear, buyIn: FREE_CHIPS })),
      await codeOf(join(19)),
      await codeOf(guest.api.myWaits({ cursor: 'x' })),
    ]).toEqual([
      'INVITATION_REQUIRED',
      'INVITATION_REQUIRED',
      'TABLE_NOT_FOUND',
      'ALREADY_SEATED',
      'INSUFFICIENT_FUNDS',
      'BUY_IN_TOO_SMALL',
      'INVALID_INPUT',
    ]);
    const [once, twice] = await Promise.all([join(300, 'key'), join(300, 'key')]);
    expect(twice).toEqual(once);
    expect([await codeOf(join(300)), await codeOf(join(400, 'key'))]).toEqual([
      'ALREADY_WAITING',
      'ID_REUSED',
    ]);
    expect(await list()).toEqual([guest.id]);
  });

  test('quick seating fills the fullest table first, and then the shortest list', async () => {
    const stakes = { gameType: 'OMAHA', minBigBlind: 14, maxBigBlind: 14 } as const;
    const [host, ...guests] = await room.guests(6);
    await expect(host!.api.quickSeat(stakes)).rejects.toMatchObject({ code: 'NO_TABLE_FITS' });
    const open = async () =>
      (await host!.api.openTable(tableOf({ gameType: 'OMAHA', bigBlind: 14, maxPlayers: 2 }))).id;
    const [empty, begun] = [await open(), await open()];
    await host!.table(begun).join({ buyIn: 100 });
    await until(async () =>
      (await host!.api.lobby(stakes)).items.some(({ players }) => players.length === 1),
    );

    const first = await guests[0]!.api.quickSeat(stakes);
    expect(first).toMatchObject({ status: 'seated', tableId: begun, buyIn: 1400 });
    const racing = await Promise.all(guests.slice(1, 3).map(({ api }) => api.quickSeat(stakes)));
    expect(racing).toMatchObject(Array(2).fill({ status: 'seated', tableId: empty }));
    const waits = [await guests[3]!.api.quickSeat(stakes), await guests[4]!.api.quickSeat(stakes)];
    expect(waits).toMatchObject(Array(2).fill({ status: 'waiting', position: 1 }));
  });

  test('a seat is kept while the seating service is down, and bought once though it dies in the buy-in', async () => {
    const { game, wait, seated } = await fullTable();
    const [waiter, walkIn] = (await room.guests(2)) as [Guest, Guest];
    await wait(waiter);
    const [seating, wallet] = [await pidOf('seating'), await pidOf('wallet')];
    // Frozen, because the launcher would replace a dead one at once.
    for (const pid of [seating, wallet]) process.kill(pid, 'SIGSTOP');
    try {
      await game.tables[1]!.leave();
      await expect(walkIn.table(game.id, game.invite).join({ buyIn: 100 })).rejects.toMatchObject({
        code: 'SEAT_KEPT',
      });
      process.kill(seating, 'SIGCONT');
      await until(() => game.view.reservedSeats.length === 1);
      await expect(waiter.api.leaveWaitingList({ id: game.id })).rejects.toMatchObject({
        code: 'BEING_SEATED',
      });
      await room.platform.kill('seating');
    } catch (error) {
      process.kill(seating, 'SIGCONT');
      throw error;
    } finally {
      process.kill(wallet, 'SIGCONT');
    }
    expect((await ends(waiter)).wait.status).toBe('seated');
    expect([await seated(), await waiter.chips()]).toEqual([[game.host.id, waiter.id], FREE_CHIPS - 300]);
    await room.platform.ready();
  });

  test('a wait ends after two hours', async () => {
    const { wait, list } = await fullTable();
    const [forgotten, fresh] = (await room.guests(2)) as [Guest, Guest];
    const { id } = await wait(forgotten);
    await withPostgres(room.platform, (postgres) =>
      postgres.query(`update seating.waits set began_at = now() - interval '121 minutes' where id = $1`, [
        id,
      ]),
    );
    await wait(fresh);
    expect((await ends(forgotten)).wait.reason?.code).toBe('WAIT_EXPIRED');
    expect(await list()).toEqual([fresh.id]);
    await room.expectBalancedBooks();
  });
}
