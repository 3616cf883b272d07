import { cardText, seededRandom } from '@cardroom/cards';
import type { CasinoEvent } from '@cardroom/contracts/casino';
import { secrecyOf, type TableCommand, type TableEvent } from '@cardroom/contracts/table';
import { bytesOfHex, commitDeck, finalDeck, newSecret } from '@cardroom/fairness';
import { tableDecider } from '@cardroom/poker';
import type { Audited } from './audited.js';
import { auditGame } from './game-audit.js';
import { auditTable } from './table-audit.js';

type Body = NonNullable<TableEvent['event']>;

/** One hand of these moves, and a second under way. A draw changes two cards. */
function tableLog(gameType = 'SHORT_DECK', moves = ['fold']): TableEvent[] {
  const [log, random] = [[] as TableEvent[], seededRandom(1)];
  let [state, version] = [tableDecider.initial, 0];
  const send = (command: TableCommand['command']) => {
    const decision = tableDecider.decide(
      state,
      { command },
      { commandId: `c${++version}`, version, nowMs: version * 2000, random },
    );
    if (!decision.ok) throw new Error(decision.refusal.message);
    state = decision.state;
    log.push(...decision.events);
  };
  const settings = { name: 'T', smallBlind: 1, bigBlind: 2, nextHandMs: 0 };
  send({ $case: 'open', value: { hostId: 'a', gameType, variants: [], settings } });
  for (const playerId of ['a', 'b']) {
    send({
      $case: 'join',
      value: { playerId, name: playerId, isBot: false, buyIn: 200, seed: playerId.repeat(32) },
    });
    send({ $case: 'buyInAnswered', value: { request: state.buyIns[0]!.place } });
  }
  send({ $case: 'wake', value: {} });
  for (const action of moves) {
    const { seat, turn } = state.hand!.turn!;
    const { playerId, cards } = state.hand!.players[seat - 1]!;
    send({
      $case: 'act',
      value: { playerId, turn, action, discards: { cards: cards.slice(0, 2).map(cardText) } },
    });
  }
  send({ $case: 'wake', value: {} });
  expect(state.hand?.number).toBe(2);
  return log;
}

async function findings(log: TableEvent[], only?: number): Promise<Audited[]> {
  const found = [];
  for await (const deal of auditTable(
    log.map((event, index) => ({ event, version: 1, index })),
    only,
  ))
    found.push(deal);
  return found;
}

test("the dealer's key alone opens a finished hand's whole deck, and no hand under way", async () => {
  const log = tableLog().filter((event) => secrecyOf(event) !== 'hole');
  const [deal, ...others] = await findings(log);
  expect([deal, others, await findings(log, 2)]).toMatchObject([
    { ok: true, handNumber: 1, dealt: 4 },
    [],
    [],
  ]);
  expect(deal!.ok && new Set(deal!.cards.map(({ card }) => card)).size).toBe(36);
});

test("the dealer's key alone opens a hand of a draw game too", async () => {
  const log = tableLog('FIVE_CARD_DRAW', ['call', 'check', 'draw', 'draw', 'check', 'check']);
  const [deal] = await findings(log.filter((event) => secrecyOf(event) !== 'hole'));
  expect(deal).toMatchObject({ ok: true, dealt: 14, cards: { length: 52 } });
  expect(await findings(log)).toEqual([deal]);
});

test.each<[Body['$case'], (value: never) => object, string]>([
  ['deckCommitted', () => ({ root: new Uint8Array(32) }), 'does not give the deck'],
  ['seedGiven', () => ({ seed: new Uint8Array(16) }), 'not those that the players gave'],
  [
    'deckShuffled',
    ({ cards }: { cards: number[] }) => ({ cards: [...cards.slice(0, -1), 51, 51] }),
    'not the committed one',
  ],
  [
    'holeCardsDealt',
    ({ cards }: { cards: number[] }) => ({ cards: cards.toReversed() }),
    'Card 1 of the deal',
  ],
])('a log with its %s changed fails the audit', async ($case, change, fault) => {
  const log = tableLog().map(({ event }) => ({
    event:
      event!.$case === $case
        ? ({ $case, value: { ...event!.value, ...change(event!.value as never) } } as Body)
        : event,
  }));
  expect(await findings(log)).toEqual([{ ok: false, handNumber: 1, fault: expect.stringContaining(fault) }]);
});

test('a HedgeEm game is audited once it is over, against the commitment that its player was given', () => {
  const source = newSecret(seededRandom(1));
  const { commitment } = commitDeck('full', source);
  const root = bytesOfHex(commitment.root);
  const deck = finalDeck(commitment, source, []);
  const logOf = (promised: Uint8Array, cards: number[]): CasinoEvent[] => [
    { event: { $case: 'secretKept', value: { values: [], source } } },
    { event: { $case: 'reserved', value: { game: 'hedgeem', ownerId: 'a', commitment: promised } } },
    ...[
      { $case: 'deckOrdered' as const, value: { root, seeds: [] } },
      { $case: 'stageDealt' as const, value: { dealStatus: 0, cards, runOutAtMs: 0, commandId: '' } },
      { $case: 'shownDown' as const, value: { winners: [0] } },
    ].map((event): CasinoEvent => ({ event: { $case: 'hedgeem', value: { event } } })),
  ];
  const honest = logOf(root, deck.slice(0, 9));
  const logs = [
    honest,
    honest.slice(0, -1),
    logOf(new Uint8Array(32), deck.slice(0, 9)),
    logOf(root, deck.slice(1, 10)),
  ];
  expect(logs.map((log) => auditGame(log)?.ok)).toEqual([true, undefined, false, false]);
});
