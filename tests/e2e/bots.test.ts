import { playTournament } from '@cardroom/bots';
import { seededRandom } from '@cardroom/client';
import { until } from '../support/index.js';
import { eventually } from './fixtures/eventually.js';
import { type Guest, Room, tableOf } from './fixtures/room.js';

async function demoTables(guest: Guest) {
  const { items } = await guest.api.lobby({ limit: 100 });
  return items.filter(({ name }) => name !== 'Test').toSorted((a, b) => a.id.localeCompare(b.id));
}

describe('a demo room', () => {
  const room = new Room({ bots: true });
  const seatedDemoTables = (guest: Guest) =>
    until(
      async () => {
        const tables = await demoTables(guest);
        return tables.flatMap(({ players }) => players).length === 20 && tables;
      },
      { intervalMs: 200 },
    );

  test('opens tables of labelled bots with seats to spare, and the same ones after a restart', async () => {
    const guest = await room.guest();
    const tables = await seatedDemoTables(guest);
    expect(new Set(tables.map(({ gameType }) => gameType)).size).toBe(5);
    expect(tables.filter(({ players, maxPlayers }) => players.length > maxPlayers - 2)).toEqual([]);
    expect(tables.flatMap(({ players }) => players.filter(({ isBot }) => !isBot))).toEqual([]);

    const openings = () => room.platform.output().split('The demo tables are open').length - 1;
    const before = await until(openings);
    await Promise.all([room.platform.kill('bots'), room.platform.kill('gateway')]);
    await until(() => openings() > before);
    for (const { id } of tables) await guest.table(id).ready();
    for (const { id } of tables)
      await guest.hears('player_acted', ({ tableId, timedOut }) => tableId === id && !timedOut);
    await eventually(async () =>
      expect(await demoTables(guest)).toMatchObject(tables.map(({ id, players }) => ({ id, players }))),
    );
  });

  test('a host adds a bot to a private table, plays it, and removes it for good', async () => {
    const game = await room.game([500], { maxPlayers: 2 });
    const { id, host } = game;
    await expect((await room.guest()).api.addBot({ id })).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await host.api.addBot({ id });
    const { player: bot } = await host.hears('player_joined', ({ player }) => player.isBot);
    await game.deal();
    await game.act('raise', 500);
    expect(await host.hears('player_acted', ({ playerId }) => playerId === bot.id)).toMatchObject({
      timedOut: false,
    });

    await host.hears('hand_result');
    await expect(host.api.addBot({ id })).rejects.toMatchObject({ code: 'TABLE_FULL' });
    await host.api.removePlayer({ id, playerId: bot.id });
    // There is room for another only once the first has given up its claim to the seat.
    await until(() => host.api.addBot({ id }), { intervalMs: 200 });
    await until(() => host.heard('player_joined').filter(({ player }) => player.isBot).length === 2);
  });

  test('bots fill the sit-and-go for a person, play on after a restart, and leave the next one open', async () => {
    const guest = await room.guest();
    const offered = async () => (await guest.api.tournaments({ status: 'registering' })).items;
    const { id, ...terms } = await until(async () => (await offered())[0], { intervalMs: 200 });
    expect(terms).toMatchObject({ format: 'sit_and_go', fillsWithBots: true, players: 0 });

    playTournament(guest, id, {
      strategy: () => ({ action: 'fold' }),
      random: seededRandom(0),
      onError: () => undefined,
    });
    await guest.tournament(id).register();
    const { seats } = await guest.hears('table_state');
    expect(seats.filter(({ player }) => player.isBot)).toHaveLength(5);
    await room.platform.kill('bots');
    guest.messages.length = 0;
    const acted = await guest.hears('player_acted', ({ playerId }) => playerId !== guest.id);
    expect(acted.timedOut).toBe(false);
    await until(async () => (await offered()).length > 0, { intervalMs: 200 });
    expect(await offered()).toMatchObject([{ name: terms.name, players: 0 }]);
  });

  test("bots join a director's sit-and-go after a person, and unregister after them", async () => {
    const [director, guest] = await Promise.all([room.staff('director'), room.guest()]);
    const terms = { mode: 'online', format: 'sit_and_go', maxPlayers: 100, fillsWithBots: true } as const;
    const tournament = guest.tournament((await director.api.createTournament({ name: 'Big', ...terms })).id);
    await tournament.ready();
    await tournament.register();
    await until(() => tournament.state.get().view!.players > 1);
    await tournament.unregister();
    await until(() => tournament.state.get().view!.players === 0);
    await director.api.cancelTournament({ id: tournament.id });
  });

  test('one player gets a share of the bots, however many they ask for at once, and others still get theirs', async () => {
    const [greedy, other] = await Promise.all([room.guest(), room.guest()]);
    const open = async ({ api }: Guest) => (await api.openTable(tableOf({ maxPlayers: 9 }))).id;
    const ids = await Promise.all([1, 2, 3, 4].map(() => open(greedy)));
    const asked = ids.flatMap((id) => Array.from({ length: 8 }, () => greedy.api.addBot({ id })));
    const refused = (await Promise.allSettled(asked)).filter(({ status }) => status === 'rejected');
    expect(refused).toMatchObject([
      { reason: { code: 'TOO_MANY_BOTS' } },
      { reason: { code: 'TOO_MANY_BOTS' } },
    ]);
    await other.api.addBot({ id: await open(other) });
    for (const id of ids) await greedy.api.closeTable({ id });
  });
});

describe('a production room', () => {
  const room = new Room({ bots: true, production: true });

  test('is by invitation, with no guests and no links for strangers', async () => {
    const settings = await (await room.staff('admin')).api.roomSettings();
    expect(settings).toMatchObject({
      signUp: 'invitation',
      guests: false,
      tableLinks: false,
      clockLinks: false,
    });
    await expect(room.guest()).rejects.toMatchObject({ status: 403 });
    await expect(room.stranger().register('Outsider', 'a long password')).rejects.toMatchObject({
      status: 403,
    });
  });

  test('has no bots and no free chips', async () => {
    const player = room.stranger();
    const { code } = await (await room.staff('admin')).api.invite();
    await player.register('Marguerite', 'a long password', code);
    expect(await player.api.room()).toMatchObject({ mode: 'production', bots: false, freeChips: 0 });
    expect((await room.platform.status()).processes.map(({ name }) => name)).not.toContain('bots');
    expect((await player.api.lobby()).items).toEqual([]);

    const { id } = await player.api.openTable(tableOf());
    await expect(player.api.addBot({ id })).rejects.toMatchObject({ status: 403 });
    await expect(player.api.botLogin({ name: 'Robot', key: '' })).rejects.toMatchObject({
      code: 'NO_BOTS',
    });
    await expect(player.api.topUp()).rejects.toMatchObject({ status: 403 });
    expect(await player.chips()).toBe(0);
  });
});
