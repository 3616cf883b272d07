import { until } from '../../support/index.js';
import { cardsNamedIn } from '../fixtures/card-search.js';
import { eventually } from '../fixtures/eventually.js';
import { RawSocket } from '../fixtures/raw-socket.js';
import { FREE_CHIPS, type Room } from '../fixtures/room.js';

export function hosting(room: Room): void {
  test('a private table is unlisted, and is entered only with its invitation', async () => {
    const game = await room.game([500], { name: 'Back room' });
    const { id, invite } = game;
    const friend = await room.guest();
    await until(async () => (await game.host.api.lobby({ mine: true })).items.length === 1);
    expect((await friend.api.lobby({ search: 'Back room' })).items).toEqual([]);

    const refused = { code: 'INVITATION_REQUIRED' };
    await expect(friend.api.table({ id })).rejects.toMatchObject(refused);
    await expect(friend.api.tally({ id, invite: 'wrong' })).rejects.toMatchObject(refused);
    await expect(friend.table(id).ready()).rejects.toMatchObject(refused);
    await expect(friend.table(id, 'wrong').join({ buyIn: 500 })).rejects.toMatchObject(refused);
    await expect(friend.table(id).say('Hello?')).rejects.toMatchObject({ code: 'NOT_WATCHING' });
    expect(friend.messages).toEqual([]);

    await friend.table(id, invite).join({ buyIn: 500 });
    expect((await friend.api.table({ id })).seats).toHaveLength(2);
  });

  test('only the host pauses, changes, removes and closes', async () => {
    const game = await room.game([500, 500]);
    const { id } = game;
    const guest = game.players[1]!;
    const before = await game.served();
    for (const call of [
      () => guest.api.resumeTable({ id }),
      () => guest.api.pauseTable({ id }),
      () => guest.api.changeTable({ id, bigBlind: 20 }),
      () => guest.api.removePlayer({ id, playerId: game.host.id }),
      () => guest.api.closeTable({ id }),
    ]) {
      await expect(call()).rejects.toMatchObject({ status: 403 });
    }
    expect(await game.served()).toEqual(before);

    await game.host.api.removePlayer({ id, playerId: guest.id, bar: true });
    expect(await guest.hears('player_left')).toMatchObject({ reason: 'removed', cashOut: 500 });
    await guest.comesToHave(FREE_CHIPS);
    await expect(guest.table(id).join({ buyIn: 500 })).rejects.toMatchObject({ code: 'BARRED' });
  });

  test('a barred player neither watches nor chats, by a socket that was open or by any other way', async () => {
    const game = await room.game([500, 500]);
    const { id, invite, host } = game;
    const heckler = await room.guest();
    const socket = await RawSocket.open(room.platform.url, heckler);
    await socket.ask({ type: 'watch_table', id: 'watch', tableId: id, invite });
    await heckler.table(id, invite).ready();
    await host.api.removePlayer({ id, playerId: heckler.id, bar: true });
    await until(() => heckler.table(id).state.get().error?.code === 'BARRED');

    await game.deal();
    await host.table(id).say('Peace at last');
    await game.players[1]!.hears('chat');
    await socket.ask({ type: 'ping', id: 'after' });
    const types = socket.messages.map(({ type }) => type).filter((type) => type !== 'wallet_update');
    expect(types.slice(-2)).toEqual(['watch_ended', 'ack']);
    for (const type of ['watch_table', 'request_table_state'])
      expect(await socket.ask({ type, id: type, tableId: id, invite })).toMatchObject({ code: 'BARRED' });
    expect(await socket.ask({ type: 'chat', id: 'boo', tableId: id, text: 'Boo' })).toMatchObject({
      type: 'error',
    });
    for (const look of [heckler.api.table, heckler.api.tally, heckler.api.waitingList])
      await expect(look({ id, invite })).rejects.toMatchObject({ status: 403, code: 'BARRED' });
    socket.close();
  });

  test('a player who is barred by an opponent plays the hand out in silence, and then sees no more', async () => {
    const game = await room.game([500, 500]);
    const [guest, table] = [game.players[1]!, game.tables[1]!];
    await game.deal();
    await game.host.api.removePlayer({ id: game.id, playerId: guest.id, bar: true });
    await expect(table.say('Unfair')).rejects.toMatchObject({ code: 'BARRED' });
    expect((await game.served(guest)).seats).toHaveLength(2);
    await game.finish();
    await guest.hears('watch_ended');
    expect(guest.heard('player_left')).toMatchObject([{ playerId: guest.id }]);
    expect(table.state.get()).toMatchObject({ view: null, error: { code: 'BARRED' } });
  });

  test("new stakes, a rebuy and the close wait for the hand's end, and the tally adds up", async () => {
    const game = await room.game([500, 500]);
    const { id, host } = game;
    const guest = game.players[1]!;
    await game.deal();
    await host.api.changeTable({ id, smallBlind: 10, bigBlind: 20 });
    await guest.table(id).rebuy(200);
    expect(await game.served()).toMatchObject({
      stakes: { bigBlind: 10 },
      nextSettings: { bigBlind: 20 },
      seats: [{ stack: 495 }, { stack: 490, pendingChips: 200 }],
    });

    await game.act('fold');
    await game.deal();
    expect(game.view).toMatchObject({
      stakes: { bigBlind: 20 },
      nextSettings: null,
      seats: [
        { stack: 475, bet: 20 },
        { stack: 695, bet: 10, pendingChips: 0 },
      ],
    });
    await host.api.closeTable({ id });
    expect(await game.served()).toMatchObject({ status: 'closing', result: null });

    await game.act('fold');
    await until(() => game.view.status === 'closed');
    await host.comesToHave(FREE_CHIPS + 5);
    await guest.comesToHave(FREE_CHIPS - 5);
    const tally = async () =>
      (await guest.api.tally({ id, invite: game.invite })).items.toSorted((a, b) => b.net - a.net);
    const lines = [
      { player: { id: host.id }, boughtIn: 500, cashedOut: 505, atTable: 0, net: 5, hands: 2 },
      { player: { id: guest.id }, boughtIn: 700, cashedOut: 695, atTable: 0, net: -5, hands: 2 },
    ];
    await eventually(async () => expect(await tally()).toMatchObject(lines));
  });

  test('when the timer runs out the player folds and sits out, until they sit in', async () => {
    const game = await room.game([500, 500], { actionSeconds: 0.2 });
    await game.host.api.resumeTable({ id: game.id });
    expect(await game.host.hears('player_acted')).toMatchObject({ seat: 1, action: 'fold', timedOut: true });
    await game.agreed();
    expect(game.view).toMatchObject({
      handNumber: 1,
      seats: [{ stack: 495, sittingOut: true }, { stack: 505 }],
    });

    await game.tables[0]!.sitIn();
    await game.host.hears('hand_started', ({ handNumber }) => handNumber === 2);
  });

  test('the time bank moves the deadline', async () => {
    const game = await room.game([500, 500], { timeBankSeconds: 20, timeBankTotalSeconds: 30 });
    await game.deal();
    const table = (await game.actor()).table(game.id);
    const { deadline } = table.state.get().prompt!;
    await table.useTimeBank();
    await game.agreed();
    expect(table.state.get()).toMatchObject({
      prompt: { deadline: deadline + 20_000 },
      seat: { timeBankSeconds: 10 },
    });
  });

  test('cards that a player offers during a hand are shown only when it ends', async () => {
    const game = await room.game([500, 500]);
    const spectator = await room.guest();
    await spectator.table(game.id, game.invite).ready();
    await game.deal();
    const [first, second] = game.tables.map((table) => table.state.get().cards);
    await game.tables[1]!.showCards();
    expect(cardsNamedIn(await game.served(spectator))).toEqual([]);

    await game.act('fold');
    expect(await spectator.hears('cards_shown')).toMatchObject({ seat: 2, cards: second });
    expect(new Set(cardsNamedIn(spectator.messages))).toEqual(new Set(second));
    await game.tables[0]!.showCards();
    expect((await spectator.hears('cards_shown', ({ seat }) => seat === 1)).cards).toEqual(first);
  });
}
