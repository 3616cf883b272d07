import { Commit, type EventEffect } from '@cardroom/contracts';
import { LeaveReason } from '@cardroom/contracts/table';
import {
  type Cause,
  financeCalls,
  transferIdOf,
  WALLET_LOG,
  walletCalls,
  WalletEvent,
  walletLog,
} from '@cardroom/contracts/wallet';
import { Log, subjectOf } from '@cardroom/event-log';
import { alteredShards, until } from '../../../../tests/support/index.js';
import { story, testOnce } from '../../../../tests/support/stories.js';
import { openGameLogs } from '../games.js';
import { Ledger } from '../ledger/ledger.js';
import { buyInInstruction, causedBy, type Instruction } from '../ledger/instructions.js';
import { lastPublished } from '../outbox/outbox.js';
import { balanceOf, issue, newId, rows, signed, silent, tamper } from '../testing/books.js';
import { DealtTable } from '../testing/dealt-table.js';
import { openRoom, type Room } from '../testing/room.js';
import { LISTED_MAX } from './findings.js';
import { Reconciler } from './reconciler.js';

let room: Room;
let ledger: Ledger;
let tables: Log<unknown>;
let ownLog: Log<WalletEvent>;

/** Gives a block books of its own, since a planted fault stays in them. */
function useNewBooks() {
  beforeAll(async () => {
    room = await openRoom();
    ledger = new Ledger(room.db, silent);
    tables = (await openGameLogs(room.store))[0]!.log;
    ownLog = new Log(walletLog, await room.store.log(WALLET_LOG));
    await room.startWallet();
  });
  afterAll(() => room.close());
}

const reconcile = () => room.reconcile();

/** Lets something happen after the ledger's snapshot is taken and before the log's head is read. */
async function reconcileAround(happening: () => Promise<unknown>) {
  let happened: Promise<unknown> | undefined;
  const shards = alteredShards(tables.shards, (real) => ({
    head: () => (happened ??= happening()).then(() => real.head()),
  }));
  const [source] = await openGameLogs({ log: async () => shards });
  return new Reconciler(room.db, [source!], ownLog).reconcile();
}

async function seated() {
  const [table, playerId] = await Promise.all([DealtTable.open(room), room.newPlayer(1000)]);
  return { table, playerId, player: `player:${playerId}`, intent: await table.seat(playerId, 400) };
}

async function cashedOut() {
  const scene = await seated();
  await scene.table.leave(scene.playerId);
  await until(async () => (await room.available(scene.playerId)) === 1000);
  return { ...scene, cause: scene.table.last('playerLeft').cause };
}

