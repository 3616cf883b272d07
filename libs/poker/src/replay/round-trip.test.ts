import { Limit, type NewTable } from '@cardroom/contracts/api';
import { VARIANT_TYPES } from '@cardroom/contracts/variants';
import { type HandRecord, writeHands, writePhh, writeStars } from '@cardroom/hand-history';
import { parseHand } from 'hhp';
import { VARIANTS } from '../hand/variants.js';
import { arrival, DirectedTable } from '../testing/directed-table.js';
import { optionsFor } from '../testing/every-table.js';
import { playRandomTable } from '../testing/random-table.js';
import { TABLE_ID, TestTable } from '../testing/test-table.js';
import { recordOf } from '../view/hand-record.js';
import { EVERY_CARD } from '../view/hand-story.js';
import { replayPhh } from './index.js';

/** For a longer search: `ROUND_TRIP_TABLES=500 npx jest round-trip`. */
const TABLES = Number(process.env.ROUND_TRIP_TABLES ?? 6);
const VIEWERS = [EVERY_CARD, undefined, 'p1', 'p2'];

/** Hands from tables of every size, with antes, posts, rake and departures, as different viewers saw them. */
function randomRecords(
  tableOf: (seed: number, maxPlayers: number) => Partial<NewTable>,
  seatsMax: number,
  firstSeed: number,
  tables = TABLES,
): HandRecord[] {
  return Array.from({ length: tables }, (_, index) => firstSeed + index).flatMap((seed) => {
    const maxPlayers = 2 + (seed % (seatsMax - 1));
    const { hands } = playRandomTable({
      seed,
      hands: 6,
      table: { ...tableOf(seed, maxPlayers), maxPlayers },
      isUnruly: seed % 4 > 0,
    });
    return hands.map((events, index) =>
      recordOf(`seed-${seed}`, events, VIEWERS[(seed + index) % VIEWERS.length]),
    );
  });
}

/** The text of each hand that does not replay to its own stacks, with what came out instead. */
function lostInPhh(records: readonly HandRecord[]): string[] {
  const replays = replayPhh(writeHands(records, 'phh'));
  expect(replays).toHaveLength(records.length);
  return replays.flatMap((replay, index) => {
    const record = records[index]!;
    const stacks = replay.ok
      ? new Map(replay.value.players.map((name, at) => [name, replay.value.finishingStacks[at]]))
      : undefined;
    const isExact = record.players.every(({ name, endingStack }) => stacks?.get(name) === endingStack);
    return isExact ? [] : `${record.handId}: ${JSON.stringify(replay)}\n${writePhh(record)}`;
  });
}

describe('a hand written as PHH replays to the same stacks', () => {
  const games = VARIANT_TYPES.flatMap((gameType) => Limit.options.map((limit) => ({ gameType, limit })));

  test.each(games)('$gameType, $limit', (game) => {
    const tableOf = (seed: number, maxPlayers: number) => ({
      ...game,
      ...optionsFor({ ...game, seed, maxPlayers }),
    });
    const records = randomRecords(tableOf, VARIANTS[game.gameType].seatsMax, games.indexOf(game) * 1000);
    expect(lostInPhh(records).slice(0, 1)).toEqual([]);
  });

  test.each(['DEUCE_TRIPLE_DRAW', 'BADUGI'] as const)(
    'when a full table of %s runs through the deck',
    (gameType) => {
      const maxPlayers = VARIANTS[gameType].seatsMax;
      const table = new TestTable({ gameType, maxPlayers })
        .seat(...Array<number>(maxPlayers).fill(500))
        .deal();
      while (table.isPlaying)
        table.play(table.legal[1]?.action ?? ['draw', ...table.cardsOf(table.actor!).slice(1)].join(' '));
      expect(table.told('player_acted').some(({ held }) => held)).toBe(true);
      expect(lostInPhh(VIEWERS.map((viewer) => recordOf(TABLE_ID, table.hands[0]!, viewer)))).toEqual([]);
    },
  );

  test('when eight stud players share the last card', () => {
    const table = new TestTable({ gameType: 'STUD_7_CARD', maxPlayers: 8 }).seat(
      ...Array<number>(8).fill(500),
    );
    const record = recordOf(TABLE_ID, table.deal().callDown().hands[0]!, undefined);
    expect(record.board).toHaveLength(1);
    expect(lostInPhh([record])).toEqual([]);
  });

  test('when the ante leaves the big blind nothing to post', () => {
    const table = new TestTable({ ante: 5 }).seat(500, 500, 5, 500);
    expect(lostInPhh([recordOf(TABLE_ID, table.deal().callDown().hands[0]!, undefined)])).toEqual([]);
  });
});

