import type { StatementLine } from '@cardroom/contracts/api';
import { type Cause, transferIdOf, walletCalls } from '@cardroom/contracts/wallet';
import { Ledger } from './ledger/ledger.js';
import { causedBy, type Instruction } from './ledger/instructions.js';
import { balanceOf, newId, rows, silent } from './testing/books.js';
import { codeOf, openRoom, type Room, route } from './testing/room.js';

const { balance, buyIn, grant, hold, topUp, whereabouts } = walletCalls;

let room: Room;

beforeAll(async () => {
  room = await openRoom();
  await Promise.all([room.startWallet(), room.startWallet()]);
});

afterAll(() => room.close());

function event(log = 'table'): Cause {
  return { log, aggregateId: newId(), version: 3, index: 1 };
}

function give(playerId: string, amount: number, transferId = newId()) {
  return room.ask(grant, { transferId, playerId, amount, reason: 'gift' });
}

describe('a buy-in', () => {
  test('succeeds exactly once when twenty come together for a wallet that can afford one', async () => {
    const playerId = await room.newPlayer(1500);
    const causes = Array.from({ length: 20 }, () => event());
    const answers = await Promise.all(
      causes.map((cause) => room.ask(buyIn, { cause, playerId, amount: 1000 })),
    );
    expect(answers.map(codeOf).sort()).toEqual([...Array<string>(19).fill('INSUFFICIENT_FUNDS'), 'ok']);
    expect(await room.available(playerId)).toBe(500);
    expect(await balanceOf(room.db, `table:${causes[answers.findIndex(({ ok }) => ok)]!.aggregateId}`)).toBe(
      1000,
    );
  });

  test('that was refused stays refused, even when the chips have come', async () => {
    const request = { cause: event(), playerId: await room.newPlayer(10), amount: 50 };
    const first = await room.ask(buyIn, request);
    await give(request.playerId, 100);
    expect(codeOf(first)).toBe('INSUFFICIENT_FUNDS');
    expect(await room.ask(buyIn, request)).toEqual(first);
    expect(codeOf(await room.ask(buyIn, { ...request, amount: 5 }))).toBe('ID_REUSED');
    expect(await room.available(request.playerId)).toBe(110);
  });
});

test('a grant acts once, and its id serves no other', async () => {
  const [playerId, id] = [newId(), `it's "odd" \\ ♠ ${newId()}`];
  const answers = await Promise.all([1, 2, 3, 4].map(() => give(playerId, 70, id)));
  expect(answers.map(codeOf)).toEqual(['ok', 'ok', 'ok', 'ok']);
  expect(codeOf(await give(playerId, 71, id))).toBe('ID_REUSED');
  expect(codeOf(await give(newId(), 70, id))).toBe('ID_REUSED');
  expect(await room.available(playerId)).toBe(70);
});

test('top-ups fill to the ceiling and no further, and one that gave nothing never will', async () => {
  const playerId = await room.newPlayer(30);
  const elsewhere = { chips: 0, lastPosition: (await room.must(whereabouts, { playerId })).lastPosition };
  const requests = Array.from({ length: 10 }, () => ({
    transferId: newId(),
    playerId,
    ceiling: 100,
    elsewhere,
  }));
  const askAll = () => Promise.all(requests.map((request) => room.must(topUp, request)));
  await askAll();
  expect(await room.available(playerId)).toBe(100);
  await room.must(buyIn, { cause: event(), playerId, amount: 60 });
  await askAll();
  await room.must(topUp, { transferId: newId(), playerId, ceiling: 10, elsewhere });
  expect(await room.available(playerId)).toBe(40);
});

