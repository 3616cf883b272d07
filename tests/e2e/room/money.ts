import { until } from '../../support/index.js';
import { eventually } from '../fixtures/eventually.js';
import { RawSocket } from '../fixtures/raw-socket.js';
import { FREE_CHIPS, type Room, sum, tableOf } from '../fixtures/room.js';

export function money(room: Room): void {
  test('of twenty buy-ins at once from a wallet that can afford one, exactly one succeeds', async () => {
    const hosts = await room.guests(4);
    const player = await room.guest();
    const ids = await Promise.all(
      Array.from({ length: 20 }, async (_, index) => (await hosts[index % 4]!.api.openTable(tableOf())).id),
    );

    const outcomes = await Promise.all(
      ids.map((id) =>
        player
          .table(id)
          .join({ buyIn: 6000 })
          .then(
            () => 'seated',
            ({ code }) => code,
          ),
      ),
    );

    expect(outcomes.toSorted()).toEqual([...Array(19).fill('INSUFFICIENT_FUNDS'), 'seated']);
    expect(await player.chips()).toBe(FREE_CHIPS - 6000);
    const views = await Promise.all(ids.map((id) => player.api.table({ id })));
    expect(views.flatMap(({ seats }) => seats.map(({ stack }) => stack))).toEqual([6000]);
    expect(views.flatMap(({ reservedSeats }) => reservedSeats)).toEqual([]);
  });

  test('a POST that is repeated under its key acts once', async () => {
    const host = await room.guest();
    const open = () => host.api.openTable(tableOf(), { idempotencyKey: 'once' });
    const [first, ...again] = [...(await Promise.all([open(), open()])), await open()];
    expect(again).toEqual([first, first]);
    expect((await host.api.openTable(tableOf())).id).not.toBe(first.id);
  });

  test('a command sent twice, on two sockets at once, acts once', async () => {
    const game = await room.game([500, 500]);
    const sockets = await Promise.all([1, 2].map(() => RawSocket.open(room.platform.url, game.host)));
    const rebuy = { type: 'rebuy', id: 1, tableId: game.id, amount: 100 };
    const answers = [
      ...(await Promise.all(sockets.map((socket) => socket.settle(rebuy)))),
      await sockets[0]!.settle(rebuy),
    ];

    expect(answers).toMatchObject(Array(3).fill({ type: 'ack', id: 1 }));
    expect(answers.at(-1)).toEqual({ type: 'ack', id: 1, repeated: true });
    expect(await sockets[0]!.ask({ ...rebuy, amount: 200 })).toMatchObject({ code: 'ID_REUSED' });
    expect((await game.served()).seats[0]?.stack).toBe(600);
    expect(await game.host.chips()).toBe(FREE_CHIPS - 600);
    for (const socket of sockets) socket.close();
  });

  test('an answer to an id of an earlier connection says that it is a repeat, a refusal too', async () => {
    const player = await room.guest();
    const { id: tableId } = await player.api.openTable(tableOf({ maxBuyIn: 2 * FREE_CHIPS }));
    const messages = [
      { type: 'join_table', id: 'too much', tableId, buyIn: FREE_CHIPS + 1 },
      { type: 'join_table', id: 'j1', tableId, buyIn: 100 },
      { type: 'watch_table', id: 'w1', tableId },
      { type: 'chat', id: 'c1', tableId, text: 'Hello' },
      { type: 'leave_table', id: 'l1', tableId },
    ];
    const run = async () => {
      const socket = await RawSocket.open(room.platform.url, player);
      const answers = [];
      for (const message of messages) answers.push(await socket.settle(message));
      socket.close();
      return answers.map(({ type, repeated }) => (repeated ? `repeated ${type}` : type)).join(', ');
    };
    expect(await run()).toBe('error, ack, ack, ack, ack');
    // A watch is made afresh.
    expect(await run()).toBe('repeated error, repeated ack, ack, repeated ack, repeated ack');
  });

  test.each([
    ['/tables', tableOf()],
    ['/tournaments', { name: 'Home game', mode: 'online', isPrivate: true }],
    ['/hedgeem/games', {}],
  ])('a repeated POST %s says so in a header', async (path, body) => {
    const { token } = (await room.guest()).session.get()!;
    const post = async (key: string) => {
      const answer = await fetch(`${room.platform.url}/api/v1${path}`, {
        method: 'POST',
        headers: {
          authorization: `Bearer ${token}`,
          'content-type': 'application/json',
          'idempotency-key': key,
        },
        body: JSON.stringify(body),
      });
      await answer.arrayBuffer();
      return [answer.status, answer.headers.get('idempotent-replayed')];
    };
    expect([await post('a'), await post('a'), await post('b')]).toEqual([
      [201, null],
      [201, 'true'],
      [201, null],
    ]);
  });

  test('the cashier follows a buy-in and a cash-out, and the statement lists them', async () => {
    const game = await room.game([500]);
    const { cashier, api } = game.host;
    cashier.watch();
    await until(() => cashier.state.get().wallet?.available === FREE_CHIPS - 500);
    await game.tables[0]!.leave();
    const { transferId } = await game.host.hears('player_left');
    expect(await game.host.hears('wallet_update', ({ kind }) => kind === 'cash_out')).toMatchObject({
      transferId,
      amount: 500,
    });
    expect(cashier.state.get()).toMatchObject({ wallet: { available: FREE_CHIPS }, pending: [] });
    expect((await api.statement()).items).toMatchObject([
      { kind: 'cash_out', amount: 500, balance: FREE_CHIPS, transferId },
      { kind: 'buy_in', amount: -500 },
      { kind: 'grant', amount: FREE_CHIPS },
    ]);
  });

  test('rake leaves the pot and reaches the ledger', async () => {
    const finance = await room.staff('finance');
    const raked = async () =>
      (await finance.api.reconciliation()).totals.find(({ kind }) => kind === 'rake')?.balance ?? 0;
    const before = await raked();
    const game = await room.game([500, 500], { rakePercent: 5, rakeCap: 7 });
    await game.deal();
    await game.act('raise', 100);
    const { result, seats } = await game.finish();

    expect([result?.rake, sum(seats.map(({ stack }) => stack))]).toEqual([7, 993]);
    await eventually(async () => expect(await raked()).toBe(before + 7), 200);
    expect(await finance.api.reconciliation()).toMatchObject({ balanced: true, differences: [] });
    await expect(game.host.api.reconciliation()).rejects.toMatchObject({ status: 403 });
  });
}
