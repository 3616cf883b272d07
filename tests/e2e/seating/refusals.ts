import { type Route, type Routes, routes } from '@cardroom/contracts/api';
import type { Room } from '../fixtures/room.js';
import { type Reply, send, type Staff } from './staff.js';

const BY_PLAYERS = /:id\/(registration|rebuy|add-on|deal)/;

const outcomes = (replies: Reply[]) => replies.map(({ status, body }) => body.code ?? status).sort();

export function refusals(room: Room, director: Staff): void {
  test('only a director or admin changes a tournament or a blueprint', async () => {
    const { id, tables } = await director.floor([2]);
    const params = { id, tableId: tables[0]!.id, playerId: tables[0]!.players[0]! };
    const changes = (Object.entries(routes) as [keyof Routes, Route][]).filter(
      ([, { method, path }]) =>
        method !== 'GET' && /^\/(tournaments|blueprints)/.test(path) && !BY_PLAYERS.test(path),
    );
    expect(changes.length).toBeGreaterThan(30);
    const before = await director.call('tournament', { id });
    const [player, finance, admin] = await Promise.all([
      room.guest(),
      room.platform.token('finance'),
      room.platform.token('admin'),
    ]);
    for (const [token, status] of [
      [player.session.get()!.token, 403],
      [finance, 403],
      ['none', 401],
    ] as const) {
      const replies = await Promise.all(
        changes.map(([name]) =>
          name === 'createTournament'
            ? send(room.platform.url, token, name, {}, { name: 'Mine', mode: 'live' })
            : send(room.platform.url, token, name, params, {}),
        ),
      );
      expect(new Set(replies.map((reply) => reply.status))).toEqual(new Set([status]));
    }
    expect(await player.api.tournament({ id })).toEqual(before);
    await expect(player.api.auditTrail({ id })).rejects.toMatchObject({ status: 403 });
    expect(await send(room.platform.url, admin, 'startTournament', { id })).toMatchObject({ status: 200 });
  });

  test("an edit that would undo another director's is refused, of levels and of a blueprint", async () => {
    const levels = [100, 200, 300].map((bigBlind) => ({ seconds: 600, bigBlind }));
    const { id, version } = await director.call(
      'createTournament',
      {},
      { name: 'Two', mode: 'live', levels },
    );
    const theirs = levels.with(1, { seconds: 900, bigBlind: 200 });
    await (await room.staff('admin')).api.changeTournament({ id, levels: theirs });
    const mine = levels.with(2, { seconds: 600, bigBlind: 400 });
    const hall = await director.call(
      'createBlueprint',
      {},
      { name: 'Two', tableConfigs: [{ name: 'A', seatCount: 6 }] },
    );
    await director.call('changeBlueprint', { id: hall.id }, { name: 'Theirs', version: hall.version });
    expect(
      outcomes([
        await director.attempt('changeTournament', { id }, { levels: mine, version }),
        await director.attempt('changeTournament', { id }, { levels: mine }),
        await director.attempt('changeBlueprint', { id: hall.id }, hall),
      ]),
    ).toEqual(['STALE_EDIT', 'STALE_EDIT', 'STALE_EDIT']);
    expect(await director.call('tournament', { id })).toMatchObject({ levels: theirs });
    await director.call('deleteBlueprint', { id: hall.id });
  });

  test('an impossible request is refused with its reason, and changes nothing', async () => {
    const { id, tables } = await director.floor([8, 6]);
    const [tableId, otherId, playerId] = [tables[0]!.id, tables[1]!.id, tables[0]!.players[0]!];
    const before = await director.call('tournament', { id });
    const cases: [Parameters<Staff['attempt']>, number, string, string?][] = [
      [['seatPlayer', { id, playerId }, { tableId: otherId, seatPosition: 1 }], 409, 'SEAT_TAKEN'],
      [
        ['seatPlayer', { id, playerId }, { tableId: otherId, seatPosition: 10 }],
        400,
        'INVALID_INPUT',
        'seatPosition',
      ],
      [['seatPlayer', { id, playerId }, { tableId: 'none', seatPosition: 1 }], 404, 'TABLE_NOT_FOUND'],
      [['swapSeats', { id }, { player1_id: playerId, player2_id: 'none' }], 404, 'PLAYER_NOT_FOUND'],
      [['autoSeat', { id, playerId }], 409, 'ALREADY_SEATED'],
      [['breakTable', { id, tableId }], 409, 'BREAK_DOES_NOT_FIT'],
      [['removeTournamentTable', { id, tableId }], 409, 'TABLE_OCCUPIED'],
      [['changeTournamentTable', { id, tableId }, { seat_count: 6 }], 409, 'SEAT_OCCUPIED'],
      [['addTournamentTable', { id }, { name: 'Small', seatCount: 5 }], 400, 'INVALID_SETTINGS', 'seatCount'],
      [['addTournamentTable', { id }, { name: 'Large', seatCount: 11 }], 400, 'INVALID_INPUT', 'seatCount'],
      [['addTablesFromBlueprint', { id }, { blueprint_id: 'none' }], 404, 'BLUEPRINT_NOT_FOUND'],
      [['acceptSuggestion', { id, suggestionId: 'none' }], 404, 'SUGGESTION_NOT_FOUND'],
      [['enterPlayers', { id }, { names: ['Good', ' '] }], 400, 'INVALID_INPUT', 'names.1'],
      [['changeTournament', { id }, { payouts: [60, 30] }], 400, 'INVALID_SETTINGS', 'payouts'],
      [['pauseClock', { id }], 409, 'NOT_STARTED'],
      [['registerForTournament', { id }], 409, 'ONLINE_ONLY'],
      [['startTournament', { id: 'none' }], 404, 'TOURNAMENT_NOT_FOUND'],
      [['auditTrail', { id: 'none' }], 404, 'TOURNAMENT_NOT_FOUND'],
      ...(
        ['auditTrail', 'standings', 'tournamentTables', 'tournaments', 'blueprints', 'myTournaments'] as const
      ).map((name): (typeof cases)[number] => [
        [name, { ...(routes[name].path.includes(':id') && { id }), cursor: "1'; --" }],
        400,
        'INVALID_INPUT',
        'cursor',
      ]),
    ];
    for (const [request, status, code, field] of cases) {
      const { status: got, body } = await director.attempt(...request);
      expect([request[0], got, body.code, body.field]).toEqual([request[0], status, code, field]);
    }
    expect(await director.call('tournament', { id })).toEqual(before);
  });

  test('a suggestion that a bust has overtaken is stale', async () => {
    const { id, tables } = await director.floor([8, 6]);
    const { suggestions } = await director.call('suggestMoves', { id });
    await director.call('bustPlayer', { id, playerId: tables[0]!.players[0]! });
    expect(
      await director.attempt('acceptSuggestion', { id, suggestionId: suggestions[0]!.id }),
    ).toMatchObject({
      status: 409,
      body: { code: 'STALE_SUGGESTION' },
    });
    expect(await director.counts(id)).toEqual([7, 6]);
  });

  test('of two directors who race, one wins and the other is told why', async () => {
    const admin = await room.platform.token('admin');
    type Request = [keyof Routes, Record<string, string>, object?];
    const race = async (one: Request, other = one) =>
      outcomes(await Promise.all([director.attempt(...one), send(room.platform.url, admin, ...other)]));
    const { id, tables } = await director.floor([7, 4, 5]);
    const [first, second, third] = tables.map((table) => ({ id, tableId: table.id }));
    const player = (at: number) => ({ id, playerId: tables[2]!.players[at]! });

    const suggestionId = (await director.call('suggestMoves', { id })).suggestions[0]!.id;
    expect(await race(['acceptSuggestion', { id, suggestionId }])).toEqual([200, 'STALE_SUGGESTION']);
    const seat = { tableId: third!.tableId, seatPosition: 9 };
    expect(await race(['seatPlayer', player(0), seat], ['seatPlayer', player(1), seat])).toEqual([
      200,
      'SEAT_TAKEN',
    ]);
    expect(await race(['bustPlayer', player(2)])).toEqual([200, 'PLAYER_OUT']);
    expect(await race(['breakTable', first!], ['breakTable', second!])).toEqual([200, 'BREAK_DOES_NOT_FIT']);

    const seats = (await director.call('tournamentTables', { id })).items.flatMap((table) => table.seats);
    const seated = seats.flatMap(({ playerId }) => playerId ?? []);
    expect(seated.sort()).toEqual(
      tables
        .flatMap(({ players }) => players)
        .filter((each) => each !== player(2).playerId)
        .sort(),
    );
  });

  test('a request that is sent again under its key acts once', async () => {
    const twice = async (...request: [keyof Routes, Record<string, string>, object | undefined, string]) => {
      const first = await director.call(...request);
      expect(await director.call(...request)).toEqual(first);
      return first as { id: string };
    };
    const { id } = await twice('createTournament', {}, { name: 'Once', mode: 'live' }, 'create');
    await twice('addTournamentTable', { id }, { name: 'Only', seatCount: 6 }, 'table');
    await twice('enterPlayer', { id }, { name: 'Ann' }, 'ann');
    await twice('saveBlueprint', { id }, { name: 'One table' }, 'save');
    expect(await director.call('tournament', { id })).toMatchObject({ tableCount: 1, players: 1 });
    const reused = [
      await director.attempt('enterPlayer', { id }, { name: 'Bea' }, 'ann'),
      await director.attempt('saveBlueprint', { id }, { name: 'Another' }, 'save'),
    ];
    expect(outcomes(reused)).toEqual(['ID_REUSED', 'ID_REUSED']);
  });
}
