import { type Random, seededRandom, shuffle } from '@cardroom/cards';
import type { NewTable } from '@cardroom/contracts/api';
import { tableDecider } from '../table/decider.js';
import { ADMIN, type Command, TestTable } from './test-table.js';

const COMMANDS_PER_HAND_MAX = 2000;

/** `POKER_SEEDS=50 npx jest libs/poker` searches further. */
export const SEEDS = Array.from({ length: Number(process.env.POKER_SEEDS ?? 1) }, (_, seed) => seed);

interface RandomPlay {
  readonly seed: number;
  readonly hands: number;
  /** What is not given here is drawn: stakes, antes and the button rule, and with `isUnruly` the rake. */
  readonly table: Partial<NewTable>;
  /** Players also come, go, time out, sit out and show, and the table is paused and changed. */
  readonly isUnruly?: boolean;
  readonly decider?: typeof tableDecider;
  readonly afterCommand?: (table: TestTable) => void;
}

function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random(items.length)]!;
}

function drawnSettings(random: Random, isUnruly: boolean): Partial<NewTable> {
  const bigBlind = pick(random, [2, 10, 25]);
  return {
    smallBlind: Math.floor(bigBlind / 2),
    bigBlind,
    ante: pick(random, [undefined, 0, 1, 3]),
    bigBlindAnte: random(5) === 0,
    buttonRule: pick(random, ['moving', 'dead'] as const),
    rakePercent: isUnruly ? pick(random, [0, 2.5, 10]) : 0,
    rakeCap: pick(random, [0, 7]),
    noFlopNoDrop: random(2) === 0,
    sitOutSeconds: 90,
  };
}

/** Many stacks are short, so that all-ins and side pots are common. */
function someChips({ random, state }: TestTable): number {
  return 1 + random(state.settings.bigBlind * pick(random, [2, 10, 60]));
}

function someJoin(table: TestTable, player: number, waitForBigBlind: boolean): Command {
  const value = { playerId: `p${player}`, name: `Player ${player}`, isBot: false, buyIn: someChips(table) };
  return { $case: 'join', value: { ...value, waitForBigBlind } };
}

/** Most draws are large, so that a full table runs through the deck. */
function someDraw(table: TestTable): Command {
  const cards = shuffle(table.cardsOf(table.actor!), table.random);
  return table.move(['draw', ...cards.slice(table.random(2) * table.random(cards.length + 1))].join(' '));
}

function someMove(table: TestTable): Command {
  const { random, legal, wager } = table;
  if (legal[0]?.action === 'draw') return someDraw(table);
  const roll = random(10);
  if (roll === 0) return table.move('fold');
  if (roll < 7 || wager === undefined) return table.move(legal[1]!.action);
  const { action, min = 0, max = 0 } = wager;
  return table.move(`${action} ${pick(random, [min, min, max, min + random(max - min + 1)])}`);
}

function someDisturbance(table: TestTable): Command {
  const { random, state } = table;
  const player = 1 + random(state.settings.maxPlayers + 1);
  const playerId = `p${player}`;
  const bigBlind = 2 + random(30);
  return pick<Command>(random, [
    someJoin(table, player, random(2) === 0),
    someJoin(table, player, false),
    { $case: 'rebuy', value: { playerId, amount: someChips(table) } },
    { $case: 'leave', value: { playerId } },
    { $case: 'sitOut', value: { playerId, afterHand: random(2) === 0 } },
    { $case: 'sitIn', value: { playerId, waitForBigBlind: random(2) === 0 } },
    { $case: 'timeBank', value: { playerId: table.feed.prompt?.playerId ?? playerId } },
    { $case: 'showCards', value: { playerId, handNumber: table.view.handNumber } },
    { $case: 'removePlayer', value: { by: { playerId: `p${1 + random(3)}`, isAdmin: true }, playerId } },
    { $case: 'changeSettings', value: { by: ADMIN, change: { smallBlind: bigBlind >> 1, bigBlind } } },
    { $case: 'setPreferences', value: { playerId, straddle: random(2) === 0, runItTwice: random(4) > 0 } },
    { $case: 'setPreferences', value: { playerId, topUpTo: random(4) === 0 ? 0 : someChips(table) } },
    { $case: 'callBombPot', value: { by: ADMIN, isCalled: random(4) > 0 } },
    { $case: 'pause', value: ADMIN },
    { $case: 'resumeAfterOutage', value: {} },
    { $case: 'wake', value: {} },
  ]);
}

/** What keeps the game going: the wallet answers, the busted rebuy, and an empty table fills. */
function someProgress(table: TestTable, isUnruly: boolean): Command {
  const { random, state, view } = table;
  const [open] = state.buyIns;
  if (open && (!isUnruly || random(3) === 0)) {
    const refusal =
      isUnruly && random(6) === 0 ? { code: 'INSUFFICIENT_FUNDS', message: 'Too few.' } : undefined;
    return { $case: 'buyInAnswered', value: { request: open.place, refusal } };
  }
  if (table.isPlaying) return someMove(table);
  if (view.status === 'paused') return { $case: 'resume', value: ADMIN };
  const busted = state.seats.find(({ stack }) => stack === 0);
  if (busted && !open)
    return { $case: 'rebuy', value: { playerId: busted.playerId, amount: someChips(table) } };
  const chooser = view.mixedGame?.chooser;
  if (chooser && random(3) > 0)
    return {
      $case: 'chooseGame',
      value: { playerId: chooser.playerId, index: random(state.settings.variants.length) },
    };
  if (state.dealAtMs !== null) return { $case: 'wake', value: {} };
  const away = state.seats.find((seat) => seat.away !== null);
  if (away) return { $case: 'sitIn', value: { playerId: away.playerId } };
  return someJoin(table, 1 + random(state.settings.maxPlayers), false);
}

/** Fills a table and plays that many hands at it. The same seed gives the same play. */
export function playRandomTable({
  seed,
  hands,
  table: options,
  isUnruly = false,
  decider,
  afterCommand,
}: RandomPlay): TestTable {
  const random = seededRandom(seed);
  const table = new TestTable({ ...drawnSettings(random, isUnruly), ...options }, random, decider);
  for (let seat = 1; seat <= table.state.settings.maxPlayers; seat++) {
    table.sit(seat, someChips(table));
    if (options.straddle ?? options.runItTwice) table.prefer(seat, { straddle: true, runItTwice: true });
  }
  for (let commands = 0; table.isPlaying || table.hands.length < hands; commands++) {
    if (commands > hands * COMMANDS_PER_HAND_MAX) throw new Error(`The table is stuck, with seed ${seed}.`);
    const command = isUnruly && random(4) === 0 ? someDisturbance(table) : someProgress(table, isUnruly);
    table.nowMs += random(500);
    if (command.$case === 'wake')
      table.nowMs = Math.max(table.nowMs, tableDecider.nextDeadline(table.state) ?? 0);
    table.attempt(command);
    afterCommand?.(table);
  }
  return table;
}
