import { plausible, playTournament, pushOrFold, wild } from '@cardroom/bots';
import { seededRandom } from '@cardroom/client';
import type { Session } from '@cardroom/contracts/api';
import { until } from '../../support/index.js';
import { FREE_CHIPS, type Guest, type Room, sum } from '../fixtures/room.js';
import { send, type Staff } from './staff.js';

const ONLINE = {
  name: 'Evening',
  mode: 'online',
  buyIn: 100,
  fee: 10,
  startingStack: 1000,
  actionSeconds: 300,
  nextHandMs: 0,
};

async function entered(room: Room, id: string, count: number): Promise<Guest[]> {
  const players = await room.guests(count);
  for (const player of players) {
    player.seats.watch();
    await player.seats.state.until(({ synced }) => synced);
    await player.tournament(id).register();
  }
  return players;
}

/** Gives the token of a guest who has no socket, and an address of their own. */
async function signUp(room: Room, number: number): Promise<string> {
  const response = await fetch(`${room.platform.url}/api/v1/auth/guest`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'x-forwarded-for': `198.18.${number >> 8}.${number & 255}`,
    },
    body: JSON.stringify({ name: `Crowd ${number}` }),
  });
  return ((await response.json()) as Session).token;
}

export function onlineEvents(room: Room, director: Staff): void {
  test('a buy-in that the wallet cannot cover is refused, and one that is taken back is refunded', async () => {
    const dear = await director.call('createTournament', {}, { ...ONLINE, buyIn: FREE_CHIPS });
    const { id } = await director.call('createTournament', {}, ONLINE);
    const [player] = await entered(room, id, 1);
    await expect(player!.tournament(dear.id).register()).rejects.toMatchObject({
      code: 'INSUFFICIENT_FUNDS',
    });
    expect(await player!.chips()).toBe(FREE_CHIPS - 110);
    expect((await player!.api.myTournaments({})).items).toMatchObject([
      { tournamentId: id, status: 'unseated' },
    ]);
    await player!.tournament(id).unregister();
    await player!.comesToHave(FREE_CHIPS);
  });

  test('bots choose, draw and play a sit-and-go of lowball to its end', async () => {
    const { id } = await director.call(
      'createTournament',
      {},
      {
        ...ONLINE,
        format: 'sit_and_go',
        maxPlayers: 3,
        gameType: 'MIXED_GAME',
        variants: ['DEUCE_TRIPLE_DRAW', 'BADUGI', 'DEUCE_SINGLE_DRAW'],
        limits: ['NO_LIMIT', 'POT_LIMIT', null],
        dealersChoice: true,
        handsPerVariant: 1,
        levels: [{ seconds: 600, bigBlind: 400 }],
      },
    );
    const players = await entered(room, id, 3);
    const errors: unknown[] = [];
    const stops = players.map((player, seed) =>
      playTournament(player, id, {
        strategy: seed === 0 ? wild : pushOrFold(plausible),
        random: seededRandom(seed),
        onError: (error) => errors.push(error),
      }),
    );
    await until(async () => errors.length > 0 || (await players[0]!.api.tournament({ id })).winner);
    for (const stop of stops) stop();
    expect(errors).toEqual([]);
    // Nobody is out without a showdown, and so a draw.
    const heard = players.flatMap(({ messages }) => messages);
    expect(heard).toContainEqual(expect.objectContaining({ type: 'player_acted', action: 'draw' }));
    expect(heard).toContainEqual(
      expect.objectContaining({ type: 'game_chosen', playerId: expect.any(String) }),
    );
  });

  test("a crowd larger than the tournament's queue is let in up to the last place", async () => {
    const { id } = await director.call('createTournament', {}, { ...ONLINE, maxPlayers: 270 });
    const tokens = await Promise.all(Array.from({ length: 275 }, (_, at) => signUp(room, at)));
    // On a slow machine the gateway turns away those who have waited 10 s, and they ask again as the SDK does.
    const register = (token: string) =>
      until(async () => {
        const reply = await send(room.platform.url, token, 'registerForTournament', { id });
        return !reply.body.detail?.startsWith('Many players are registering') && reply;
      });
    const replies = await Promise.all(tokens.map(register));
    const codes = replies.map(({ body }) => body.code);
    expect(codes.filter(Boolean)).toEqual(Array(5).fill('TOURNAMENT_FULL'));
    expect(await director.call('tournament', { id })).toMatchObject({ players: 270, prizePool: 27_000 });
  });

  test('a moved player is told of the new table after the hand, and cancelling refunds everyone', async () => {
    const { id } = await director.call(
      'createTournament',
      {},
      { ...ONLINE, seatCount: 3, autoBalance: false },
    );
    const players = await entered(room, id, 4);
    await director.call('startTournament', { id });
    const [from, to] = (await director.call('tournamentTables', { id })).items;
    const here = players.filter((player) => from!.seats.some(({ playerId }) => playerId === player.id));
    await Promise.all(here.map((player) => player.table(from!.id).ready()));
    const mover = await until(() => here.find((player) => player.table(from!.id).state.get().prompt));

    const seatPosition = to!.seats.find(({ isEmpty }) => isEmpty)!.position;
    await director.call('seatPlayer', { id, playerId: mover.id }, { tableId: to!.id, seatPosition });
    expect(await director.call('tournamentPlayer', { id, playerId: mover.id })).toMatchObject({
      tableId: from!.id,
    });
    // The table has the move before the hand ends, so that it deals no other.
    await director.call('pauseClock', { id });
    await mover.table(from!.id).state.until(({ view }) => view?.status === 'paused');
    await mover.table(from!.id).act('fold');
    const { entry } = await mover.hears('entry_update', (update) => update.entry.tableId === to!.id);
    expect(entry).toMatchObject({ seat: seatPosition, chipCount: 995 });
    expect((await director.call('standings', { id })).items.map(({ chipCount }) => chipCount)).toEqual([
      1005, 1000, 1000, 995,
    ]);
    expect((await director.call('suggestMoves', { id })).suggestions).toMatchObject([
      { fromTableId: to!.id },
    ]);

    // The hand is the tournament's wherever it is listed, and counts towards no wallet.
    const { api } = mover;
    const { items } = await api.hands({ tournamentId: id });
    expect(items).toMatchObject([{ tableId: from!.id, tournamentId: id, net: -5 }]);
    expect(JSON.parse(await api.exportHands({ format: 'json', tournamentId: id }))).toHaveLength(1);
    for (const filter of [{ tournamentId: 'another' }, { tournamentId: id, tableId: to!.id }]) {
      expect((await api.hands(filter)).items).toEqual([]);
      expect(await api.exportHands({ format: 'stars', ...filter })).toBe('');
    }
    expect(await api.tally({ id: from!.id })).toMatchObject({ tournamentId: id, rake: 0 });
    expect(await api.results({ since: 0 })).toMatchObject({ cashTables: 0 });

    await director.call('cancelTournament', { id });
    await Promise.all(players.map((player) => player.comesToHave(FREE_CHIPS)));
  });

  test('a sit-and-go starts when it is full, opens the next, and pays its winner', async () => {
    const terms = { ...ONLINE, name: 'Duel', format: 'sit_and_go', maxPlayers: 2, repeats: true };
    const { id } = await director.call(
      'createTournament',
      {},
      { ...terms, levels: [{ seconds: 60, smallBlind: 1000, bigBlind: 1000 }] },
    );
    const players = await entered(room, id, 2);
    const told = await Promise.all(
      players.map((player) =>
        player.hears('entry_update', ({ entry }) => entry.tournamentStatus === 'finished'),
      ),
    );
    expect(told.map(({ entry }) => [entry.place, entry.prize]).sort()).toEqual([
      [1, 200],
      [2, 0],
    ]);
    await until(
      async () => sum(await Promise.all(players.map((player) => player.chips()))) === 2 * FREE_CHIPS - 20,
    );
    await until(async () =>
      (await director.call('tournaments', { status: 'registering' })).items.some(
        ({ name }) => name === 'Duel',
      ),
    );
    await room.expectBalancedBooks();
  });
}