describe('sound books balance', () => {
  useNewBooks();

  // These totals hold only while the books have nothing else.
  const onNewBooks = testOnce(
    'when they are empty, and in the middle of a hand, and say where the chips are',
    async () => {
      expect(await reconcile()).toEqual({
        differences: [],
        differenceCount: 0,
        positions: expect.arrayContaining(
          ['table', 'casino'].map((log) => expect.objectContaining({ log, consumed: 0, head: 0 })),
        ),
        fromPosition: 0,
        balanced: true,
        finishedAt: expect.any(Number),
        ledgerPosition: 0,
        transfers: 0,
        accounts: 0,
        totals: [],
      });

      const { table } = await seated();
      await table.seat(await room.newPlayer(500), 300);
      await table.seat(await room.newPlayer(50), 300);
      await table.deal();
      expect(await reconcile()).toMatchObject({
        differences: [],
        positions: expect.arrayContaining([
          expect.objectContaining({ log: 'table', head: await table.shard.head() }),
        ]),
        transfers: 5,
        accounts: 5,
        totals: [
          { kind: 'issuance', balance: -1550 },
          { kind: 'player', balance: 850 },
          { kind: 'table', balance: 700 },
        ],
      });
    },
  );

  beforeAll(onNewBooks);

  test.each(
    [0, 1, 2, 3, 4].flatMap((from) => [0, 1, 2, 3, 4].filter((to) => to >= from).map((to) => [from, to])),
  )('with a visit to a table at step %d in the ledger and at step %d in the log', async (from, to) => {
    const [table, playerId] = await Promise.all([DealtTable.open(room), room.newPlayer(1000)]);
    const intent = () => ({ cause: table.last('buyInRequested').cause, playerId, amount: 400 });
    const steps = [
      () => table.logIntent(playerId, 400),
      () => room.must(walletCalls.buyIn, intent()),
      () => table.logAnswer(intent()),
      () => table.leave(playerId),
    ];
    const take = async (some: typeof steps) => {
      for (const step of some) await step();
    };
    await take(steps.slice(0, from));
    expect((await reconcileAround(() => take(steps.slice(from, to)))).differences).toEqual([]);
  });

  test('all through busy play, and after the tables close', async () => {
    let playing = true;
    const play = async () => {
      const table = await DealtTable.open(room);
      const players = await Promise.all([room.newPlayer(100_000), room.newPlayer(100_000)]);
      while (playing) {
        for (const playerId of players) await table.seat(playerId, 400);
        await table.deal();
        await table.playOut();
        for (const playerId of players) await table.leave(playerId);
      }
      await table.order({ $case: 'close', value: { playerId: 'host', isAdmin: true } });
    };
    const tables = [play(), play(), play()];
    try {
      for (let runs = 0; runs < 10 || (await balanceOf(room.db, 'rake')) < 40; runs++)
        expect(await room.reconcile(runs % 4 > 0)).toMatchObject({
          differences: [],
        });
    } finally {
      playing = false;
      await Promise.all(tables);
    }
    expect((await reconcile()).differences).toEqual([]);
  });

  test('while a cash-out waits for a wallet that is down', async () => {
    const { table, playerId } = await seated();
    await room.stopWallets();
    await table.leave(playerId);
    const { differences, positions } = await reconcileAround(() => Promise.resolve());
    await room.startWallet();
    expect(differences).toEqual([]);
    expect(positions[0]!.consumed).toBeLessThan(positions[0]!.head);
  });
});

/** The differences that a fault adds to those which other tests left. */
async function foundAfter(plant: () => Promise<unknown>) {
  const known = new Set((await reconcile()).differences.map(({ message }) => message));
  await plant();
  const { differences } = await reconcile();
  return differences.filter(({ message }) => !known.has(message));
}

async function published() {
  const [last] = await rows<{ head: number }>(room.db, 'select max(position) as head from wallet.transfers');
  await until(async () => (await lastPublished(ownLog)).position === last!.head);
  return last!.head;
}

