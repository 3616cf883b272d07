import { until } from '../../../tests/support/until.js';
import { type LobbyTable, memorySessionStore, type Table } from './index.js';
import { eventAt, promptAt, seatOf, stateAt, turnAt } from './testing/messages.js';
import { gatewayPerTest, type ScriptedGateway, sessionOf } from './testing/scripted-gateway.js';

let gateway: ScriptedGateway;
gatewayPerTest((next) => (gateway = next));

/** Answers each watch with the table at the next of these places in its sequence. */
function serveStatesAt(...seqs: number[]) {
  gateway.onMessage = ({ type }) => {
    if (type !== 'watch_table' && type !== 'request_table_state') return undefined;
    const seq = seqs.shift()!;
    return gateway.push(stateAt(seq), promptAt(seq));
  };
}

describe('the socket', () => {
  test('a command is sent under one id until it is answered, across sockets', async () => {
    const answers = [{ code: 'UNAVAILABLE', retryAfterMs: 1 }, 'cut' as const];
    gateway.onMessage = ({ type }) => (type === 'rebuy' ? answers.shift() : undefined);
    await gateway.client().table('t1').rebuy(100);
    const [first, ...again] = gateway.sent('rebuy');
    expect(again).toEqual([first, first]);
    expect(gateway.sent('auth')).toHaveLength(2);
  });

  test('after a restore, a table is believed although it has gone back', async () => {
    serveStatesAt(50, 20);
    const table = gateway.client().table('t1');
    await table.ready();
    gateway.push({ type: 'room_status', maintenance: null, halted: false, recoveries: 1 });
    const { view } = await table.state.until(({ view, synced }) => synced && view!._seq !== 50);
    expect(view!._seq).toBe(20);
  });

  test('a link that answers no ping is replaced, and the server clock is learnt', async () => {
    gateway.clockAheadMs = 3 * 60_000;
    gateway.onMessage = ({ type }) => (type === 'ping' ? 'silence' : undefined);
    const client = gateway.client({ timing: { pingEveryMs: 5, answerWithinMs: 300 } });
    await client.table('t1').sitOut();
    await client.connection.until((status) => status === 'reconnecting');
    await client.connection.until((status) => status === 'open');
    expect(gateway.sent('ping')).not.toEqual([]);
    expect(Math.round(client.clock.offsetMs / 60_000)).toBe(3);
  });

  test('a refused token is refreshed, and a refused refresh ends the watch', async () => {
    gateway.onCall = () => (gateway.calls.length === 1 ? [200, sessionOf('second')] : [401, { code: 'NO' }]);
    gateway.onMessage = () => ({ code: 'TOKEN_EXPIRED' });
    const client = gateway.client();
    await expect(client.table('t1').ready()).rejects.toMatchObject({ code: 'SIGNED_OUT' });
    expect(gateway.sent('auth').map(({ token }) => token)).toEqual(['first', 'second']);
    expect(client.connection.get()).toBe('idle');
  });

  test('a token near its end is renewed on the live socket', async () => {
    gateway.onCall = () => [200, sessionOf('second')];
    const store = memorySessionStore(sessionOf('first', 60_000));
    const client = gateway.client({ store, timing: { pingEveryMs: 5 } });
    const statuses: string[] = [];
    client.connection.subscribe((status) => statuses.push(status));
    await client.table('t1').sitOut();
    await until(() => gateway.sent('auth').at(-1)?.token === 'second');
    expect(statuses).toEqual(['connecting', 'open']);
  });

  test("one player's command is never sent as the next player's", async () => {
    const client = gateway.client();
    gateway.onMessage = ({ type }) => {
      if (type !== 'rebuy') return undefined;
      client.useSession({ ...sessionOf('other'), player: { id: 'bob', name: 'Bob', isBot: false } });
      return 'cut';
    };
    await expect(client.table('t1').rebuy(100)).rejects.toMatchObject({ code: 'CANCELLED' });
    await client.table('t1').sitOut();
    expect(gateway.messages.map(({ type }) => type)).toEqual(['auth', 'rebuy', 'auth', 'sit_out']);
  });
});