describe('a hold', () => {
  async function staked(game = 'dice') {
    const playerId = await room.newPlayer(100);
    const request = { cause: event('casino'), playerId, amount: 40, game, theoreticalReturnPpm: 972_973 };
    return { playerId, request, holdId: transferIdOf(request.cause) };
  }

  // The casino's log calls for these, and no request can.
  const carryOut = (instruction: Instruction) => new Ledger(room.db, silent).submit(instruction);
  const settle = (holdId: string, returned: number, cause = event('casino')) =>
    carryOut({ type: 'settle', ...causedBy(cause), holdId, returned });
  const giveBack = (holdId: string) => carryOut({ type: 'void', ...causedBy(event('casino')), holdId });

  test.each([0, 40, 1440])('is set aside, then settled with a return of %d', async (returned) => {
    const game = newId();
    const { playerId, request, holdId } = await staked(game);
    const house = await balanceOf(room.db, 'house');
    await room.must(hold, request);
    expect(await room.must(balance, { playerId })).toEqual({ available: 60, held: 40 });
    expect(
      await rows(room.db, `select hold_id, amount from finance.open_holds where game = '${game}'`),
    ).toEqual([{ hold_id: holdId, amount: 40 }]);

    const cause = event('casino');
    expect(codeOf(await settle(holdId, returned, cause))).toBe('ok');
    expect(codeOf(await settle(holdId, returned, cause))).toBe('ok');
    expect(await room.must(balance, { playerId })).toEqual({ available: 60 + returned, held: 0 });
    expect(await balanceOf(room.db, 'house')).toBe(house + 40 - returned);
    expect(await rows(room.db, `select * from finance.house_results where game = '${game}'`)).toMatchObject([
      {
        house_result: 40 - returned,
        actual_return: (returned / 40).toFixed(6),
        theoretical_return: '0.972973',
      },
    ]);
  });

  test('resolves exactly once when settlements and voids race', async () => {
    const { playerId, request, holdId } = await staked();
    await room.must(hold, request);
    const answers = await Promise.all(
      Array.from({ length: 10 }, (_, index) => (index % 2 ? giveBack(holdId) : settle(holdId, 80))),
    );
    expect(answers.map(codeOf).sort()).toEqual([...Array<string>(9).fill('HOLD_RESOLVED'), 'ok']);
    const available = answers.findIndex(({ ok }) => ok) % 2 ? 100 : 140;
    expect(await room.must(balance, { playerId })).toEqual({ available, held: 0 });
  });

  test('gives the stake back when it is voided', async () => {
    const { playerId, request, holdId } = await staked();
    await room.must(hold, request);
    expect(codeOf(await giveBack(holdId))).toBe('ok');
    await room.must(hold, request);
    expect(await room.must(balance, { playerId })).toEqual({ available: 100, held: 0 });
  });

  test('that arrives after its void is refused', async () => {
    const { playerId, request, holdId } = await staked();
    expect(codeOf(await giveBack(holdId))).toBe('ok');
    expect(codeOf(await room.ask(hold, request))).toBe('HOLD_VOIDED');
    expect(await room.must(balance, { playerId })).toEqual({ available: 100, held: 0 });
  });

  test('that was refused cannot be settled', async () => {
    const { request, holdId } = await staked();
    expect(codeOf(await room.ask(hold, { ...request, amount: 101 }))).toBe('INSUFFICIENT_FUNDS');
    expect(codeOf(await settle(holdId, 9))).toBe('UNKNOWN_HOLD');
  });
});

describe('a statement', () => {
  test('is paged newest first, and later transfers do not shift its pages', async () => {
    const playerId = await room.newPlayer(100);
    const cause = event();
    await room.must(buyIn, { cause, playerId, amount: 30 });
    await give(playerId, 1);
    await give(playerId, 2);

    const pages: (readonly StatementLine[])[] = [];
    let cursor: string | undefined;
    do {
      const page = await room.statement(playerId, { limit: 2, cursor });
      await give(playerId, 1000);
      pages.push(page.items);
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
    expect(pages).toMatchObject([
      [
        { amount: 2, balance: 73 },
        { amount: 1, balance: 71 },
      ],
      [
        { kind: 'buy_in', amount: -30, balance: 70, cause, transferId: transferIdOf(cause) },
        { kind: 'grant', amount: 100, balance: 100 },
      ],
    ]);
    expect(pages[1]![1]).not.toHaveProperty('cause');
  });

  test('agrees with the balance at each of its times', async () => {
    const playerId = await room.newPlayer(5);
    await give(playerId, 6);
    const history = await rows(
      room.db,
      `select finance.balance_at(account, posted_at - interval '1 microsecond') as before,
        finance.balance_at(account, posted_at) as after
      from finance.statements where account = 'player:${playerId}' order by position`,
    );
    expect(history).toEqual([
      { before: 0, after: 5 },
      { before: 5, after: 11 },
    ]);
  });

  test('of a stranger is empty', async () => {
    expect(await room.statement('nobody')).toEqual({ items: [], nextCursor: null });
    expect(await room.must(balance, { playerId: 'nobody' })).toEqual({ available: 0, held: 0 });
  });
});

test('bad input is refused by the name of its field, and changes nothing', async () => {
  const playerId = await room.newPlayer(100);
  const good = { cause: event(), transferId: newId(), playerId, amount: 5, reason: 'gift' };
  const statement = (query) => room.ask(...route('statement', playerId, { query }));
  const refusals = {
    amount: [0, 1e12 + 1].map((amount) => room.ask(buyIn, { ...good, amount })),
    cause: [room.ask(buyIn, { ...good, cause: undefined })],
    'cause.log': [room.ask(buyIn, { ...good, cause: event('casino') })],
    'cause.aggregateId': [room.ask(buyIn, { ...good, cause: { ...event(), aggregateId: 'a:b' } })],
    playerId: [room.ask(grant, { ...good, playerId: "x' or 1=1" }), room.ask(balance, { playerId: '' })],
    transferId: ['', 'a\0b', 'x'.repeat(201), 'table:t:1:0'].map((id) => give(playerId, 5, id)),
    reason: [room.ask(grant, { ...good, reason: ' ' })],
    ceiling: [room.ask(topUp, { ...good, ceiling: 0 })],
    'query.limit': [0, 101].map((limit) => statement({ limit })),
    'query.cursor': ['', '\0'].map((cursor) => statement({ cursor, limit: 5 })),
    cursor: ['12', btoa(`before ${'9'.repeat(30)}`)].map((cursor) => statement({ cursor, limit: 5 })),
  };
  for (const [field, answers] of Object.entries(refusals)) {
    for (const answer of answers)
      expect(await answer).toMatchObject({ refusal: { code: 'INVALID_INPUT', field } });
  }
  expect(await room.available(playerId)).toBe(100);
});
