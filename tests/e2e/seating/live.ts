import type { Page } from '@cardroom/contracts/api';
import { until } from '../../support/index.js';
import { type Room, sum } from '../fixtures/room.js';
import type { Staff } from './staff.js';

async function everyItem<Item>(pageAt: (cursor: object) => Promise<Page<Item>>): Promise<Item[]> {
  const items = [];
  for (let page = await pageAt({}); ; page = await pageAt({ cursor: page.nextCursor })) {
    items.push(...page.items);
    if (page.nextCursor === null) return items;
  }
}

export function liveEvents(room: Room, director: Staff): void {
  test('blueprints are saved, changed, listed by name, used and deleted', async () => {
    const configs = [6, 10].map((seat_count) => ({ name: `${seat_count}-max`, seat_count }));
    const { id: blueprintId } = await director.call(
      'createBlueprint',
      {},
      { name: 'Hall', table_configs: configs },
    );
    const hall = await director.call('changeBlueprint', { id: blueprintId }, { name: "zed's hall: east" });
    expect(await director.call('blueprint', { id: blueprintId })).toEqual(hall);
    const { items: acts } = await (await room.staff('admin')).api.adminActs({ limit: 2 });
    expect(acts.map(({ action, input, outcome }) => [action, input, outcome])).toEqual([
      ['changeBlueprint', { id: blueprintId, name: hall.name }, 'done'],
      ['createBlueprint', { name: 'Hall' }, 'done'],
    ]);

    const { id } = await director.floor([]);
    const { tables } = await director.call('addTablesFromBlueprint', { id }, { blueprint_id: blueprintId });
    await director.call(
      'changeTournamentTable',
      { id, tableId: tables[0]!.id },
      { name: 'Feature', seat_count: 8 },
    );
    await director.call('removeTournamentTable', { id, tableId: tables[1]!.id });
    expect(await director.call('tournamentTable', { id, tableId: tables[1]!.id })).toMatchObject({
      isActive: false,
      seatCount: 10,
    });
    const saved = await director.call('saveBlueprint', { id }, { name: 'Zoo' });
    expect(saved.tableConfigs).toEqual([{ name: 'Feature', seatCount: 8 }]);

    const listed = () => everyItem((cursor) => director.call('blueprints', { limit: 1, ...cursor }));
    expect((await listed()).slice(-2)).toEqual([hall, saved]);
    await director.call('deleteBlueprint', { id: blueprintId });
    expect(await director.attempt('blueprint', { id: blueprintId })).toMatchObject({ status: 404 });
  });

  test('a director runs an event from the first entry to the winner, while a player watches', async () => {
    const { id, tables } = await director.floor([5, 4, 2], {
      buyIn: 100,
      payouts: [30, 20, 15, 10, 7, 6, 5, 4, 3],
    });
    const [one, two, three] = tables.map((table) => ({ id, tableId: table.id }));
    const player = (table: number, seat: number) => ({ id, playerId: tables[table - 1]!.players[seat - 1]! });
    const watcher = (await room.guest()).tournament(id);
    await watcher.ready();

    const zoe = { id, playerId: (await director.call('enterPlayer', { id }, { name: 'Zoë' })).id };
    const seat = await director.call('autoSeat', zoe);
    expect([seat.tableId, await director.counts(id)]).toEqual([three!.tableId, [5, 4, 2]]);
    await director.call('seatPlayer', zoe, seat);
    await director.call('withdrawEntrant', {
      id,
      playerId: (await director.call('enterPlayer', { id }, { name: 'Oops' })).id,
    });
    await director.call('changeEntrant', zoe, { chipCount: 25_000 });
    expect((await director.call('tournamentPlayers', { id, search: 'ZOE' })).items).toMatchObject([
      { chipCount: 25_000 },
    ]);
    await director.call(
      'swapSeats',
      { id },
      { player1_id: player(1, 1).playerId, player2_id: player(1, 2).playerId },
    );
    expect(await director.call('tournamentPlayer', player(1, 1))).toMatchObject({ seat: 2 });

    await director.call('startTournament', { id });
    await director.call('setButton', one, { position: 5 });
    expect(await director.call('advanceButton', one)).toMatchObject({ dealerButtonPosition: 1 });
    await watcher.state.until(({ view }) => view?.status === 'running' && !view.isBalanced);
    const suggest = async () => ({
      id,
      suggestionId: (await director.call('suggestMoves', { id })).suggestions[0]!.id,
    });
    expect(await director.call('cancelSuggestion', await suggest())).toMatchObject({
      status: 'cancelled',
      isBalanced: false,
    });
    expect((await director.call('balance', { id })).suggestions).toEqual([]);
    const to_seat = seat.seatPosition === 9 ? 8 : 9;
    expect(await director.call('acceptSuggestion', await suggest(), { from_seat: 5, to_seat })).toMatchObject(
      { status: 'accepted', isBalanced: true },
    );
    expect((await director.call('breakTable', three)).moves).toHaveLength(4);

    await director.call('bustPlayer', player(1, 1));
    expect(await director.call('undoBust', player(1, 1))).toMatchObject({ status: 'seated', seat: 2 });
    await director.call('bustPlayer', player(1, 1));
    await director.call('reEnterPlayer', player(1, 1));
    expect(await director.call('drawSeats', { id })).toMatchObject({ entries: 13, unseatedPlayers: 0 });
    const players = [2, 3].map((at) => ({ playerId: player(1, at).playerId, startingStack: at }));
    await director.call('bustPlayers', { id }, { players });

    await director.call('setHandForHand', { id }, { enabled: true });
    await director.call('bustPlayer', player(1, 4));
    await director.call('bustPlayer', player(2, 1));
    await director.call('completeHand', one, { hand_number: 1 });
    await watcher.state.until(
      ({ view }) => view?.round?.completedTables === 1 && view.clock.status === 'paused',
    );
    expect(await director.call('completeHand', two)).toMatchObject({
      handForHand: false,
      clock: { status: 'running' },
    });
    await director.call('breakTable', two);
    await watcher.state.until(({ view }) => !!view?.isFinalTable);

    for (const { id: playerId } of (await director.call('standings', { id, status: 'seated' })).items.slice(
      1,
    ))
      await director.call('bustPlayer', { id, playerId });
    await watcher.state.until(({ view }) => view?.winner?.name === 'Zoë');
    const standings = await everyItem((cursor) => director.call('standings', { id, limit: 5, ...cursor }));
    expect(standings.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 11, 12]);
    expect(sum(standings.map(({ prize }) => prize))).toBe(1300);
    expect(sum((await director.call('prizes', { id })).items.map(({ amount }) => amount))).toBe(1300);

    const trail = await everyItem((cursor) => director.call('auditTrail', { id, limit: 20, ...cursor }));
    expect([trail[0], trail.at(-1)]).toMatchObject([
      { text: 'Zoë won.', by: null },
      { type: 'created', by: { name: 'director (operator)' } },
    ]);
    expect(trail.filter(({ type }) => type === 'table_broken')).toHaveLength(2);
    const { items: finished } = await director.call('tournaments', { mode: 'live', status: 'finished' });
    expect(finished.filter((each) => each.id === id)).toMatchObject([{ prizePool: 1300 }]);
    expect(finished.filter(({ mode, status }) => mode !== 'live' || status !== 'finished')).toEqual([]);
  });

  test('a draw of 10,000 is answered when its last part is logged', async () => {
    const tableConfigs = Array.from({ length: 1112 }, (_, at) => ({ name: `Table ${at + 1}`, seatCount: 9 }));
    const blueprintId = (await director.call('createBlueprint', {}, { name: 'Arena', tableConfigs })).id;
    const { id } = await director.floor([]);
    await director.call('addTablesFromBlueprint', { id }, { blueprintId });
    const names = Array.from({ length: 10_000 }, (_, at) => `Player ${at + 1}`);
    while (names.length > 0) await director.call('enterPlayers', { id }, { names: names.splice(0, 500) });
    expect(await director.call('drawSeats', { id })).toMatchObject({
      players: 10_000,
      unseatedPlayers: 0,
      isBalanced: true,
    });
    const { items } = await director.call('auditTrail', { id });
    expect(items.filter(({ type }) => type === 'seats_drawn')).toHaveLength(4);
  });

  test('the floor, the clock, suggestions and the audit trail outlive a crash and a rebuild', async () => {
    const { id } = await director.floor([8, 6], {
      levels: [600, 600, 600].map((seconds) => ({ seconds, bigBlind: 50 })),
    });
    await director.call('startTournament', { id });
    await director.call('pauseClock', { id });
    await director.call('setClock', { id }, { levelIndex: 1 });
    const { endsAt } = await director.call('resumeClock', { id });
    const { suggestions } = await director.call('suggestMoves', { id });
    const everything = () =>
      Promise.all([
        ...(['tournamentTables', 'balance', 'auditTrail'] as const).map((name) =>
          director.call(name, { id }),
        ),
        director.call('tournaments', { mode: 'live' }),
      ]);
    const before = await everything();
    const watcher = (await room.guest()).tournament(id);
    await watcher.ready();

    await room.platform.kill('seating');
    await room.platform.ready();
    expect(await room.platform.cli('rebuild')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('tournaments'),
    });
    expect(await everything()).toEqual(before);
    expect(await director.call('tournamentClock', { id })).toMatchObject({ levelIndex: 1, endsAt });
    await director.call('acceptSuggestion', { id, suggestionId: suggestions[0]!.id });
    await director.call('setClock', { id }, { remainingMs: 200 });
    await until(() => watcher.state.get().view?.clock.levelIndex === 2);
    expect(watcher.state.get().view).toMatchObject({ isBalanced: true });
  });
}
