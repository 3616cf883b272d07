import type { LobbyFilter, Table } from '@cardroom/client';
import { until } from '../../support/index.js';
import { type Room, tableOf } from '../fixtures/room.js';

export function lobbyAndChat(room: Room): void {
  test('the lobby filters, pages, and follows its tables as they open, fill and close', async () => {
    const viewer = await room.guest();
    const live = viewer.lobby({ search: 'pier', hasSeat: true });
    const liveNames = () =>
      live.state
        .get()
        .tables.map(({ name }) => name)
        .sort()
        .join();
    live.watch();
    await live.state.until(({ synced }) => synced);

    const duel = await room.game([500], { name: 'Pier A', isPrivate: false, maxPlayers: 2 });
    const { id } = await duel.host.api.openTable(
      tableOf({ name: 'Pier B', gameType: 'OMAHA', bigBlind: 50 }),
    );
    await duel.host.api.openTable(tableOf({ name: 'Pier secret', isPrivate: true }));
    await until(() => liveNames() === 'Pier A,Pier B');
    await viewer.table(duel.id).join({ buyIn: 500 });
    await until(() => liveNames() === 'Pier B');

    const names = async (filter: LobbyFilter) =>
      (await viewer.api.lobby({ search: 'pier', ...filter })).items.map(({ name }) => name);
    expect(await names({ gameType: 'OMAHA' })).toEqual(['Pier B']);
    expect(await names({ minBigBlind: 11 })).toEqual(['Pier B']);
    expect(await names({ maxBigBlind: 10 })).toEqual(['Pier A']);
    expect(await names({ hasSeat: true })).toEqual(['Pier B']);
    expect(await names({ mine: true })).toEqual(['Pier A']);
    expect(await names({ search: '%' })).toEqual([]);

    const razz = viewer.lobby({ search: 'jetty', gameType: 'RAZZ' });
    razz.watch();
    await razz.state.until(({ synced }) => synced);
    await duel.host.api.openTable(tableOf({ name: 'Jetty mix', gameType: 'MIXED_GAME', preset: 'HORSE' }));
    await razz.state.until(({ tables }) => tables.length === 1);
    expect(await names({ search: 'jetty', gameType: 'RAZZ' })).toEqual(['Jetty mix']);
    expect(await names({ search: 'jetty', gameType: 'MIXED_GAME' })).toEqual(['Jetty mix']);
    expect(await names({ search: 'jetty', gameType: 'BADUGI' })).toEqual([]);

    const paged = viewer.lobby({ search: 'pier', limit: 1 });
    paged.watch();
    expect(await paged.state.until(({ synced }) => synced)).toMatchObject({ hasMore: true });
    await paged.more();
    expect(paged.state.get().tables).toHaveLength(2);
    paged.unwatch();

    await duel.host.api.closeTable({ id });
    await until(() => liveNames() === '');
    expect(JSON.stringify(viewer.messages)).not.toContain('Pier secret');
  });

  test('games come before tables with one player, and those before empty ones, in a page and live', async () => {
    const viewer = await room.guest();
    const live = viewer.lobby({ search: 'quay' });
    live.watch();
    await live.state.until(({ synced }) => synced);
    await viewer.api.openTable(tableOf({ name: 'Quay empty', smallBlind: 1, bigBlind: 2 }));
    await room.game([500], { name: 'Quay one', isPrivate: false, smallBlind: 2, bigBlind: 4 });
    await room.game([500, 500], { name: 'Quay game', isPrivate: false });
    const names = (tables) => tables.map(({ name }) => name).join();
    await live.state.until(({ tables }) => names(tables) === 'Quay game,Quay one,Quay empty');
    expect((await viewer.api.lobby({ search: 'quay' })).items).toEqual(live.state.get().tables);
    live.unwatch();
  });

  test("a player's empty table closes by itself, and staff's and a member's that is marked to stay do not", async () => {
    const [guest, staff, member] = [await room.guest(), await room.staff('floor'), room.stranger()];
    await member.register('Wharf Owner', 'a long enough password');
    const open = async ({ api }, terms = {}) =>
      (await api.openTable(tableOf({ name: 'Wharf', ...terms }))).id;
    await expect(open(guest, { closeAfterSeconds: 0 })).rejects.toMatchObject({ code: 'FORBIDDEN' });
    const [usual, secret, ofStaff, marked] = await Promise.all([
      open(guest),
      open(guest, { isPrivate: true }),
      open(staff),
      open(member),
    ]);
    await expect(guest.api.changeTable({ id: usual, closeAfterSeconds: 0 })).rejects.toMatchObject({
      code: 'FORBIDDEN',
      field: 'closeAfterSeconds',
    });
    await member.api.changeTable({ id: marked, closeAfterSeconds: 0 });
    const daysLeft = async ({ api }, id) => {
      const { closesAt } = await api.table({ id });
      return closesAt && Math.round((closesAt - Date.now()) / 86_400_000);
    };
    const left = [
      daysLeft(guest, usual),
      daysLeft(guest, secret),
      daysLeft(staff, ofStaff),
      daysLeft(member, marked),
    ];
    expect(await Promise.all(left)).toEqual([1, 30, undefined, undefined]);

    await member.api.changeTable({ id: marked, closeAfterSeconds: 1 });
    await until(async () => (await member.api.table({ id: marked })).status === 'closed', {
      intervalMs: 200,
    });
    const listed = async () => (await guest.api.lobby({ search: 'wharf' })).items.map(({ id }) => id).sort();
    await until(async () => (await listed()).join() === [usual, ofStaff].sort().join());
  });

  test('a player has 50 empty tables at most, however many they ask for at once', async () => {
    const host = room.stranger();
    await host.register('Many Tables', 'a long enough password');
    const open = (idempotencyKey: string) =>
      host.api.openTable(tableOf({ isPrivate: true, closeAfterSeconds: 0 }), { idempotencyKey });
    const asked = await Promise.allSettled(Array.from({ length: 60 }, (_, number) => open(`${number}`)));
    const ids = asked.flatMap((each) => (each.status === 'fulfilled' ? each.value.id : []));
    const codes = asked.flatMap((each) => (each.status === 'rejected' ? each.reason.code : []));
    expect(codes).toEqual(Array(10).fill('TOO_MANY_EMPTY_TABLES'));
    expect(await open(`${asked.findIndex(({ status }) => status === 'fulfilled')}`)).toMatchObject({
      id: ids[0],
    });

    await host.api.closeTable({ id: ids[0]! });
    await host.table(ids[1]!).join({ buyIn: 500 });
    await open('in place of the closed one');
    await open('in place of the one with a player');
    await expect(open('one too many')).rejects.toMatchObject({ code: 'TOO_MANY_EMPTY_TABLES' });

    // One that is not marked to stay makes way, once it has stood empty for a while.
    await host.api.changeTable({ id: ids[2]!, closeAfterSeconds: 3600 });
    await until(() => open('in place of the unmarked one').catch(() => false), { intervalMs: 1000 });
    expect(await host.api.table({ id: ids[2]! })).toMatchObject({ status: 'closed' });
  });

  test('chat reaches the table and latecomers once, but not those who muted its writer', async () => {
    const game = await room.game([500, 500, 500]);
    const [loud, quiet, muting] = game.tables as [Table, Table, Table];
    const texts = ({ chat }: Table) => chat.get().map(({ text }) => text);
    const { api } = game.players[2]!;
    await api.mute({ playerId: game.host.id });
    expect((await api.mutes()).items).toMatchObject([{ id: game.host.id }]);

    await loud.say('<b>Hello</b>');
    await quiet.say('Good luck');
    await until(() => texts(muting).includes('Good luck') && texts(quiet).length === 2);
    expect([texts(quiet), texts(muting)]).toEqual([['<b>Hello</b>', 'Good luck'], ['Good luck']]);

    const latecomer = (await room.guest()).table(game.id, game.invite);
    await latecomer.ready();
    await api.unmute({ playerId: game.host.id });
    await loud.say('Again');
    await until(() => texts(latecomer).includes('Again') && texts(muting).includes('Again'));
    expect(texts(latecomer)).toEqual(['<b>Hello</b>', 'Good luck', 'Again']);
  });

  test('a flood of chat is refused, and does not keep its writer from playing', async () => {
    const game = await room.game([500, 500]);
    await game.deal();
    const table = (await game.actor()).table(game.id);
    const outcomes = await Promise.all(
      Array.from({ length: 25 }, (_, line) =>
        table.say(`Line ${line}`).then(
          () => 'said',
          ({ code }) => code,
        ),
      ),
    );
    expect(new Set(outcomes)).toEqual(new Set(['said', 'RATE_LIMITED']));
    await table.act('fold');
    await game.host.hears('hand_result');
    await until(() => table.chat.get().length === outcomes.filter((outcome) => outcome === 'said').length);
  });
}
