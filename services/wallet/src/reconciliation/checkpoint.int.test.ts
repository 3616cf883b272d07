import { casinoLog } from '@cardroom/contracts/casino';
import { financeCalls, walletCalls } from '@cardroom/contracts/wallet';
import { Log, type Shard } from '@cardroom/event-log';
import { until } from '../../../../tests/support/index.js';
import { Ledger } from '../ledger/ledger.js';
import { buyInInstruction } from '../ledger/instructions.js';
import { newId, rows, signed, silent, tamper } from '../testing/books.js';
import { DealtTable } from '../testing/dealt-table.js';
import { openRoom, type Room, route } from '../testing/room.js';
import { StakedGame } from '../testing/staked-game.js';

let room: Room;

beforeAll(async () => {
  room = await openRoom();
  await room.startWallet();
  await room.newPlayer(1);
});

afterAll(() => room.close());

const full = () => room.reconcile();
const next = () => room.reconcile(true);

// Each test begins at a checkpoint, and puts right what it planted. Both kinds of run must then agree.
beforeEach(full);
afterEach(async () => {
  const [{ differences, accounts, totals }, whole] = [await next(), await full()];
  expect(differences).toEqual([]);
  expect(whole).toMatchObject({ differences, accounts, totals });
});

/** What a run from the checkpoint finds. */
async function found() {
  const { differences, fromPosition } = await next();
  expect(fromPosition).toBeGreaterThan(0);
  return differences;
}

async function seated() {
  const [table, playerId] = await Promise.all([DealtTable.open(room), room.newPlayer(1000)]);
  return { table, playerId, intent: await table.seat(playerId, 400) };
}

function comesToHave(playerId: string, chips: number) {
  return until(async () => (await room.available(playerId)) === chips);
}

/** Changes how far the wallet believes that it has paid a shard. */
function moveTo({ name }: Shard, sequence: number) {
  return rows(
    room.db,
    `insert into wallet.log_positions values ('${name}', ${sequence}) on conflict (shard) do update set sequence = ${sequence}`,
  );
}

function reverse(position: number | undefined) {
  return room.must(financeCalls.reverse, { ...signed(), position: position!, reason: 'Not in the log' });
}

test('a run begins where the last ended, and carries a hand and a stake across', async () => {
  const { table, playerId } = await seated();
  await table.seat(await room.newPlayer(500), 300);
  await table.deal();
  const game = new StakedGame(room);
  const stake = await game.stake(playerId, 10);
  const first = await next();
  await table.playOut();
  await game.settle(stake, 360);
  await comesToHave(playerId, 950);
  expect([first, await next()]).toMatchObject([
    { differences: [] },
    { differences: [], fromPosition: first.ledgerPosition },
  ]);
});

test('a doubled transfer is named by every run, and holds the checkpoint back, until it is reversed', async () => {
  const { table, playerId, intent } = await seated();
  const { ledgerPosition } = await next();
  await new Ledger(room.db, silent).submit({ ...buyInInstruction(intent.cause, playerId, 400), id: newId() });
  const position = ledgerPosition + 1;
  const differences = [
    { code: 'DOUBLED_TRANSFER', account: table.escrow, amount: 400, cause: intent.cause, position },
    { code: 'ESCROW_DIFFERS', account: table.escrow, amount: 400 },
  ];
  const result = { differences, fromPosition: ledgerPosition };
  expect([await next(), await next()]).toMatchObject([result, result]);
  expect(await rows(room.db, 'select * from finance.differences')).toMatchObject(differences);
  await reverse(position);
});

test('a buy-in that was open at the checkpoint is named if the table then logs a refusal', async () => {
  const [table, playerId] = await Promise.all([DealtTable.open(room), room.newPlayer(500)]);
  const intent = await table.logIntent(playerId, 400);
  await room.must(walletCalls.buyIn, intent);
  expect(await found()).toEqual([]);
  await table.logAnswer(intent, { code: 'NO', message: 'No.' });
  const differences = await found();
  expect(differences).toMatchObject([
    { code: 'TRANSFER_WITHOUT_CAUSE', account: table.escrow, amount: 400, cause: intent.cause },
    { code: 'ESCROW_DIFFERS', account: table.escrow, amount: 400 },
  ]);
  await reverse(differences[0]!.position);
});

