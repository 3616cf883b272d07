import { QUARTER_MS, timelineCalls } from '@cardroom/contracts';
import { SEATING_LOG } from '@cardroom/contracts/seating';
import { protectionCalls, transferIdOf, walletCalls } from '@cardroom/contracts/wallet';
import { until } from '../../../../tests/support/index.js';
import { balanceOf, rows } from '../testing/books.js';
import { codeOf, openRoom, type Room, route } from '../testing/room.js';
import { WrittenTournament } from '../testing/written-tournament.js';

let room: Room;

/** Gives a block books of its own, since a planted fault stays in them. */
function useNewBooks() {
  beforeAll(async () => {
    room = await openRoom();
    await room.startWallet();
  });
  afterAll(() => room.close());
}

const WITH_BOUNTY = { buyIn: 100, bounty: 50, fee: 10 };

const comesToHave = (playerId: string, chips: number) =>
  until(async () => (await room.available(playerId)) === chips);

async function resultsOf(playerId: string) {
  const starts = [(Math.floor(Date.now() / QUARTER_MS) - 100) * QUARTER_MS];
  return (await room.must(timelineCalls.wallet, { playerId, starts })).points;
}

describe('sound books balance', () => {
  useNewBooks();
  afterEach(async () => expect((await room.reconcile()).differences).toEqual([]));

  test('from the entries to the last prize', async () => {
    const tournament = new WrittenTournament(room);
    await tournament.create();
    const fees = await balanceOf(room.db, 'fees');
    const [first, second] = [await tournament.enter(), await tournament.enter()];
    expect([await balanceOf(room.db, tournament.pool), await balanceOf(room.db, 'fees')]).toEqual([
      200,
      fees + 20,
    ]);
    expect(await tournament.differences(true)).toEqual([]);

    await tournament.pay(second, 70);
    await tournament.pay(first, 130);
    await tournament.write({ $case: 'finished', value: { winnerId: first } });
    await comesToHave(first, 1020);
    expect([await room.available(second), await balanceOf(room.db, tournament.pool)]).toEqual([960, 0]);
    expect(await tournament.differences(true)).toEqual([]);
    expect(
      await rows(room.db, `select * from finance.account_names where account = '${tournament.pool}'`),
    ).toEqual([{ account: tournament.pool, name: 'Nightly' }]);
  });

  test('with a rebuy, an add-on, bounties and an overlay, which each have their own line', async () => {
    const tournament = new WrittenTournament(room, WITH_BOUNTY);
    await tournament.create({ guarantee: 1000 });
    // A checkpoint must keep the guarantee of a tournament that has no chips yet.
    expect(await tournament.differences(true)).toEqual([]);
    const [winner] = [await tournament.enter(), await tournament.enter()];
    await tournament.buy(winner, 'rebuy', 70);
    await tournament.buy(winner, 'add_on', 30);
    await tournament.payBounty(winner, 25);
    await comesToHave(winner, 765);
    expect(await tournament.differences(true)).toEqual([]);
    await tournament.payOverlay(700);
    await tournament.pay(winner, 1000);
    await tournament.payBounty(winner, 75);
    await tournament.finish(winner);
    await comesToHave(winner, 1840);
    expect(await tournament.differences(true)).toEqual([]);

    const { items } = await room.statement(winner);
    expect(items.toReversed().map(({ kind, description, amount }) => [kind, description, amount])).toEqual([
      ['grant', 'Free chips: welcome', 1000],
      ['entry', 'Entry to Nightly', -160],
      ['rebuy', 'Rebuy in Nightly', -70],
      ['add_on', 'Add-on in Nightly', -30],
      ['bounty', 'Bounty in Nightly', 25],
      ['prize', 'Prize in Nightly', 1000],
      ['bounty', 'Bounty in Nightly', 75],
    ]);
    expect(await room.must(protectionCalls.walletResults, { playerId: winner, sinceMs: 1 })).toMatchObject({
      tournaments: 840,
    });
    expect(await resultsOf(winner)).toMatchObject([{ net: 840, played: 1 }]);
    expect(await balanceOf(room.db, 'house')).toBe(-700);
    const today = 'finance.today() - 1, finance.today()';
    expect(
      await rows(
        room.db,
        `select amount, to_wallets from finance.transfer_totals_on(${today}) where kind = 'overlay'`,
      ),
    ).toEqual([{ amount: 700, to_wallets: 0 }]);
    expect(await rows(room.db, 'select from finance.house_results')).toEqual([]);
  });

  test('when a rebuy is refunded alone, and the entry with the rest at a cancellation', async () => {
    const tournament = new WrittenTournament(room, WITH_BOUNTY);
    const playerId = await tournament.enter();
    const parked = async () => (await room.must(walletCalls.whereabouts, { playerId })).entries;
    await tournament.buy(playerId, 'add_on', 30);
    const late = await tournament.requestPurchase(playerId, 'rebuy', 70);
    await room.must(walletCalls.entry, late);
    expect(await parked()).toEqual([{ tournamentId: tournament.id, paid: 260, hasPool: true }]);
    await tournament.write({
      $case: 'entryRefunded',
      value: { playerId, buyIn: 70, fee: 0, request: late.cause },
    });
    await comesToHave(playerId, 810);
    expect([await parked(), await resultsOf(playerId)]).toMatchObject([
      [{ paid: 190 }],
      [{ net: -190, played: 1 }],
    ]);

    await tournament.write(
      { $case: 'cancelled', value: { hadTooFewPlayers: false } },
      { $case: 'entryRefunded', value: { playerId, ...WITH_BOUNTY, buyIn: 130 } },
    );
    await comesToHave(playerId, 1000);
    expect([await parked(), await resultsOf(playerId)]).toMatchObject([[], [{ net: 0, played: 0 }]]);
  });

  test('when a limit or a break refuses a rebuy or an add-on, and a bounty is paid all the same', async () => {
    const tournament = new WrittenTournament(room, WITH_BOUNTY);
    const playerId = await tournament.enter();
    const answerTo = async (kind: 'rebuy' | 'add_on', cost: number) => {
      const asked = await tournament.requestPurchase(playerId, kind, cost);
      return codeOf(await room.ask(walletCalls.entry, asked));
    };
    await tournament.buy(playerId, 'rebuy', 70);
    await room.must(...route('changeLimits', playerId, { body: { day: 300 } }));
    await tournament.buy(playerId, 'add_on', 60);
    await tournament.payBounty(playerId, 25);
    await comesToHave(playerId, 735);
    expect([await answerTo('rebuy', 11), await answerTo('add_on', 11)]).toEqual(['PLAY_LIMIT', 'PLAY_LIMIT']);
    await room.must(...route('takeBreak', playerId, { body: { kind: 'time_out', hours: 1 } }));
    expect([await answerTo('rebuy', 1), await answerTo('add_on', 1)]).toEqual(['ON_TIME_OUT', 'ON_TIME_OUT']);
    await tournament.payBounty(playerId, 25);
    await comesToHave(playerId, 760);
  });

  test('at each step of an entry, which is taken once however often it is asked for', async () => {
    const tournament = new WrittenTournament(room);
    const entry = await tournament.request(await room.newPlayer(1000));
    expect(await tournament.differences(true)).toEqual([]);
    await Promise.all([room.must(walletCalls.entry, entry), room.must(walletCalls.entry, entry)]);
    expect(await tournament.differences(true)).toEqual([]);
    await tournament.accept(entry);
    expect(await tournament.differences(true)).toEqual([]);
    expect(await room.available(entry.playerId)).toBe(890);
  });

  test('when a player can pay the buy-in and not the fee, and so pays neither', async () => {
    const tournament = new WrittenTournament(room);
    const { cause: request, ...entry } = await tournament.request(await room.newPlayer(105));
    expect(codeOf(await room.ask(walletCalls.entry, { cause: request, ...entry }))).toBe(
      'INSUFFICIENT_FUNDS',
    );
    await tournament.write({ $case: 'entryRefused', value: { request, ...entry, commandId: 'c' } });
    expect(await room.available(entry.playerId)).toBe(105);
  });

  test.each([
    { buyIn: 100, fee: 10 },
    { buyIn: 100, fee: 0 },
    { buyIn: 0, fee: 10 },
  ])('after refunds of $buyIn + $fee, for a withdrawal and for a yes that came too late', async (price) => {
    const tournament = new WrittenTournament(room, price);
    const fees = await balanceOf(room.db, 'fees');
    const withdrawn = await tournament.enter();
    const late = await tournament.request(await room.newPlayer(1000));
    await room.must(walletCalls.entry, late);
    await tournament.refund(withdrawn);
    await tournament.refund(late.playerId, late.cause);
    await Promise.all([comesToHave(withdrawn, 1000), comesToHave(late.playerId, 1000)]);
    expect([await balanceOf(room.db, tournament.pool), await balanceOf(room.db, 'fees')]).toEqual([0, fees]);
  });

  test('with a prize that was logged while the wallet was down', async () => {
    const tournament = new WrittenTournament(room);
    const winner = await tournament.enter();
    await room.stopWallets();
    await tournament.pay(winner, 100);
    await room.startWallet();
    await comesToHave(winner, 990);
  });

  test.each([
    ['buyIn', { buyIn: 0, fee: 0 }],
    ['buyIn', { buyIn: Number.MAX_SAFE_INTEGER, fee: 1 }],
    ['cause.log', { cause: { log: 'table', aggregateId: 't', version: 1, index: 0 } }],
  ])('when an entry is refused by its field %s', async (field, change) => {
    const cause = { log: SEATING_LOG, aggregateId: 't', version: 1, index: 0 };
    expect(
      await room.ask(walletCalls.entry, { cause, playerId: 'p', buyIn: 1, fee: 1, ...change }),
    ).toMatchObject({ refusal: { code: 'INVALID_INPUT', field } });
  });
});

