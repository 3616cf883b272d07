import { GameType, HandReplay, ServerMessage, type TableMessage, TableView } from '@cardroom/contracts/api';
import { secrecyOf } from '@cardroom/contracts/table';
import { writePhh, writeStars } from '@cardroom/hand-history';
import { tableDecider } from '../table/decider.js';
import { optionsFor } from '../testing/every-table.js';
import { expectSame } from '../testing/expect-same.js';
import { cardsIn, mayKnow } from '../testing/known-cards.js';
import { playRandomTable, SEEDS } from '../testing/random-table.js';
import { TABLE_ID, type TestTable } from '../testing/test-table.js';
import { feedOf, viewFor } from './feed.js';
import { recordOf } from './hand-record.js';
import { replayOf } from './hand-replay.js';
import { EVERY_CARD } from './hand-story.js';
import { reduceView } from './reduce-view.js';

const RUNS = GameType.options.flatMap((gameType) => SEEDS.map((seed) => ({ gameType, seed })));
const VIEWERS = [undefined, 'p1', 'p2'];

function play(gameType: GameType, seed: number, afterCommand?: (table: TestTable) => void): TestTable {
  const kind = { gameType, maxPlayers: 4 + (seed % 2) };
  const options = optionsFor({ ...kind, limit: 'NO_LIMIT', seed: seed + 1 });
  const table = {
    ...kind,
    ...(options.straddle && { limit: 'NO_LIMIT' as const }),
    ...options,
    handsPerVariant: 1,
  };
  return playRandomTable({
    seed: seed * 100 + gameType.length,
    hands: 8,
    table,
    isUnruly: true,
    afterCommand,
  });
}

/** Those that stand alone or run together, and so are no part of a word. */
function cardsWritten(text: string): string[] {
  return (text.match(/(?<![\w?])(?:[2-9TJQKA][cdhs]|\?\?)+(?![\w?])/g) ?? [])
    .flatMap((cards) => cards.match(/../g)!)
    .filter((card) => card !== '??');
}

describe.each(RUNS)('$gameType, seed $seed', ({ gameType, seed }) => {
  test('every message fits its schema, and only public ones use up a sequence number', () => {
    const table = play(gameType, seed);
    let seq = 0;
    for (const { to, message } of table.messages) {
      expectSame(ServerMessage.parse(message), message);
      expectSame(message._seq, to === undefined ? ++seq : seq);
    }
    expect(TableView.parse(viewFor(table.feed, 'p1'))).toEqual(viewFor(table.feed, 'p1'));
  });

  test('the open events alone give the same public table', () => {
    let blind = tableDecider.initial;
    let read = 0;
    play(gameType, seed, (table) => {
      for (const { event, place } of table.log.slice(read)) {
        if (secrecyOf(event) === undefined) blind = tableDecider.evolve(blind, event, place);
      }
      read = table.log.length;
      const { view, prompt } = feedOf(TABLE_ID, blind);
      expectSame([view, prompt], [table.view, table.feed.prompt]);
    });
  });

  test("a hand's replay and record hold what their viewer saw, and agree with the live table", () => {
    const table = play(gameType, seed);
    table.hands.forEach((events, index) => {
      const live = table.messages
        .map(({ message }) => message)
        .find((message) => message.type === 'hand_result' && message.handNumber === index + 1);
      for (const viewer of VIEWERS) {
        const known = mayKnow(table, index + 1, viewer);
        const replay = replayOf(TABLE_ID, events, viewer);
        const record = recordOf(TABLE_ID, events, viewer);
        expectSame(HandReplay.parse(replay), replay);
        expect(new Set(cardsIn(replay))).toEqual(known);
        expect(new Set(cardsIn(record))).toEqual(known);
        for (const text of [writePhh(record), writeStars(record)])
          expect(cardsWritten(text).filter((card) => !known.has(card))).toEqual([]);
        const end = (replay.events as TableMessage[]).reduce(reduceView, replay.opening);
        expect(live).toMatchObject({ ...end.result, winners: record.winners });
        expect(record.players.map(({ endingStack }) => endingStack)).toEqual(
          end.seats.map(({ stack }) => stack),
        );
        expect(record.totalPot).toBe(record.pots.reduce((sum, { amount }) => sum + amount, 0));
      }
      expect(recordOf(TABLE_ID, events, EVERY_CARD).players.flatMap(({ cards }) => cards)).not.toContain(
        null,
      );
    });
  });
});