test('a cash-out that was under way at the checkpoint is named if the wallet passes it by', async () => {
  const { table, playerId } = await seated();
  await room.stopWallets();
  await table.leave(playerId);
  expect((await (await room.reconciler()).reconcileFromCheckpoint()).differences).toEqual([]);
  const head = await table.shard.head();
  await moveTo(table.shard, head);
  await room.startWallet();
  expect(await found()).toMatchObject([
    {
      code: 'MISSING_TRANSFER',
      account: `player:${playerId}`,
      amount: 400,
      cause: table.last('playerLeft').cause,
    },
    { code: 'ESCROW_DIFFERS', account: table.escrow, amount: 400 },
  ]);
  await moveTo(table.shard, head - 1);
  await comesToHave(playerId, 1000);
});

test('what a full run finds behind the checkpoint is found by every later run', async () => {
  const account = `player:${await room.newPlayer(100)}`;
  await next();
  const add = (chips: number) =>
    tamper(room.db, `update wallet.accounts set balance = balance + ${chips} where name = '${account}'`);
  await add(5);
  const result = { differences: [{ code: 'BALANCE_DIFFERS', account, amount: 5 }] };
  expect([await full(), await next()]).toMatchObject([result, result]);
  await add(-5);
});

describe('a hold', () => {
  test('is not stuck while it is asked for, in play, or on its way back', async () => {
    const [game, playerId] = [new StakedGame(room), await room.newPlayer(100)];
    await game.stake(playerId, 10);
    const late = await game.logIntent(playerId, 20);
    await room.must(walletCalls.hold, late.request);
    expect(await found()).toEqual([]);
    await room.stopWallets();
    await game.refuse(late);
    expect((await (await room.reconciler()).reconcileFromCheckpoint()).differences).toEqual([]);
    await room.startWallet();
    await comesToHave(playerId, 90);
  });

  test('that no game asked for is named as stuck, and its reversal frees the chips', async () => {
    const playerId = await room.newPlayer(100);
    const cause = { log: 'casino', aggregateId: 'nowhere', version: 2, index: 0 };
    await room.must(walletCalls.hold, {
      cause,
      playerId,
      amount: 40,
      game: 'roulette',
      theoreticalReturnPpm: 1,
    });
    const named = { account: `held:${playerId}`, amount: 40, cause };
    const differences = await found();
    expect(differences).toMatchObject([
      { code: 'TRANSFER_WITHOUT_CAUSE', ...named },
      { code: 'STUCK_HOLD', ...named },
    ]);
    await reverse(differences[0]!.position);
    expect(await room.must(walletCalls.balance, { playerId })).toEqual({ available: 100, held: 0 });
  });

  test('whose result was logged and never paid is named as stuck', async () => {
    const [game, playerId] = [new StakedGame(room), await room.newPlayer(100)];
    const stake = await game.stake(playerId, 10);
    await next();
    await room.stopWallets();
    const cause = await game.settle(stake, 360);
    const shard = new Log(casinoLog, await room.store.log('casino')).shardOf(game.id);
    const head = await shard.head();
    await moveTo(shard, head);
    await room.startWallet();
    expect(await found()).toMatchObject([
      { code: 'MISSING_TRANSFER', account: `player:${playerId}`, amount: 360, cause },
      { code: 'STUCK_HOLD', account: `held:${playerId}`, amount: 10, cause: stake.cause },
    ]);
    await moveTo(shard, head - 1);
    await comesToHave(playerId, 450);
  });
});

test('a payer that had not heard of a rewind cannot undo it', async () => {
  const ledger = new Ledger(room.db, silent);
  await ledger.pay([], { shard: 'dice_0', from: 0, sequence: 4 });
  await ledger.pay([], { shard: 'dice_0', from: 9, sequence: 10 });
  expect(await rows(room.db, `select sequence from wallet.log_positions where shard = 'dice_0'`)).toEqual([
    { sequence: 4 },
  ]);
});

test('the schedule goes on from the checkpoint without being asked', async () => {
  await room.stopWallets();
  await room.startWallet(1);
  const { ledgerPosition } = await room.must(...route('lastReconciliation', 'clerk'));
  await room.newPlayer(5);
  const scheduled = await until(async () => {
    const last = await room.must(...route('lastReconciliation', 'clerk'));
    return last.ledgerPosition > ledgerPosition && last;
  });
  await room.stopWallets();
  await room.startWallet();
  expect(scheduled).toMatchObject({ fromPosition: ledgerPosition, differences: [] });
});
