import type { TableView } from '@cardroom/contracts/api';
import { EVERY_TABLE, mixFor, optionsFor } from '../testing/every-table.js';
import { expectSame } from '../testing/expect-same.js';
import { cardsIn, mayKnow } from '../testing/known-cards.js';
import { playRandomTable } from '../testing/random-table.js';
import { ADMIN, TABLE_ID, type TestTable } from '../testing/test-table.js';
import { feedOf, viewFor } from '../view/feed.js';
import { reduceView } from '../view/reduce-view.js';
import { tableDecider } from './decider.js';
import type { TableState } from './state.js';

type Property = (table: TestTable) => void;

const HANDS = 2;
const sum = (amounts: readonly number[]) => amounts.reduce((total, amount) => total + amount, 0);

/** Gives the items that a growing list has gained since the last call. */
function reader<Item>(): (list: readonly Item[]) => Item[] {
  let read = 0;
  return (list) => list.slice(read, (read = list.length));
}

/** Counted apart from the rules' own check: the log's money in and out, against what a spectator sees. */
function chipsAreConserved(): Property {
  const fresh = reader<TestTable['log'][number]>();
  let owed = 0;
  return ({ log, view }) => {
    for (const { event } of fresh(log).map((logged) => logged.event)) {
      if (event?.$case === 'playerSeated') owed += event.value.stack;
      if (event?.$case === 'chipsBought') owed += event.value.amount;
      if (event?.$case === 'playerLeft') owed -= event.value.cashOut;
      if (event?.$case === 'handSettled') owed -= event.value.rake;
    }
    const counts = [
      ...view.seats.flatMap(({ stack, bet, pendingChips }) => [stack, bet, pendingChips]),
      ...view.pots.map(({ amount }) => amount),
    ];
    expectSame(
      [sum(counts), counts.filter((count) => !Number.isSafeInteger(count) || count < 0)],
      [owed, []],
    );
  };
}

/** A hand that is not over waits for somebody, who has a deadline. */
function aHandMovesOn(table: TestTable): void {
  if (!table.isPlaying) return;
  const { actor, seats } = table.view;
  const isDraw = table.legal[0]?.action === 'draw';
  const asked = seats.find(({ seat }) => seat === actor?.seat);
  expectSame([asked?.folded, asked?.allIn && !isDraw], [false, false]);
  expectSame(tableDecider.nextDeadline(table.state)! <= actor!.deadline, true);
}

function theStateHandedOnIsTheFoldOfTheLog({ decided, state }: TestTable): void {
  expectSame(decided, state);
}

function winningsAreCovered({ state: { hand } }: TestTable): void {
  if (!hand?.result) return;
  const shares = hand.result.pots.flatMap(({ high, low }) => [...high, ...low]);
  for (const { seat, staked, folded, stack } of hand.players) {
    const own = shares.filter((share) => share.seat === seat);
    const won = sum(own.map(({ gross }) => gross));
    const wasAllIn = stack === won - sum(own.map(({ rake }) => rake));
    // What a folded player staked above every live one is dead money for the last pot.
    const isDeepest = hand.players.every((other) => other.folded || other.staked <= staked);
    const reach = wasAllIn && !isDeepest ? staked : Infinity;
    const most = folded
      ? 0
      : sum(hand.players.map((other) => Math.min(other.staked, reach) + other.tableAnte));
    expectSame({ seat, won }, { seat, won: Math.min(won, most) });
  }
}