describe('a table', () => {
  test('a gap asks once for the state, and so does a new socket', async () => {
    serveStatesAt(5, 9, 20);
    const table = gateway.client().table('t1', 'secret');
    await table.ready();
    gateway.push(eventAt(7), eventAt(8), eventAt(9));
    await table.state.until(({ view, synced }) => synced && view?._seq === 9);
    gateway.cut();
    await table.state.until(({ synced }) => !synced);
    await table.state.until(({ view, prompt }) => prompt && view?._seq === 20);
    expect(gateway.sent('request_table_state').map(({ invite }) => invite)).toEqual(['secret', 'secret']);
  });

  test('a refused action gives the prompt back, and a second click sends nothing', async () => {
    serveStatesAt(5);
    const table = gateway.client().table('t1');
    table.watch();
    await table.state.until(({ prompt }) => prompt);
    gateway.onMessage = () => ({ code: 'RAISE_TOO_SMALL', field: 'amount' });
    await expect(table.act('fold', undefined, 6)).rejects.toMatchObject({ code: 'NO_PROMPT' });
    const raise = table.act('raise', 11);
    expect(table.turn).toBeNull();
    await expect(table.act('fold')).rejects.toMatchObject({ code: 'NO_PROMPT' });
    await expect(raise).rejects.toMatchObject({ code: 'RAISE_TOO_SMALL', field: 'amount' });
    expect(gateway.sent('action')).toMatchObject([{ turn: 7, action: 'raise', amount: 11 }]);
    expect(table.turn).toMatchObject({ seat: { seat: 1 }, prompt: { turn: 7 } });
  });

  describe('an action that names no turn', () => {
    /** Prompts for turn 8, and waits for that without looking at the table. */
    async function promptAgain(table: Table) {
      const line = {
        type: 'chat',
        tableId: 't1',
        lineId: 'l1',
        player: seatOf(2, 'bob').player,
        text: 'All in',
        at: 1,
      } as const;
      gateway.push(turnAt(6, 1), promptAt(6, { turn: 8 }), line);
      await table.chat.until((lines) => lines.length > 0);
    }

    test('is not repeated on a prompt that the program has not seen', async () => {
      serveStatesAt(5);
      const table = gateway.client().table('t1');
      table.watch();
      await table.state.until(({ prompt }) => prompt);
      await table.act('check');
      await promptAgain(table);
      await expect(table.act('check')).rejects.toMatchObject({ code: 'NO_PROMPT' });
      expect(table.turn!.prompt.turn).toBe(8);
      await table.act('fold');
      expect(gateway.sent('action')).toMatchObject([{ turn: 7 }, { turn: 8, action: 'fold' }]);
    });

    test('from a listener that was too slow is refused, though the next prompt has been announced', async () => {
      serveStatesAt(5);
      const table = gateway.client().table('t1');
      const thoughts: (() => void)[] = [];
      const outcomes: string[] = [];
      table.onTurn(async () => {
        await new Promise<void>((resolve) => thoughts.push(resolve));
        outcomes.push(
          await table.act('check').then(
            () => 'sent',
            ({ code }) => code,
          ),
        );
      });
      table.watch();
      await until(() => thoughts[0]);
      await promptAgain(table);
      for (const [at, finishThinking] of thoughts.entries()) {
        finishThinking();
        await until(() => outcomes[at]);
      }
      expect(outcomes).toEqual(['NO_PROMPT', 'sent']);
      expect(gateway.sent('action')).toMatchObject([{ turn: 8 }]);
    });

    test('is sent for the next prompt while the last action awaits its ack', async () => {
      serveStatesAt(5);
      const client = gateway.client();
      const table = client.table('t1');
      table.onTurn(async () => {
        await Promise.resolve();
        gateway.onMessage = () => 'silence';
        await table.act('check');
      });
      table.watch();
      await until(() => gateway.sent('action')[0]);
      await promptAgain(table);
      await until(() => gateway.sent('action').some(({ turn }) => turn === 8));
      expect(table.state.get().sending).toBe(true);
      client.close();
    });
  });

  test.each([
    ['silence' as const, 'nothing'],
    [{ code: 'ILLEGAL_ACTION' }, 'ILLEGAL_ACTION'],
  ])("a turn's action that meets %j and then a close leaves %s uncaught", async (answer, uncaught) => {
    gateway.onMessage = ({ type }) => {
      if (type === 'watch_table') gateway.push(stateAt(1), promptAt(1));
      return type === 'action' ? answer : undefined;
    };
    const client = gateway.client();
    const table = client.table('t1');
    let left: string | undefined;
    const stop = table.onTurn(() => {
      stop();
      const acting = table.act('check');
      // Stands where Node would report what the SDK's own handler lets through.
      acting.catch = (handle) =>
        acting.then(undefined, handle).then(
          () => void (left = 'nothing'),
          ({ code }) => void (left = code),
        );
      return acting;
    });
    table.watch();
    await until(() => (answer === 'silence' ? gateway.sent('action')[0] : left));
    client.close();
    expect(await until(() => left)).toBe(uncaught);
  });

  test('a cash-out is pending until the statement has it, though the page has left the table', async () => {
    let paid = false;
    gateway.onCall = ({ route }) => [
      200,
      route.includes('statement')
        ? { items: paid ? [{ transferId: 'x' }] : [] }
        : { available: paid ? 1000 : 0, held: 0 },
    ];
    gateway.onMessage = ({ type }) =>
      type === 'watch_table' ? gateway.push(stateAt(5, { seats: [seatOf(1, 'ada')] })) : undefined;
    const client = gateway.client();
    const table = client.table('t1');
    await table.ready();
    await table.leave();
    table.unwatch();
    gateway.push(
      eventAt(6, {
        type: 'player_left',
        seat: 1,
        playerId: 'ada',
        reason: 'left',
        cashOut: 1000,
        transferId: 'x',
      }),
    );

    const waiting = await client.cashier.state.until(({ wallet }) => wallet);
    expect(waiting.pending).toEqual([{ transferId: 'x', tableId: 't1', amount: 1000 }]);
    paid = true;
    expect((await client.cashier.state.until(({ pending }) => pending.length === 0)).wallet?.available).toBe(
      1000,
    );
    expect(gateway.sent('unwatch_table')).toHaveLength(1);
  });
});

test('a lobby keeps to its filter, and an update is not undone by the page that it overtook', async () => {
  const row = (id: string, change: Partial<LobbyTable> = {}) => ({
    id,
    name: id,
    bigBlind: 10,
    players: [],
    maxPlayers: 2,
    status: 'open',
    ...change,
  });
  const client = gateway.client();
  const updated = new Promise((resolve) => client.onMessage(resolve));
  gateway.onCall = async () => {
    gateway.push({
      type: 'lobby_update',
      tables: [row('a', { status: 'closed' }), row('c'), row('d', { bigBlind: 50 })],
    });
    await updated;
    return [200, { items: [row('a'), row('b')], nextCursor: null }];
  };
  const lobby = client.lobby({ maxBigBlind: 20 });
  lobby.watch();
  const { tables } = await lobby.state.until(({ synced }) => synced);
  expect(tables.map(({ id }) => id)).toEqual(['b', 'c']);
});