/** hhp knows neither play money, nor numbered side pots, nor a post that is all-in. */
function inHhpDialect(stars: string): string {
  return stars
    .replace(/\((\d+)\/(\d+)\)/, '($$$1/$$$2)')
    .replace(' (Play Money)', '')
    .replace(/from side pot-\d+/g, 'from side pot')
    .replace(/(: posts .*) and is all-in/g, '$1');
}

test("hhp finds the same players, actions and winners in the PokerStars text of a Hold'em hand", () => {
  const records = randomRecords(() => ({ gameType: 'TEXAS_HOLDEM' }), 10, 0, TABLES * 4);
  for (const record of records) {
    const hand = parseHand(inHhpDialect(writeStars(record)));
    const nameOf = (seat: number) => record.players.find((player) => player.seat === seat)!.name;
    const lines = [...hand.preflop, ...hand.flop, ...hand.turn, ...hand.river, ...hand.showdown];
    const found = (list: typeof lines, ...types: string[]) => list.filter(({ type }) => types.includes(type));
    const sum = (list: typeof lines, name: string) =>
      list.reduce((total, { player, amount }) => total + (player === name ? amount : 0), 0);

    expect({
      id: record.handId,
      button: hand.table.button,
      players: hand.seats.map(({ seatno, player, chips }) => [seatno, player, chips]),
      posts: hand.posts.map(({ player, amount }) => [player, amount]),
      streets: record.streets.map(({ street }) =>
        found(hand[street], 'fold', 'check', 'call', 'bet', 'raise', 'bet-returned').map(
          ({ player, type, amount, raiseTo, allin }) => [player, type, raiseTo ?? amount, allin ?? false],
        ),
      ),
      board: [1, 2, 3, 4, 5].flatMap((card) => hand.board?.[`card${card}`] ?? []),
      won: record.players.map(({ name }) => sum(found(lines, 'collect'), name)),
      summarised: hand.summary
        .filter(({ seatno }) => seatno !== undefined)
        .map(({ player, amount }) => [player, amount ?? 0]),
    }).toEqual({
      id: record.handId,
      button: record.button,
      players: record.players.map(({ seat, name, startingStack }) => [seat, name, startingStack]),
      posts: record.forcedBets
        .filter(({ amount }) => amount > 0)
        .map(({ seat, amount }) => [nameOf(seat), amount]),
      streets: record.streets.map(({ actions }) =>
        actions.flatMap((action) => {
          if (action.type === 'show' || action.type === 'muck') return [];
          if (action.type === 'return') return [[nameOf(action.seat), 'bet-returned', action.amount, false]];
          if (!('paid' in action)) return [[nameOf(action.seat), action.type, undefined, false]];
          return [
            [
              nameOf(action.seat),
              action.type,
              action.type === 'raise' ? action.amount : action.paid,
              action.allIn,
            ],
          ];
        }),
      ),
      board: record.board,
      won: record.players.map(({ won }) => won),
      // hhp has no pattern for a muck of cards that the viewer did not see.
      summarised: record.players
        .filter(
          ({ seat, cards }) =>
            !cards.includes(null) ||
            !record.streets.at(-1)!.actions.some((action) => action.type === 'muck' && action.seat === seat),
        )
        .map(({ name, won }) => [name, won]),
    });
  }
  expect(records.filter(({ pots }) => pots.length > 2).length).toBeGreaterThan(10);
});

test.each(VARIANT_TYPES)("a deserted table's all-in hand of %s replays from PHH", (gameType) => {
  const table = new DirectedTable({ gameType, seatCount: 6 }).bring(
    arrival(1, 900),
    arrival(2, 5000),
    arrival(3, 2000),
  );
  for (const seat of [1, 2, 3]) table.ask('sitOut', seat);
  table.nowMs += 600_000;
  expect(table.deal().view.shown).toHaveLength(3);
  expect(lostInPhh([recordOf(TABLE_ID, table.hands[0]!, EVERY_CARD)])).toEqual([]);
});