function onlyWhatIsOfferedIsAccepted(table: TestTable): void {
  const { prompt } = table.feed;
  if (prompt === null) return;
  const { currentBet, seats } = table.view;
  const { action: offered, min = currentBet + 1, max = min } = table.wager ?? {};
  const { fullBetCount } = table.state.hand!;
  const isOffered = (action: string, amount: number) =>
    (action === 'bet' && amount === currentBet && amount > 0) ||
    // Making a bring-in or a short all-in up to a full bet goes by either name.
    (offered !== undefined &&
      (action === offered || (currentBet > 0 && fullBetCount === 0)) &&
      amount >= min &&
      amount <= max);

  const amounts = new Set([currentBet, min - 1, min, Math.floor((min + max) / 2), max, max + 1]);
  const moves: [string, boolean][] = [
    ...['fold', 'check', 'call', 'draw'].map((name): [string, boolean] => [
      name,
      prompt.legal.some(({ action }) => action === name),
    ]),
    ...['bet', 'raise'].flatMap((name) =>
      [...amounts].map((amount): [string, boolean] => [`${name} ${amount}`, isOffered(name, amount)]),
    ),
  ];
  expectSame(
    moves.map(([move]) => [move, table.refusalOf(table.move(move)) === undefined]),
    moves,
  );

  const others = seats.map(({ player }) => player.id).filter((id) => id !== prompt.playerId);
  const outOfTurn = others.map(
    (playerId) =>
      table.refusalOf({ $case: 'act', value: { playerId, turn: prompt.turn, action: 'fold' } })?.code,
  );
  expectSame(
    outOfTurn,
    others.map(() => 'NOT_YOUR_TURN'),
  );
}

/** For a spectator and every player: a snapshot and the later messages give the later snapshot, with no hidden card. */
function viewersStayInStep(maxPlayers: number): Property {
  const viewers = [undefined, ...Array.from({ length: maxPlayers + 1 }, (_, index) => `p${index + 1}`)];
  const fresh = reader<TestTable['messages'][number]>();
  let views: TableView[] | undefined;
  return (table) => {
    const messages = fresh(table.messages);
    if (views && messages.length === 0) return;
    const later = feedOf(TABLE_ID, table.state);
    expectSame(table.feed, later);
    views = viewers.map((viewer, index) => {
      const snapshot = viewFor(later, viewer);
      const told = messages
        .filter(({ to }) => to === undefined || to === viewer)
        .map(({ message }) => message);
      if (views) expectSame(told.reduce(reduceView, views[index]!), snapshot);
      // What is for everyone is searched once, as the spectator's.
      const own = messages.filter(({ to }) => to === viewer).map(({ message }) => message);
      for (const seen of [...own, snapshot]) {
        const cards = cardsIn(seen);
        const known = cards.length > 0 ? mayKnow(table, seen.handNumber, viewer) : undefined;
        expectSame(
          cards.filter((card) => !known?.has(card)),
          [],
        );
      }
      return snapshot;
    });
  };
}

function replayed(from: TableState, log: TestTable['log']): TableState {
  return log.reduce((state, { event, place }) => tableDecider.evolve(state, event, place), from);
}

test.each(EVERY_TABLE)('$gameType, $limit, $maxPlayers seats, seed $seed', (kind) => {
  const { gameType, limit, maxPlayers, seed } = kind;
  const properties = [
    chipsAreConserved(),
    aHandMovesOn,
    theStateHandedOnIsTheFoldOfTheLog,
    winningsAreCovered,
    onlyWhatIsOfferedIsAccepted,
    viewersStayInStep(maxPlayers),
  ];
  const history: { state: TableState; stored?: string; logged: number }[] = [];
  const afterCommand = (table: TestTable) => {
    for (const property of properties) property(table);
    const stored = history.length % 16 === 0 ? JSON.stringify(table.state) : undefined;
    history.push({ state: table.state, stored, logged: table.log.length });
  };
  const options = { gameType, limit, maxPlayers, ...mixFor(kind), ...optionsFor(kind) };
  const table = playRandomTable({
    seed,
    hands: HANDS,
    table: options,
    isUnruly: seed % 2 === 1,
    afterCommand,
  });
  table.send({ $case: 'close', value: ADMIN });
  afterCommand(table);

  expect(table.messages.filter(({ message }) => message.type === 'hand_result')).toHaveLength(HANDS);
  expect(table.view.seats).toEqual([]);
  // No later command has changed an earlier state, and the log leads from a stored one to the same end.
  const end = JSON.stringify(table.state);
  expect(JSON.stringify(replayed(tableDecider.initial, table.log))).toBe(end);
  for (const { state, stored, logged } of history) {
    if (stored === undefined) continue;
    expect(JSON.stringify(state)).toBe(stored);
    expect(JSON.stringify(replayed(JSON.parse(stored), table.log.slice(logged)))).toBe(end);
  }
});