describe('reconciliation names', () => {
  useNewBooks();

  const positionOf = (cause: Cause) =>
    `(select position from wallet.transfers where id = '${transferIdOf(cause)}')`;

  test('a buy-in that the table took for paid and the ledger never made', async () => {
    const table = await DealtTable.open(room);
    const intent = await table.logIntent('ghost', 400);
    expect(await foundAfter(() => table.logAnswer(intent))).toMatchObject([
      { code: 'MISSING_TRANSFER', account: table.escrow, amount: 400, cause: intent.cause },
      { code: 'ESCROW_DIFFERS', account: table.escrow, amount: -400 },
    ]);
  });

  test('a cash-out that has gone from the ledger', async () => {
    const { table, player, cause } = await cashedOut();
    await room.newPlayer(1);
    const found = await foundAfter(() =>
      tamper(
        room.db,
        `delete from wallet.entries where position = ${positionOf(cause)};
        delete from wallet.transfers where position = ${positionOf(cause)};
        update wallet.accounts set balance = 600 where name = '${player}';
        update wallet.accounts set balance = 400 where name = '${table.escrow}'`,
      ),
    );
    expect(found).toMatchObject([
      { code: 'MISSING_TRANSFER', account: player, amount: 400, cause },
      { code: 'ESCROW_DIFFERS', account: table.escrow, amount: 400 },
      { code: 'LEDGER_GAP' },
    ]);
  });

  test('a doubled transfer, until it is reversed', async () => {
    const { table, playerId, intent } = await seated();
    const double: Instruction<'transfer'> = { ...buyInInstruction(intent.cause, playerId, 400), id: newId() };
    const found = await foundAfter(() => ledger.submit(double));
    expect(found).toMatchObject([
      { code: 'DOUBLED_TRANSFER', account: table.escrow, amount: 400, cause: intent.cause },
      { code: 'ESCROW_DIFFERS', account: table.escrow, amount: 400, cause: intent.cause },
    ]);

    const { position } = found[0]!;
    await room.must(financeCalls.reverse, { ...signed(), position: position!, reason: 'Posted twice' });
    expect(await room.available(playerId)).toBe(600);
    expect((await reconcile()).differences.filter(({ account }) => account === table.escrow)).toEqual([]);
  });

  test('a transfer whose amount was altered, however neatly', async () => {
    const { table, player, cause } = await cashedOut();
    const found = await foundAfter(() =>
      tamper(
        room.db,
        `update wallet.entries set amount = amount - 7 * sign(amount), balance = balance - 7 * sign(amount)
          where position = ${positionOf(cause)};
        update wallet.accounts set balance = 993 where name = '${player}';
        update wallet.accounts set balance = 7 where name = '${table.escrow}'`,
      ),
    );
    expect(found).toMatchObject([
      { code: 'ALTERED_TRANSFER', account: table.escrow, amount: 7, cause },
      { code: 'ALTERED_TRANSFER', account: player, amount: -7, cause },
      { code: 'ESCROW_DIFFERS', account: table.escrow, amount: 7, cause },
    ]);
  });

  test('a buy-in that was taken from the wrong player', async () => {
    const [table, right, wrong] = await Promise.all([DealtTable.open(room), newId(), room.newPlayer(500)]);
    const intent = await table.logIntent(right, 400);
    expect(
      await foundAfter(() => room.must(walletCalls.buyIn, { ...intent, playerId: wrong })),
    ).toMatchObject([
      { code: 'ALTERED_TRANSFER', account: `player:${right}`, amount: 400, cause: intent.cause },
      { code: 'ALTERED_TRANSFER', account: `player:${wrong}`, amount: -400, cause: intent.cause },
    ]);
  });

  describe('a table whose effects disagree with its events', () => {
    /** Cashes out a stack of 400, and states what it is given in place of the true effect. */
    async function foundAfterStating(effect: (playerId: string) => EventEffect) {
      const { table, playerId, player } = await seated();
      table.effectOf = ({ event }) => (event?.$case === 'playerLeft' ? effect(playerId) : null);
      const found = await foundAfter(async () => {
        await table.leave(playerId);
        await room.caughtUp('table');
      });
      return { found, table, player, cause: table.last('playerLeft').cause };
    }
    const cashOut = (playerId: string, amount: number): EventEffect => ({
      terms: { $case: 'cashOut', value: { playerId, amount } },
    });

    test('by paying too little', async () => {
      const { found, table, player, cause } = await foundAfterStating((playerId) => cashOut(playerId, 390));
      expect(found).toMatchObject([
        { code: 'ALTERED_TRANSFER', account: table.escrow, amount: 10, cause },
        { code: 'ALTERED_TRANSFER', account: player, amount: -10, cause },
        { code: 'ESCROW_DIFFERS', account: table.escrow, amount: 10 },
      ]);
    });

    test('by paying another player', async () => {
      const { found, player, cause } = await foundAfterStating(() => cashOut('thief', 400));
      expect(found).toMatchObject([
        { code: 'ALTERED_TRANSFER', account: player, amount: -400, cause },
        { code: 'ALTERED_TRANSFER', account: 'player:thief', amount: 400, cause },
      ]);
    });

    test('by paying nothing', async () => {
      const { found, table, player, cause } = await foundAfterStating(() => null);
      expect(found).toMatchObject([
        { code: 'MISSING_TRANSFER', account: player, amount: 400, cause },
        { code: 'ESCROW_DIFFERS', account: table.escrow, amount: 400 },
      ]);
    });

    test('by paying for an event that moves no chips', async () => {
      const { table, playerId, player } = await seated();
      table.effectOf = () => cashOut(playerId, 30);
      const found = await foundAfter(async () => {
        await table.write([{ event: { $case: 'adminLooked', value: { adminId: 'root' } } }]);
        await room.caughtUp('table');
      });
      expect(found).toMatchObject([
        {
          code: 'TRANSFER_WITHOUT_CAUSE',
          account: player,
          amount: 30,
          cause: table.last('adminLooked').cause,
        },
        { code: 'ESCROW_DIFFERS', account: table.escrow, amount: -30 },
      ]);
    });
  });

  test('a transfer without a cause', async () => {
    const playerId = await room.newPlayer(100);
    const cause = { log: 'table', aggregateId: 'nowhere', version: 2, index: 0 };
    expect(
      await foundAfter(() => room.must(walletCalls.buyIn, { cause, playerId, amount: 60 })),
    ).toMatchObject([
      { code: 'TRANSFER_WITHOUT_CAUSE', account: 'table:nowhere', amount: 60, cause },
      { code: 'ESCROW_DIFFERS', account: 'table:nowhere', amount: 60, cause },
    ]);
  });

  test('a buy-in that was made although the table logged a refusal', async () => {
    const [table, playerId] = await Promise.all([DealtTable.open(room), room.newPlayer(500)]);
    const intent = await table.logIntent(playerId, 400);
    await room.must(walletCalls.buyIn, intent);
    expect(await foundAfter(() => table.logAnswer(intent, { code: 'NO', message: 'No.' }))).toMatchObject([
      { code: 'TRANSFER_WITHOUT_CAUSE', account: table.escrow, amount: 400, cause: intent.cause },
      { code: 'ESCROW_DIFFERS', account: table.escrow, amount: 400 },
    ]);
  });

  test('chips that appeared at a table, though every transfer is right', async () => {
    const { table, playerId } = await seated();
    const minted = {
      ...table.last('playerSeated').value,
      request: undefined,
      seat: 6,
      playerId: `not-${playerId}`,
      stack: 9,
    };
    expect(
      await foundAfter(() => table.write([{ event: { $case: 'playerSeated', value: minted } }])),
    ).toMatchObject([{ code: 'ESCROW_DIFFERS', account: table.escrow, amount: -9 }]);
  });

  test('the first commit after which stacks and pots do not add up', async () => {
    const { table, playerId } = await seated();
    const short = {
      seat: table.last('playerSeated').value.seat,
      playerId,
      cashOut: 390,
      reason: LeaveReason.UNSPECIFIED,
    };
    const found = await foundAfter(async () => {
      await table.write([{ event: { $case: 'playerLeft', value: short } }]);
      await table.write([{ event: { $case: 'adminLooked', value: { adminId: 'root' } } }]);
    });
    expect(found).toMatchObject([
      { code: 'STACKS_DIFFER', account: table.escrow, cause: table.last('playerLeft').cause },
    ]);
  });

  test('a balance that differs from its entries', async () => {
    const { player, intent } = await seated();
    const plant = `update wallet.accounts set balance = balance + 5 where name = '${player}'`;
    expect(await foundAfter(() => tamper(room.db, plant))).toMatchObject([
      { code: 'BALANCE_DIFFERS', account: player, amount: 5, cause: intent.cause },
    ]);
  });

  test('an entry that was changed alone', async () => {
    const account = `player:${await room.newPlayer(100)}`;
    const plant = `update wallet.entries set amount = 103 where account = '${account}'`;
    await published();
    expect(await foundAfter(() => tamper(room.db, plant))).toMatchObject([
      { code: 'ALTERED_TRANSFER', account, amount: 3 },
      { code: 'UNBALANCED_TRANSFER', amount: 3 },
      { code: 'RUNNING_BALANCE_DIFFERS', account, amount: -3 },
      { code: 'BALANCE_DIFFERS', account, amount: -3 },
    ]);
  });

  test('a deposit that was made larger, however neatly', async () => {
    const deposit = { ...signed(), playerId: newId(), amount: 50, reason: 'Bought', reference: newId() };
    const { position } = await room.must(financeCalls.deposit, deposit);
    const account = `player:${deposit.playerId}`;
    const plant = `
      update wallet.entries set amount = amount + 9 * sign(amount), balance = balance + 9 * sign(amount)
        where position = ${position};
      update wallet.accounts set balance = balance + 9 * sign(balance) where name in ('issuance', '${account}')`;
    await published();
    expect(await foundAfter(() => tamper(room.db, plant))).toMatchObject([
      { code: 'ALTERED_TRANSFER', account: 'issuance', amount: -9, position },
      { code: 'ALTERED_TRANSFER', account, amount: 9, position },
    ]);
  });

  test('held chips without an open hold', async () => {
    expect(await foundAfter(() => ledger.submit(issue(8, 'held:ann')))).toMatchObject([
      { code: 'HOLDS_DIFFER', account: 'held:ann', amount: 8 },
    ]);
  });

  test('a commit that cannot be read', async () => {
    // Without stated effects it would stop its shard's payments, and a later test's table may be in that shard.
    const effects = new Uint8Array();
    const bytes = Commit.encode({ ...Commit.decode(new Uint8Array()), entries: [{}], effects }).finish();
    expect(
      await foundAfter(() => tables.shardOf('torn').stream.put(subjectOf('table', 'torn'), bytes)),
    ).toMatchObject([{ code: 'UNREADABLE_COMMIT', message: expect.stringContaining('.torn') }]);
    await room.caughtUp('table');
  });
});

