import { cardText, type Random, seededRandom, shuffle } from '@cardroom/cards';
import { EVERY_TABLE, mixFor, optionsFor, type TableKind } from '../testing/every-table.js';
import { expectSame } from '../testing/expect-same.js';
import { cardsIn } from '../testing/known-cards.js';
import {
  type Action,
  type EngineConfig,
  type GameState,
  IllegalActionError,
  PokerEngine,
  type Snapshot,
} from './index.js';

const HANDS = 2;
const ACTIONS_MAX = 1000;
const now = () => 1_700_000_000_000;

const pick = <Item>(random: Random, items: readonly Item[]) => items[random(items.length)]!;
const textOf = (state: GameState) => JSON.stringify([state, [...state.currentBets]]);

function configFor(kind: TableKind, random: Random): EngineConfig {
  const { gameType, limit, maxPlayers } = kind;
  const levels = [pick(random, [0, 2, 10]), 20, 50].map((bigBlind) => ({
    smallBlind: bigBlind / 2,
    bigBlind,
    ante: random(3),
  }));
  const cash = { ...levels[0], rakePercent: pick(random, [0, 5]), ...optionsFor(kind) };
  const stakes = random(3) === 0 ? { blindStructure: levels } : cash;
  return { gameType, limit, maxPlayers, ...mixFor(kind), ...stakes, allowRebuy: true } as EngineConfig;
}

function someAction({ actionTo, players, legalActions, mixedGame }: GameState, random: Random): Action {
  const seat = random(players.length);
  const playerId = `p${seat}`;
  const stack = 1 + random(pick(random, [30, 500]));
  const actor = actionTo === null ? undefined : players[actionTo]?.id;
  if (random(6) === 0 || (actor === undefined && random(2) === 0)) {
    return pick<Action>(random, [
      { type: 'SIT', seat, playerId, name: playerId, stack },
      { type: 'ADD_CHIPS', playerId, amount: stack },
      { type: pick(random, ['STAND', 'SIT_OUT', 'SHOW'] as const), playerId },
      { type: 'SIT_IN', playerId },
      { type: pick(random, ['TIMEOUT', 'TIME_BANK', 'CHECK', 'CALL'] as const), playerId: actor ?? playerId },
      { type: 'RAISE', playerId, amount: stack },
      { type: 'NEXT_BLIND_LEVEL' },
      { type: 'DRAW', playerId: actor ?? playerId, cards: players[seat]?.hand?.slice(3) },
      { type: 'SET_PREFERENCES', playerId, straddle: random(2) === 0, runItTwice: random(4) > 0 },
      { type: pick(random, ['CALL_BOMB_POT', 'CANCEL_BOMB_POT'] as const) },
    ]);
  }
  if (mixedGame?.chooser && random(3) > 0)
    return {
      type: 'CHOOSE_GAME',
      playerId: mixedGame.chooser.playerId,
      index: random(mixedGame.variants.length),
    };
  if (actor === undefined) return { type: 'DEAL' };
  if (legalActions[0]?.type === 'DRAW') {
    // Most draws are large, so that a full table runs through the deck.
    const cards = shuffle(players[actionTo!]!.hand!, random).slice(random(2) * random(6));
    return { type: 'DRAW', playerId: actor, cards };
  }
  const { type, min, max } = legalActions[pick(random, [0, 1, 1, 1, 1, 1, 2, 2])] ?? legalActions[1]!;
  return { type, playerId: actor, amount: pick(random, [min, min, max]) };
}

function chipsIn({ players, pots, currentBets }: GameState): number {
  const counts = [
    ...players.map((player) => (player ? player.stack + player.pendingChips : 0)),
    ...pots.map(({ amount }) => amount),
    ...currentBets.values(),
  ];
  return counts.reduce((sum, count) => sum + count, 0);
}

function expectNoHiddenCard(engine: PokerEngine, { table }: Snapshot, viewer: string | undefined): void {
  const { players, deck, street } = engine.state;
  const seen = new Set(cardsIn(engine.view(viewer)));
  const shown = table.hand?.shown.map(({ seat }) => seat - 1) ?? [];
  const hidden = players.flatMap((player) =>
    player?.hand && player.id !== viewer && !shown.includes(player.seat)
      ? player.hand.filter((card) => !player.upCards.includes(card))
      : [],
  );
  // A card that one player threw away may come to another from a new stub.
  const own = players.find((player) => player?.id === viewer);
  const turnedOver = table.hand?.shown.flatMap(({ cards }) => cards.map(cardText)) ?? [];
  const known = [...(own?.hand ?? []), ...(own?.discards ?? []), ...turnedOver];
  const discards = players.flatMap((player) => player?.discards ?? []);
  const leaked = [...hidden, ...deck, ...discards].filter((card) => seen.has(card) && !known.includes(card));
  expectSame([street, leaked], [street, []]);
}

/** Applies an action that `validate` accepts, and holds `act` to refusing any other. */
function attempt(engine: PokerEngine, action: Action): boolean {
  const verdict = engine.validate(action);
  try {
    engine.act(action);
    expectSame(verdict, { valid: true });
  } catch (error) {
    if (!(error instanceof IllegalActionError)) throw error;
    expectSame(verdict, { valid: false, error: error.message, code: error.code });
  }
  return verdict.valid;
}

// A state shares what it can with the one before. So each is compared with one that is made from nothing.
test.each(EVERY_TABLE)('$gameType, $limit, $maxPlayers seats, seed $seed', (kind) => {
  const random = seededRandom(kind.seed);
  let engine = new PokerEngine(configFor(kind, random), now, random);
  for (let seat = 0; seat < kind.maxPlayers; seat++) {
    engine.sit(seat, `p${seat}`, `P${seat}`, 1 + random(400));
    engine.act({ type: 'SET_PREFERENCES', playerId: `p${seat}`, straddle: true, runItTwice: true });
  }
  const states: [GameState, string][] = [];

  for (let actions = 0; engine.state.handNumber < HANDS || engine.state.actionTo !== null; actions++) {
    if (actions === ACTIONS_MAX) throw new Error('The table is stuck.');
    const before = engine.state;
    const text = textOf(before);
    states.push([before, text]);
    const action = someAction(before, random);
    if (!attempt(engine, action)) {
      expectSame(engine.state === before, true);
      continue;
    }
    const after = engine.state;
    if (
      !['SIT', 'STAND', 'ADD_CHIPS'].includes(action.type) &&
      !before.players.some((player, seat) => player && !after.players[seat])
    ) {
      const isNewlySettled = before.winners === null || action.type === 'DEAL';
      expectSame(chipsIn(after) + (isNewlySettled ? after.rakeThisHand : 0), chipsIn(before));
    }
    const { snapshot } = engine;
    const restored = PokerEngine.restore(snapshot, now, random);
    expectSame(textOf(after), textOf(restored.state));
    expectNoHiddenCard(engine, snapshot, pick(random, [undefined, `p${random(kind.maxPlayers)}`]));

    const roll = random(12);
    if (roll === 0) engine = restored;
    if (roll === 1) expectSame([engine.undo(), textOf(engine.state)], [true, text]);
  }
  expect(states.map(([state]) => textOf(state))).toEqual(states.map(([, text]) => text));
});
