import { Effects } from '@cardroom/contracts';
import { transferIdOf, walletCalls } from '@cardroom/contracts/wallet';
import { healthCall } from '@cardroom/service-kit';
import { until } from '../../../../tests/support/index.js';
import { testOnce } from '../../../../tests/support/stories.js';
import { Ledger } from '../ledger/ledger.js';
import { balanceOf, issue, rows, silent } from '../testing/books.js';
import { DealtTable } from '../testing/dealt-table.js';
import { openRoom, type Room } from '../testing/room.js';
import { StakedGame } from '../testing/staked-game.js';

let room: Room;

beforeAll(async () => {
  room = await openRoom();
  await Promise.all([room.startWallet(), room.startWallet()]);
});

afterAll(() => room.close());

async function seated() {
  const [table, playerId] = await Promise.all([DealtTable.open(room), room.newPlayer(1000)]);
  await table.seat(playerId, 400);
  return { table, playerId };
}

async function paid(playerId: string, available: number) {
  await until(async () => (await room.available(playerId)) === available);
  const { items } = await room.statement(playerId);
  return items.map(({ kind }) => kind).reverse();
}

// These totals hold only while the books have nothing else.
const onNewBooks = testOnce(
  'the rake and the cash-outs of a hand empty the escrow, each under its own event',
  async () => {
    const { table, playerId } = await seated();
    const rival = await room.newPlayer(1000);
    await table.seat(rival, 400);
    await table.deal();
    await table.playOut();
    await table.leave(playerId);
    await table.leave(rival);

    await until(async () => (await balanceOf(room.db, table.escrow)) === 0);
    expect((await room.available(playerId)) + (await room.available(rival))).toBe(1998);
    expect(
      await rows(
        room.db,
        `select transfer_id, cause_round, amount from finance.statements where account = 'rake'`,
      ),
    ).toEqual([{ transfer_id: transferIdOf(table.last('handSettled').cause), cause_round: 1, amount: 2 }]);
    expect(await rows(room.db, 'select table_id, hands, rake from finance.rake_by_table_and_day')).toEqual([
      { table_id: table.id, hands: 1, rake: 2 },
    ]);
    expect(await rows(room.db, 'select * from finance.owed_to_players')).toEqual([
      { kind: 'player', accounts: 2, balance: 1998 },
    ]);
  },
);
beforeAll(onNewBooks);

test('a player who leaves may at once buy in with all their chips, and no more', async () => {
  const { table, playerId } = await seated();
  for (let round = 0; round < 5; round++) {
    await table.leave(playerId);
    await table.seat(playerId, 1000);
  }
  expect(await room.available(playerId)).toBe(0);
  const request = {
    cause: { log: 'table', aggregateId: 'other', version: 2, index: 0 },
    playerId,
    amount: 1,
  };
  expect(await room.ask(walletCalls.buyIn, request)).toMatchObject({
    refusal: { code: 'INSUFFICIENT_FUNDS' },
  });
  await table.leave(playerId);
  await paid(playerId, 1000);
  expect(await room.ask(walletCalls.buyIn, request)).toMatchObject({
    refusal: { code: 'INSUFFICIENT_FUNDS' },
  });
});

test('a yes that comes after the player has left is refunded', async () => {
  const [table, playerId] = await Promise.all([DealtTable.open(room), room.newPlayer(1000)]);
  const intent = await table.logIntent(playerId, 400);
  await table.leave(playerId);
  await room.must(walletCalls.buyIn, intent);
  await table.logAnswer(intent);
  expect(await paid(playerId, 1000)).toEqual(['grant', 'buy_in', 'refund']);
});

test('a casino game whose own events the wallet cannot read is paid, and reconciled', async () => {
  const [game, playerId] = [new StakedGame(room, 'dice'), await room.newPlayer(100)];
  const stake = await game.stake(playerId, 10);
  await game.play();
  await game.settle(stake, 60);
  expect(await paid(playerId, 150)).toEqual(['grant', 'hold', 'settlement']);
  const { differences } = await room.reconcile();
  expect(
    differences.filter(({ cause, account }) => cause?.aggregateId === game.id || account?.endsWith(playerId)),
  ).toEqual([]);
});