describe('in a room that has lost data, reconciliation names', () => {
  useNewBooks();
  // The first loss halts the wallet, and the last leaves a ledger that takes no transfer.
  const step = story();

  step('a log that lost its tail, and the transfer that the tail had caused', async () => {
    const { table, player, cause } = await cashedOut();
    const found = await foundAfter(async () => {
      await room.stopWallets();
      await room.loseTail(table.shard, 1);
      await room.startWallet();
    });
    expect(found).toMatchObject([
      { code: 'LOG_LOST_TAIL', cause: { aggregateId: table.id, version: cause.version } },
      { code: 'TRANSFER_WITHOUT_CAUSE', account: player, amount: 400, cause },
      { code: 'ESCROW_DIFFERS', account: table.escrow, amount: -400, cause },
    ]);
  });

  step('the first few of a flood of differences, and counts them all', async () => {
    const before = await reconcile();
    const causes = Array.from({ length: 300 }, (_, index) => ({
      log: 'dice',
      aggregateId: 'd',
      version: 1,
      index,
    }));
    await Promise.all(causes.map((cause) => ledger.submit({ ...issue(1, 'fees'), ...causedBy(cause) })));
    const { differences, differenceCount } = await reconcile();
    expect(differenceCount).toBe(before.differenceCount + 300);
    expect(differences.filter(({ code }) => code === 'TRANSFER_WITHOUT_CAUSE')).toHaveLength(LISTED_MAX);
    expect(differences).toEqual(expect.arrayContaining([...before.differences]));
  });

  step(
    'a ledger that lost its tail, and the transfer that went with it once it has grown again',
    async () => {
      // The running wallet may have halted, so these are written past it.
      const account = `player:${newId()}`;
      await ledger.submit(issue(70, account));
      const head = await published();
      const plant = `
      delete from wallet.entries where position = ${head}; delete from wallet.transfers where position = ${head};
      delete from wallet.accounts where name = '${account}';
      update wallet.accounts set balance = balance + 70 where name = 'issuance'`;
      const missing = { code: 'MISSING_TRANSFER', account, amount: 70 };
      expect(await foundAfter(() => tamper(room.db, plant))).toMatchObject([
        { code: 'LEDGER_LOST_TAIL' },
        missing,
      ]);
      // A ledger that has seen the lost transfer writes nothing after it.
      expect(await ledger.submit(issue(1, 'fees'))).toMatchObject({ refusal: { code: 'UNAVAILABLE' } });
      await new Ledger(room.db, silent).submit(issue(1, 'fees'));
      expect((await reconcile()).differences).toEqual(
        expect.arrayContaining(
          [missing, { code: 'LEDGER_LOST_TAIL' }].map((each) => expect.objectContaining(each)),
        ),
      );
    },
  );
});
