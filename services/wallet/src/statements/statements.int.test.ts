import { QUARTER_MS, timelineCalls } from '@cardroom/contracts';
import type { ActivityLine } from '@cardroom/contracts/api';
import { CASINO_LOG } from '@cardroom/contracts/casino';
import { financeCalls, walletCalls } from '@cardroom/contracts/wallet';
import { newId, rows, signed } from '../testing/books.js';
import { DealtTable } from '../testing/dealt-table.js';
import { openRoom, type Room, route } from '../testing/room.js';
import { StakedGame } from '../testing/staked-game.js';

let room: Room;
beforeAll(async () => {
  room = await openRoom();
  await room.startWallet();
});
afterAll(() => room?.close());

async function activity(playerId: string, limit = 100) {
  const lines: ActivityLine[] = [];
  let cursor: string | undefined;
  do {
    const page = await room.must(...route('activity', playerId, { query: { limit, cursor } }));
    lines.unshift(...page.items.toReversed());
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return lines;
}

const figuresOf = (lines: ActivityLine[]) =>
  lines.map(({ description, amount, balance }) => [description, amount, balance]);

test("a line names its table or tournament, and a posting gives finance's reason", async () => {
  const playerId = await room.newPlayer(1000);
  const table = await DealtTable.open(room);
  await table.seat(playerId, 400);
  const by = { playerId: 'host', isAdmin: true };
  await table.order({ $case: 'changeSettings', value: { by, change: { name: 'Renamed' } } });
  await table.order({ $case: 'close', value: by });
  await room.caughtUp('table');
  const tournamentId = newId();
  await rows(room.db, `insert into wallet.account_names values ('pool:${tournamentId}', 'Friday')`);
  const cause = { log: 'seating', aggregateId: tournamentId, version: 2, index: 0 };
  await room.must(walletCalls.entry, { cause, playerId, buyIn: 0, fee: 10 });
  const posting = { playerId, amount: 50, reference: 'wire-7', reason: 'Paid at the bar' };
  const { position } = await room.must(financeCalls.deposit, { ...signed(), ...posting });
  await room.must(financeCalls.reverse, { ...signed(), position, reason: 'Wrong player' });

  const atTable = { type: 'table', tableId: table.id };
  const expected = [
    { description: 'Free chips: welcome' },
    { description: 'Buy-in at Renamed', subject: atTable },
    { description: 'Cash-out from Renamed', subject: atTable },
    { description: 'Entry to Friday', subject: { type: 'tournament', tournamentId } },
    { description: 'Deposit: Paid at the bar', reason: 'Paid at the bar', reference: 'wire-7' },
    { description: 'Deposit, reversed: Wrong player', amount: -50 },
  ];
  expect((await room.statement(playerId)).items.toReversed()).toMatchObject(expected);
  expect(await activity(playerId)).toMatchObject(expected);
});

describe("a round's stakes", () => {
  let playerId: string, wheel: StakedGame, hedge: StakedGame;

  beforeAll(async () => {
    playerId = await room.newPlayer(1000);
    const neighbour = await room.newPlayer(1000);
    [wheel, hedge] = [new StakedGame(room), new StakedGame(room, 'hedgeem', true)];
    const early = await hedge.stake(playerId, 7);
    const [lost, takenBack] = [await wheel.stake(playerId, 170), await wheel.stake(playerId, 5)];
    await wheel.refuse(takenBack);
    const others = await wheel.stake(neighbour, 99);
    await room.must(walletCalls.grant, { transferId: newId(), playerId, amount: 1, reason: 'between' });
    const won = await wheel.stake(playerId, 100);
    for (const [stake, returned] of [
      [won, 300],
      [others, 0],
      [lost, 0],
    ] as const)
      await wheel.settle(stake, returned);
    // The two games may be in different shards, which are paid in no fixed order.
    await room.caughtUp(CASINO_LOG);
    hedge.round = 2;
    const late = await hedge.stake(playerId, 3);
    for (const stake of [early, late]) await hedge.settle(stake, 0);
    await room.caughtUp(CASINO_LOG);
    wheel.round = 2;
    await wheel.stake(playerId, 20);
    const cause = { log: 'seating', aggregateId: newId(), version: 2, index: 0 };
    await room.must(walletCalls.entry, { cause, playerId, buyIn: 40, fee: 4 });
  });

  test('and its return are one line, and each balance follows from the last', async () => {
    const lines = await activity(playerId);
    expect(figuresOf(lines)).toEqual([
      ['Free chips: welcome', 1000, 1000],
      ['Free chips: between', 1, 1001],
      ['Roulette, round 1', 30, 1031],
      ['Hedgeem', -10, 1021],
      ['Roulette, round 2', 0, 1021],
      ['Entry to a tournament', -44, 977],
    ]);
    expect(lines.slice(2, 5)).toMatchObject([
      {
        subject: { type: 'round', gameId: wheel.id, round: 1 },
        stakes: { staked: 270, returned: 300, givenBack: 5, inPlay: 0 },
      },
      { subject: { gameId: hedge.id, round: null }, stakes: { staked: 10, returned: 0 } },
      { stakes: { staked: 0, inPlay: 20 } },
    ]);
  });

  test.each([1, 2, 3])('are never parted by pages of %i', async (limit) => {
    expect(await activity(playerId, limit)).toEqual(await activity(playerId));
  });

  test("open to the player's own transfers", async () => {
    const amountsOf = async (asker: string, gameId: string, round?: number) => {
      const input = { params: { gameId }, query: { round, limit: 100 } };
      const { items } = await room.must(...route('roundTransfers', asker, input));
      return items.map(({ amount }) => amount).sort((a, b) => a - b);
    };
    expect(await amountsOf(playerId, wheel.id, 1)).toEqual([-170, -100, -5, 5, 300]);
    expect(await amountsOf(playerId, hedge.id)).toEqual([-7, -3]);
    expect(await amountsOf('stranger', wheel.id, 1)).toEqual([]);
  });

  test('count once in the results, beside tournaments, in the step in which they were settled', async () => {
    const pointsOf = async (starts: number[]) =>
      (await room.must(timelineCalls.wallet, { playerId, starts })).points;
    const now = Math.floor(Date.now() / QUARTER_MS);
    const [before, during, after] = [now - 200, now - 100, now + 100].map((quarter) => quarter * QUARTER_MS);
    expect(await pointsOf([before, during, after])).toEqual([
      { at: during, game: 'hedgeem', net: -10, played: 1 },
      { at: during, game: 'roulette', net: 30, played: 1 },
      { at: during, game: 'tournaments', net: -44, played: 1 },
    ]);
    expect(await pointsOf([after])).toEqual([]);
  });
});
