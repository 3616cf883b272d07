import { until } from '../../support/index.js';
import { FREE_CHIPS, type Room, tableOf } from '../fixtures/room.js';

export function maintenance(room: Room): void {
  afterEach(async () => (await room.staff('admin')).api.endMaintenance());

  test('a void hand gives everything back, to a player who has left too, and all are told why', async () => {
    const game = await room.game([500, 500, 500], { rakePercent: 5, noFlopNoDrop: false });
    const { id } = game;
    await game.deal();
    await game.act('raise', 60);
    const leaver = await game.act('call');
    await game.act('call');
    await leaver.table(id).leave();
    await leaver.comesToHave(FREE_CHIPS - 60);

    const voided = await room.platform.cli('admin', 'void', id, '--reason', 'A card was <b>seen</b>');
    expect(voided).toMatchObject({ code: 0, stderr: '' });
    const why = { voided: { reason: 'A card was <b>seen</b>' } };
    expect(await game.host.hears('hand_result')).toMatchObject({ winners: [], rake: 0, ...why });
    expect((await game.served()).seats.map(({ stack }) => stack)).toEqual([500, 500]);
    await leaver.comesToHave(FREE_CHIPS);
    expect((await leaver.api.hands()).items).toMatchObject([{ net: 0, ...why }]);
    await expect(leaver.api.exportHand({ id, handNumber: 1, format: 'phh' })).rejects.toMatchObject({
      code: 'HAND_VOID',
    });
    expect(JSON.parse(await leaver.api.exportHands({ format: 'json' }))).toEqual([]);
    expect(await game.host.fairness.check({ kind: 'poker', tableId: id, handNumber: 1 })).toMatchObject({
      status: 'verified',
    });
    const { items } = await game.host.api.tally({ id, invite: game.invite });
    expect(items.find(({ player }) => player.id === leaver.id)).toMatchObject({
      atTable: 0,
      net: 0,
      hands: 0,
    });
    const admin = await room.staff('admin');
    await expect(admin.api.voidHand({ id, reason: 'Again' })).rejects.toMatchObject({
      status: 409,
      code: 'NO_HAND_IN_PLAY',
    });
    expect((await admin.api.adminActs()).items.slice(0, 2)).toMatchObject([
      { action: 'voidHand' },
      { action: 'voidHand' },
    ]);
    await room.expectBalancedBooks();
  });

  test('in maintenance the hand finishes and nothing starts, players see why, and play then goes on', async () => {
    const [game, other, late] = await Promise.all([
      room.game([500, 500]),
      room.game([500, 500]),
      room.guest(),
    ]);
    await game.deal();
    await game.host.api.resumeTable({ id: game.id });
    const begun = await room.platform.cli('admin', 'maintenance', 'on', '--reason', 'Back at nine');
    expect(begun).toMatchObject({ code: 0, stdout: expect.stringContaining('Back at nine') });
    await game.host.roomStatus.until(({ maintenance }) => maintenance?.reason === 'Back at nine');
    expect((await game.finish()).result?.winners).not.toEqual([]);

    const refused = { code: 'MAINTENANCE', message: expect.stringContaining('Back at nine') };
    await expect(late.table(game.id, game.invite).join({ buyIn: 100 })).rejects.toMatchObject(refused);
    await expect(late.api.openTable(tableOf())).rejects.toMatchObject(refused);
    await expect(late.hedgeEm.deal(2)).rejects.toMatchObject(refused);
    await expect(late.roulette('european').bet(5, 'red')).rejects.toMatchObject(refused);
    expect(late.roomStatus.get().maintenance).toMatchObject({ reason: 'Back at nine' });
    await other.tables[1]!.leave();
    await other.players[1]!.comesToHave(FREE_CHIPS);
    expect((await game.served()).handNumber).toBe(1);

    expect(await room.platform.cli('admin', 'maintenance', 'off')).toMatchObject({ code: 0 });
    await until(() => game.view.handNumber === 2);
    await game.host.roomStatus.until(({ maintenance }) => maintenance === null);
    await game.host.api.pauseTable({ id: game.id });
  });
}