test('a payment that the escrow cannot cover stays owed, holds up no other, and is made when it can be', async () => {
  const [table, playerId] = await Promise.all([DealtTable.open(room), room.newPlayer(1)]);
  await table.logAnswer(await table.logIntent(playerId, 400));
  await table.leave(playerId);
  const next = await seated();
  await next.table.leave(next.playerId);
  await paid(next.playerId, 1000);

  const unpaid = () => rows(room.db, 'select transfer_id, code from finance.unpaid_payments');
  await room.caughtUp('table');
  expect(await unpaid()).toEqual([
    { transfer_id: transferIdOf(table.last('playerLeft').cause), code: 'INSUFFICIENT_FUNDS' },
  ]);
  await new Ledger(room.db, silent).submit(issue(400, table.escrow));
  expect(await paid(playerId, 401)).toEqual(['grant', 'cash_out']);
  expect(await unpaid()).toEqual([]);
});

test('a cash-out that is logged while Postgres is down is paid when it is back, and not parked', async () => {
  const { table, playerId } = await seated();
  await room.servers.kill('postgres');
  await table.leave(playerId);
  expect(await room.bus.call(walletCalls.balance, { playerId })).toMatchObject({
    refusal: { code: 'UNAVAILABLE' },
  });
  await room.servers.restart('postgres');
  expect(await paid(playerId, 1000)).toEqual(['grant', 'buy_in', 'cash_out']);
  expect(await (await room.store.parked()).head()).toBe(0);
});

test('a cash-out that is logged while no wallet runs is paid by the next, and a second reading pays nothing twice', async () => {
  const { table, playerId } = await seated();
  await room.stopWallets();
  await table.leave(playerId);
  const transfers = async () => (await rows(room.db, 'select from wallet.transfers')).length;
  const before = await transfers();
  await rows(room.db, 'delete from wallet.log_positions');
  await room.startWallet();
  await room.caughtUp('table');
  expect(await room.available(playerId)).toBe(1000);
  expect(await transfers()).toBe(before + 1);
});

test('an effect that the wallet does not know stops the payments of its shard, until an upgrade', async () => {
  const unknown = await seated();
  const beside = () =>
    until(async () => {
      const other = await seated();
      return other.table.shard.name === unknown.table.shard.name && other;
    });
  const [before, after] = [await beside(), await beside()];
  const game = new StakedGame(room);
  const stake = await game.stake(await room.newPlayer(100), 10);
  // An older wallet's decoder would drop this player's cash-out, as it drops any field that it does not know.
  const decode = Effects.decode;
  const older = jest.spyOn(Effects, 'decode').mockImplementation((bytes) => {
    const { effects } = decode(bytes);
    const isNew = JSON.stringify(effects).includes(unknown.playerId);
    return { effects: isNew ? effects.map((effect) => ({ ...effect, terms: undefined })) : effects };
  });
  const isReady = async () => (await room.bus.call(healthCall('wallet'), {})).ok;
  await until(isReady);
  for (const { table, playerId } of [before, unknown, after]) await table.leave(playerId);

  await until(async () => !(await isReady()));
  // It is met again and again, more often than it takes to park a commit.
  const met = () =>
    older.mock.calls.filter(([bytes]) => Buffer.from(bytes as Uint8Array).includes(unknown.playerId));
  await until(() => met().length > 7);
  await game.settle(stake, 20);
  await Promise.all([paid(before.playerId, 1000), paid(stake.ref.playerId, 110)]);
  expect([await room.available(unknown.playerId), await room.available(after.playerId)]).toEqual([600, 600]);
  expect(await (await room.store.parked()).head()).toBe(0);

  await room.stopWallets();
  older.mockRestore();
  await room.startWallet();
  for (const { playerId } of [unknown, after])
    expect(await paid(playerId, 1000)).toEqual(['grant', 'buy_in', 'cash_out']);
  await until(isReady);
});
