import { financeCalls, recoveryCalls, WALLET_LOG, walletCalls, walletLog } from '@cardroom/contracts/wallet';
import { Log } from '@cardroom/event-log';
import { until } from '../../../../tests/support/index.js';
import { lastPublished } from '../outbox/outbox.js';
import { balanceOf, rows, signed, tamper } from '../testing/books.js';
import { DealtTable } from '../testing/dealt-table.js';
import { codeOf, openRoom, type Room, route } from '../testing/room.js';
import { StakedGame } from '../testing/staked-game.js';
import { WrittenTournament } from '../testing/written-tournament.js';

let room: Room;

beforeEach(async () => {
  // So that one table's commits take the place of those that another has lost.
  room = await openRoom({ tableShards: 1 });
  await room.startWallet();
});
afterEach(() => room.close());

async function seated() {
  const [table, playerId] = await Promise.all([DealtTable.open(room), room.newPlayer(1000)]);
  await table.seat(playerId, 400);
  return { table, playerId };
}

const halts = () =>
  until(async () => (await room.must(recoveryCalls.records, {})).halted, { intervalMs: 100 });
const accept = (id: string) =>
  room.ask(...route('acceptLoss', 'Fay', { body: { id, reason: 'The disk failed' } }));

test('a log that lost its tail and has grown again halts the wallet, and accepting pays what was skipped', async () => {
  const [lost, skipped, staying] = [await seated(), await seated(), await seated()];
  await lost.table.leave(lost.playerId);
  await until(async () => (await room.available(lost.playerId)) === 1000);
  await room.stopWallets();
  await room.loseTail(lost.table.shard, 1);
  await skipped.table.leave(skipped.playerId);
  await room.startWallet();

  await halts();
  const grant = { transferId: 'gift', playerId: lost.playerId, amount: 1, reason: 'Gift' };
  expect(codeOf(await room.ask(walletCalls.grant, grant))).toBe('ROOM_HALTED');
  const loss = await room.must(...route('loss', 'admin'));
  expect(loss.differences.map(({ code }) => code)).toEqual(
    expect.arrayContaining(['LOG_LOST_TAIL', 'MISSING_TRANSFER', 'TRANSFER_WITHOUT_CAUSE']),
  );
  expect(loss.returns).toMatchObject([{ account: `player:${staying.playerId}`, amount: 400 }]);
  expect(await room.available(skipped.playerId)).toBe(600);

  expect(codeOf(await accept(loss.id))).toBe('ok');
  for (const { playerId } of [lost, skipped, staying]) expect(await room.available(playerId)).toBe(1000);
  expect(await room.must(recoveryCalls.records, {})).toMatchObject({ halted: false, recoveries: 1 });
  for (const fromCheckpoint of [false, true])
    expect((await room.reconcile(fromCheckpoint)).differences).toEqual([]);
  expect(await rows(room.db, `select reason, author from finance.rewinds where log = 'table_0'`)).toEqual([
    { reason: 'The disk failed', author: 'Fay' },
  ]);
  expect(codeOf(await room.ask(...route('loss', 'admin')))).toBe('LOSS_NOT_FOUND');
});

test('a buy-in whose commits are lost halts the wallet, though it had not noted reading them', async () => {
  const { table, playerId } = await seated();
  await room.stopWallets();
  await tamper(room.db, 'delete from wallet.paid_marks; delete from wallet.log_positions');
  await room.loseTail(table.shard, 2);
  await room.startWallet();

  await halts();
  expect(codeOf(await accept((await room.must(...route('loss', 'admin'))).id))).toBe('ok');
  expect(await room.available(playerId)).toBe(1000);
});

test('a tournament gives back what cancelling would, and its overlay to the house', async () => {
  const { table } = await seated();
  const tournament = new WrittenTournament(room, { buyIn: 100, bounty: 50, fee: 10 });
  await tournament.create({ bounty: { amount: 50, progressive: true }, guarantee: 500 });
  const [ann, bo] = [await tournament.enter(), await tournament.enter()];
  await tournament.buy(bo, 'rebuy', 70);
  await tournament.write({
    $case: 'playersBusted',
    value: { table: 1, busts: [{ playerId: bo, by: [ann] }] },
  });
  await tournament.payBounty(ann, 25);
  await tournament.payOverlay(230);
  await room.stopWallets();
  await room.loseTail(table.shard, 2);
  await room.startWallet();

  await halts();
  expect(codeOf(await accept((await room.must(...route('loss', 'admin'))).id))).toBe('ok');
  expect([await room.available(ann), await room.available(bo)]).toEqual([1050, 950]);
  for (const account of [tournament.pool, 'house', 'fees']) expect(await balanceOf(room.db, account)).toBe(0);
  expect((await room.reconcile()).differences).toEqual([]);
});

test('a halt ends by itself when what was lost is put back', async () => {
  const head = await (await seated()).table.shard.head();
  const moveTo = (sequence: number) =>
    tamper(room.db, `update wallet.log_positions set sequence = ${sequence} where shard = 'table_0'`);
  await until(
    async () => (await rows(room.db, `select from wallet.log_positions where sequence = ${head}`)).length,
  );
  await moveTo(head + 5);
  await halts();
  await moveTo(head);
  await until(async () => !(await room.must(recoveryCalls.records, {})).halted, { intervalMs: 100 });
});

test('a ledger that lost a stake and a reversal takes both back, and pays the result that was logged', async () => {
  const [game, playerId] = [new StakedGame(room), await room.newPlayer(100)];
  const deposit = { ...signed(), playerId, amount: 50, reference: 'a', reason: 'Paid' };
  const { position } = await room.must(financeCalls.deposit, deposit);
  const reversal = () => ({ ...signed(), position, reason: 'A mistake' });
  await room.must(financeCalls.reverse, reversal());
  const stake = await game.stake(playerId, 10);
  const own = new Log(walletLog, await room.store.log(WALLET_LOG));
  await until(async () => (await lastPublished(own)).position === position + 2);
  await room.stopWallets();
  await game.settle(stake, 360);
  await tamper(
    room.db,
    `delete from wallet.entries where position > ${position}; delete from wallet.transfers where position > ${position};
    delete from wallet.holds; delete from wallet.accounts;
    insert into wallet.accounts values ('issuance', -150), ('player:${playerId}', 150)`,
  );
  await room.startWallet();

  await halts();
  expect(await accept((await room.must(...route('loss', 'admin'))).id)).toMatchObject({
    value: { recopied: 2, returns: [] },
  });
  expect(await room.must(walletCalls.balance, { playerId })).toEqual({ available: 450, held: 0 });
  expect(codeOf(await room.ask(financeCalls.reverse, reversal()))).toBe('ALREADY_REVERSED');
  expect((await room.reconcile()).differences).toEqual([]);
});
