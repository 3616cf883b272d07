import { everyItem, type HistoryFormat, reduceView } from '@cardroom/client';
import { Commit, QUARTER_MS } from '@cardroom/contracts';
import { TABLE_LOG, TableEvent } from '@cardroom/contracts/table';
import { subjectOf } from '@cardroom/event-log';
import { until } from '../../support/index.js';
import { cardsNamedIn } from '../fixtures/card-search.js';
import { Game, type Room } from '../fixtures/room.js';
import { inNats } from '../fixtures/stores.js';

export function histories(room: Room): void {
  test("a player's history holds just what they saw, in pages and files, and a rebuild changes none of it", async () => {
    const game = await room.game([500, 500, 500], { gameType: 'OMAHA' });
    const { id, host } = game;
    const dealt: (readonly string[])[][] = [];
    const endings = [];
    for (const folds of [2, 1, 0]) {
      await game.deal();
      dealt.push(game.tables.map((table) => table.state.get().cards));
      for (let fold = 0; fold < folds; fold++) await game.act('fold');
      endings.push(await game.finish());
    }
    await until(async () => (await host.api.hands()).items.length === 3);
    // The lobby may be a moment behind the table.
    await until(async () => (await host.api.lobby({ mine: true })).items[0]?.status === 'paused');

    const read = async () => {
      const summaries = [];
      for await (const hand of everyItem((cursor) => host.api.hands({ cursor, limit: 2 })))
        summaries.push(hand);
      const replays = await Promise.all([1, 2, 3].map((handNumber) => host.api.hand({ id, handNumber })));
      const files = await Promise.all(
        (['json', 'stars', 'phh'] as const).map((format) => host.api.exportHands({ format })),
      );
      return {
        summaries,
        replays,
        files,
        tally: await host.api.tally({ id }),
        lobby: await host.api.lobby({ mine: true }),
        results: await host.api
          .timeline({ timeZone: 'Asia/Calcutta' })
          .then(({ points, styles }) => ({ points, styles })),
      };
    };
    const history = await read();
    expect(history.summaries).toMatchObject(
      [3, 2, 1].map((handNumber) => ({ handNumber, cards: dealt[handNumber - 1]![0] })),
    );
    expect(history.summaries.reduce((stack, { net }) => stack + net, 500)).toBe(game.view.seats[0]!.stack);
    expect(history.files[1]!.match(/^PokerStars Hand #/gm)).toHaveLength(3);

    // The hands may lie in two quarter hours.
    const { points, styles } = history.results;
    const total = (figure: 'played' | 'net') => points.reduce((sum, point) => sum + point[figure], 0);
    expect([total('played'), total('net')]).toEqual([3, game.view.seats[0]!.stack - 500]);
    const { endedAt } = history.summaries[0]!;
    expect(points.at(-1)).toMatchObject({ at: endedAt - (endedAt % QUARTER_MS), game: 'OMAHA' });
    expect(styles).toMatchObject([{ gameType: 'OMAHA', isCash: true, hands: 3 }]);
    expect(await host.api.timeline({ since: endedAt + QUARTER_MS })).toMatchObject({
      points: [],
      styles: [],
    });

    for (const [index, { opening, events }] of history.replays.entries()) {
      const { board, result, shown } = endings[index]!;
      const seen = new Set(cardsNamedIn([dealt[index]![0], board, shown]));
      expect(events.reduce(reduceView, opening)).toMatchObject({ board, result, shown });
      expect(new Set(cardsNamedIn([opening, events]))).toEqual(seen);
      for (const format of ['json', 'stars', 'phh'] as const) {
        const file = await host.api.exportHand({ id, handNumber: index + 1, format });
        const runs = file.match(/(?<=["'[ ])(?:[2-9TJQKA][cdhs])+(?=["'\] ])/g) ?? [];
        expect(new Set(runs.join('').match(/../g))).toEqual(seen);
      }
    }

    const outsider = await room.guest();
    expect((await outsider.api.hands({ tableId: id })).items).toEqual([]);
    await expect(outsider.api.hand({ id, handNumber: 1 })).rejects.toMatchObject({ status: 404 });

    expect(await room.platform.cli('rebuild')).toMatchObject({ code: 0 });
    expect(await read()).toEqual(history);
  });

  test('an export of more hands than one page holds has each once, newest first', async () => {
    const game = await room.game([500, 500]);
    const { id, host } = game;
    await host.api.resumeTable({ id });
    const numbers = Array.from({ length: 27 }, (_, index) => 27 - index);
    for (let hands = 0; hands < numbers.length; hands++) await game.act('fold');

    const records: { handNumber: number }[] = JSON.parse(await host.api.exportHands({ format: 'json' }));
    expect(records.map(({ handNumber }) => handNumber)).toEqual(numbers);
    expect(JSON.parse(await host.api.exportMe()).hands).toEqual(records);
    const sections = (await host.api.exportHands({ format: 'phh' })).match(/^\[\d+\]$/gm);
    expect(sections).toEqual(numbers.map((number) => `[${number}]`).reverse());
  });

  test('an admin sees hidden cards only after the hand, and each look is logged', async () => {
    const admin = await room.staff('admin');
    const game = await room.game([500, 500]);
    const { id } = game;
    await game.deal();
    const hidden = game.tables.flatMap((table) => table.state.get().cards);

    await expect(game.host.api.inspectTable({ id })).rejects.toMatchObject({ status: 403 });
    expect(cardsNamedIn(await admin.api.inspectTable({ id }))).toEqual([]);
    await expect(admin.api.inspectHand({ id, handNumber: 1 })).rejects.toMatchObject({
      code: 'HAND_NOT_FINISHED',
    });
    await game.act('fold');
    const replay = await until(() => admin.api.inspectHand({ id, handNumber: 1 }));
    expect(new Set(cardsNamedIn(replay))).toEqual(new Set(hidden));
    await expect(game.host.api.inspectHand({ id, handNumber: 1 })).rejects.toMatchObject({ status: 403 });

    const looks = (await inNats(room.platform))
      .filter(({ place }) => place === subjectOf(TABLE_LOG, id))
      .flatMap(({ bytes }) => Commit.decode(bytes).entries)
      .flatMap(({ body }) => (body?.$case === 'open' ? TableEvent.decode(body.value) : []))
      .flatMap(({ event }) => (event?.$case === 'adminLooked' ? event.value : []));
    expect([looks[0], looks.at(-1)]).toEqual([{ adminId: admin.id }, { adminId: admin.id, handNumber: 1 }]);
  });

  test("staff find a closed table's hands by player, table and number, and the floor sees only what a watcher saw", async () => {
    const [game, { api }, admin] = await Promise.all([
      room.game([500, 500], { name: 'Before' }),
      room.staff('floor'),
      room.staff('admin'),
    ]);
    const { id, host } = game;
    await host.api.changeTable({ id, name: 'Éclair corner' });
    let hidden: string[] = [];
    for (let hands = 0; hands < 2; hands++) {
      await game.deal();
      hidden = game.tables.flatMap((table) => table.state.get().cards);
      await game.act('fold');
    }
    await host.api.closeTable({ id });

    for (const search of ['éCLAIR C', 'Before', id, host.id])
      expect((await api.closedTables({ search })).items).toMatchObject([
        { id, name: 'Éclair corner', closedAt: expect.any(Number) },
      ]);
    const own = (await host.api.hands()).items;
    expect((await api.accountHands({ id: host.id })).items).toEqual(
      own.map((hand) => ({ ...hand, cards: [] })),
    );
    const outlines = [];
    for await (const hand of everyItem((cursor) => api.tableHands({ id, cursor, limit: 1 })))
      outlines.push(hand);
    expect(outlines.map(({ players }) => players.find((each) => each.id === host.id)?.net)).toEqual(
      own.map(({ net }) => net),
    );

    const file = (format: HistoryFormat) => host.api.exportHand({ id, handNumber: 2, format });
    const number = /Hand #(\d+)/.exec(await file('stars'))![1]!;
    const [, table, hand] = /^table = "(.*)"\nhand = (\d+)$/m.exec(await file('phh'))!;
    for (const query of [
      { number },
      { number: JSON.parse(await file('json')).handId },
      { number: hand, table },
    ])
      expect((await api.findHands(query)).items).toEqual([{ ...outlines[0], exportNumber: number }]);
    expect((await api.findHands({ number: '3', table: id })).items).toEqual([]);
    await expect(api.findHands({ number: 'two' })).rejects.toMatchObject({ status: 400, field: 'number' });

    const cardsIn = (text: string | null) => hidden.filter((card) => new RegExp(`\\b${card}\\b`).test(text!));
    await expect(api.inspectHand({ id, handNumber: 2 })).rejects.toMatchObject({ status: 403 });
    const watched = await api.reviewHand({ id, handNumber: 2 });
    expect([cardsNamedIn([watched, outlines]), cardsIn(watched.text)]).toEqual([[], []]);
    expect(cardsIn((await admin.api.inspectHand({ id, handNumber: 2 })).text)).toEqual(hidden);

    const printed = await Promise.all(
      [
        ['hand', number],
        ['hand', '2', '--table', id, '--hole-cards'],
        ['hands', '--player', host.id],
        ['hands', '--table', id],
        ['closed-tables', 'éclair'],
        ['tally', id],
      ].map(async (words) => (await room.platform.cli('admin', ...words)).stdout),
    );
    expect([printed[0], cardsIn(printed[1]!)]).toEqual([watched.text, hidden]);
    expect(printed.slice(2)).toEqual(
      [number, number, id, 'Rake: 0'].map((text) => expect.stringContaining(text)),
    );
  });

  test("an admin who was dealt in never sees the others' hidden cards", async () => {
    const admin = await room.staff('admin');
    const { id, host, invite } = await room.game([500]);
    await admin.api.topUp();
    await admin.table(id, invite).join({ buyIn: 500 });
    const game = new Game(id, [host, admin], invite);
    await game.deal();
    const own = admin.table(id).state.get().cards;
    await game.act('fold');
    await until(async () => (await host.api.hands()).items.length === 1);

    expect(new Set(cardsNamedIn(await admin.api.inspectHand({ id, handNumber: 1 })))).toEqual(new Set(own));
  });
}