describe('reconciliation finds', () => {
  useNewBooks();

  test('an entry that was accepted and never paid', async () => {
    const tournament = new WrittenTournament(room);
    const entry = await tournament.request(await room.newPlayer(1000));
    await tournament.accept(entry);
    expect(await tournament.differences()).toMatchObject([
      { code: 'MISSING_TRANSFER', account: tournament.pool, amount: 100, cause: entry.cause },
      { code: 'ESCROW_DIFFERS', account: tournament.pool, amount: -100 },
    ]);
  });

  test('an entry that was paid and logged as refused', async () => {
    const tournament = new WrittenTournament(room);
    const entry = await tournament.request(await room.newPlayer(1000));
    await room.must(walletCalls.entry, entry);
    await tournament.write({
      $case: 'entryRefused',
      value: { ...entry, request: entry.cause, commandId: 'c' },
    });
    expect(await tournament.differences()).toMatchObject([
      { code: 'TRANSFER_WITHOUT_CAUSE', amount: 100, cause: entry.cause },
      { code: 'ESCROW_DIFFERS', account: tournament.pool, amount: 100 },
    ]);
  });

  test('a fee that is not the one logged', async () => {
    const tournament = new WrittenTournament(room);
    const entry = await tournament.request(await room.newPlayer(1000));
    await room.must(walletCalls.entry, { ...entry, fee: 3 });
    await tournament.accept(entry);
    expect(await tournament.differences()).toMatchObject([
      { code: 'ALTERED_TRANSFER', account: `player:${entry.playerId}`, amount: 7 },
      { code: 'ALTERED_TRANSFER', account: 'fees', amount: -7 },
    ]);
  });

  test('a prize larger than the pool, which stays unpaid', async () => {
    const tournament = new WrittenTournament(room);
    const winner = await tournament.enter();
    const cause = await tournament.pay(winner, 101);
    const unpaid = `select from finance.unpaid_payments where transfer_id = '${transferIdOf(cause)}'`;
    await until(async () => (await rows(room.db, unpaid)).length);
    expect(await tournament.differences()).toContainEqual(
      expect.objectContaining({ code: 'TOURNAMENT_OVERPAYS', account: tournament.pool, amount: -1, cause }),
    );
    expect(await room.available(winner)).toBe(890);
  });

  test('prizes that fall short of the pool', async () => {
    const tournament = new WrittenTournament(room);
    const winnerId = await tournament.enter();
    await tournament.pay(winnerId, 99);
    const cause = await tournament.write({ $case: 'finished', value: { winnerId } });
    expect(await tournament.differences()).toMatchObject([
      { code: 'TOURNAMENT_UNDERPAYS', account: tournament.pool, amount: 1, cause },
    ]);
  });

  test('a rebuy that was booked as an add-on', async () => {
    const tournament = new WrittenTournament(room);
    const asked = await tournament.requestPurchase(await tournament.enter(), 'rebuy', 70);
    await room.must(walletCalls.entry, { ...asked, kind: 'add_on' });
    expect(await tournament.differences()).toMatchObject([{ code: 'ALTERED_TRANSFER', cause: asked.cause }]);
  });

  test.each([
    ['a prize', 'pay', 101, /1 chip more from its prize pool/],
    ['a bounty', 'payBounty', 51, /1 chip more in bounties/],
  ] as const)('%s that is too large, which the account would cover', async (_, pay, amount, message) => {
    const tournament = new WrittenTournament(room, WITH_BOUNTY);
    const cause = await tournament[pay](await tournament.enter(), amount);
    expect(await tournament.differences()).toMatchObject([
      { code: 'TOURNAMENT_OVERPAYS', amount: -1, cause, message: expect.stringMatching(message) },
    ]);
  });

  test('a refund of a bounty that has been won', async () => {
    const tournament = new WrittenTournament(room, WITH_BOUNTY);
    const [winner, loser] = [await tournament.enter(), await tournament.enter()];
    await tournament.payBounty(winner, 100);
    const cause = await tournament.refund(loser);
    expect(await tournament.differences()).toMatchObject([
      { code: 'TOURNAMENT_OVERPAYS', amount: -50, cause },
    ]);
  });

  test("a champion's own bounty that is never paid", async () => {
    const tournament = new WrittenTournament(room, WITH_BOUNTY);
    const winner = await tournament.enter();
    await tournament.pay(winner, 100);
    const cause = await tournament.finish(winner);
    expect(await tournament.differences()).toMatchObject([
      { code: 'TOURNAMENT_UNDERPAYS', amount: 50, cause, message: expect.stringMatching(/of its bounties/) },
    ]);
  });

  test.each([
    ['that is too large', 500, [401], 'TOURNAMENT_OVERPAYS', -1],
    ['that is paid twice', 500, [400, 400], 'TOURNAMENT_OVERPAYS', -400],
    ['without a guarantee', 0, [7], 'TOURNAMENT_OVERPAYS', -7],
    ['that is too small', 500, [399], 'TOURNAMENT_UNDERPAYS', 1],
    ['that is never paid', 500, [], 'TOURNAMENT_UNDERPAYS', 400],
  ])('an overlay %s', async (_, guarantee, overlays, code, amount) => {
    const tournament = new WrittenTournament(room);
    const settings = await tournament.create({ guarantee: 300 });
    await tournament.write({ $case: 'settingsChanged', value: { ...settings, guarantee } });
    const winner = await tournament.enter();
    for (const overlay of overlays) await tournament.payOverlay(overlay);
    await tournament.pay(
      winner,
      overlays.reduce((pool, overlay) => pool + overlay, 100),
    );
    await tournament.finish(winner);
    expect(await tournament.differences()).toMatchObject([{ code, account: 'house', amount }]);
  });

  test('a cancellation that keeps a rebuy and a fee', async () => {
    const tournament = new WrittenTournament(room);
    const playerId = await tournament.enter();
    await tournament.buy(playerId, 'rebuy', 70);
    const cause = await tournament.write(
      { $case: 'cancelled', value: { hadTooFewPlayers: false } },
      { $case: 'entryRefunded', value: { playerId, buyIn: 100, fee: 0 } },
    );
    expect(await tournament.differences()).toMatchObject([
      { code: 'TOURNAMENT_UNDERPAYS', account: tournament.pool, amount: 70, cause },
      { code: 'TOURNAMENT_UNDERPAYS', account: 'fees', amount: 10, cause },
    ]);
  });

  test("a second refund, which other tournaments' fees would cover", async () => {
    const tournament = new WrittenTournament(room, { buyIn: 0, fee: 10 });
    const playerId = await tournament.enter();
    await tournament.refund(playerId);
    const cause = await tournament.refund(playerId);
    expect(await tournament.differences()).toMatchObject([
      { code: 'TOURNAMENT_OVERPAYS', account: 'fees', amount: -10, cause },
    ]);
  });
});
