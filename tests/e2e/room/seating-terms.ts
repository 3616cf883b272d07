import { until } from '../../support/index.js';
import { FREE_CHIPS, type Guest, type Room, tableOf } from '../fixtures/room.js';

const FORBIDDEN = { status: 403, code: 'FORBIDDEN', field: 'rakePercent' };

export function seatingTerms(room: Room): void {
  const listed = ({ api }: Guest, id: string, bigBlind: number) =>
    until(async () => (await api.lobby({ minBigBlind: bigBlind })).items.find((table) => table.id === id));
  const only = (bigBlind: number) => ({ minBigBlind: bigBlind, maxBigBlind: bigBlind });

  test("over 10% of rake needs an admin, the lobby shows rake, and a host's is taken only by those who accept it", async () => {
    const [host, player, admin] = await Promise.all([room.guest(), room.guest(), room.staff('admin')]);
    await expect(host.api.openTable(tableOf({ rakePercent: 100 }))).rejects.toMatchObject(FORBIDDEN);
    const { id } = await host.api.openTable(tableOf({ bigBlind: 71, rakePercent: 10, rakeCap: 30 }));
    await expect(host.api.changeTable({ id, rakePercent: 11 })).rejects.toMatchObject(FORBIDDEN);
    expect(await listed(player, id, 71)).toMatchObject({ rakePercent: 10, rakeCap: 30, rakeByAdmin: false });
    await expect(player.api.quickSeat(only(71))).rejects.toMatchObject({ code: 'NO_TABLE_FITS' });
    expect(await player.api.quickSeat({ ...only(71), maxRakePercent: 10 })).toMatchObject({ tableId: id });

    const own = await admin.api.openTable(tableOf({ bigBlind: 72, rakePercent: 12 }));
    await listed(host, own.id, 72);
    expect(await host.api.quickSeat(only(72))).toMatchObject({ tableId: own.id });
  });

  test('a waiting list does not seat a player under a rake that was raised while they waited', async () => {
    const game = await room.game([500, 500], { maxPlayers: 2, rakePercent: 2 });
    const { id, invite, host } = game;
    const [early, late] = await room.guests(2);
    await early!.api.joinWaitingList({ id, invite, buyIn: 500 });
    await host.api.changeTable({ id, rakePercent: 9 });
    await late!.api.joinWaitingList({ id, invite, buyIn: 500 });
    await game.tables[1]!.leave();
    await late!.comesToHave(FREE_CHIPS - 500);
    expect((await early!.api.myWaits()).items).toMatchObject([
      { status: 'refused', reason: { code: 'RAKE_RAISED' } },
    ]);
    expect(await early!.chips()).toBe(FREE_CHIPS);
  });

  test('a player who left with 9,000 comes back with no less, by any way in', async () => {
    const player = await room.guest();
    const { id } = await player.api.openTable(tableOf({ bigBlind: 73 }));
    const table = player.table(id);
    await table.join({ buyIn: 9000 });
    await table.leave();
    await player.comesToHave(FREE_CHIPS);
    expect(await player.api.buyInTerms({ id })).toMatchObject({
      minBuyIn: 9000,
      rejoinUntil: expect.any(Number),
    });
    await until(async () => (await listed(player, id, 73)).players.length === 0);
    for (const wayIn of [
      () => table.join({ buyIn: 100 }),
      () => player.api.joinWaitingList({ id, buyIn: 100 }),
      () => player.api.quickSeat({ ...only(73), buyIn: 100 }),
    ])
      await expect(wayIn()).rejects.toMatchObject({ code: 'BUY_IN_TOO_SMALL' });
    expect(await player.api.quickSeat(only(73))).toMatchObject({ tableId: id, buyIn: 9000 });
  });
}
