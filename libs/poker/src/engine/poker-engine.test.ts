import { FULL_DECK, seededRandom } from '@cardroom/cards';
import { replayPhh } from '../replay/index.js';
import { cardsIn } from '../testing/known-cards.js';
import { stacked } from '../testing/stacked-deck.js';
import {
  type Action,
  ActionType,
  type EngineConfig,
  gameReducer,
  IllegalActionError,
  PokerEngine,
} from './index.js';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
const NOW_MS = Date.UTC(2030, 0, 2, 3, 4, 5);
/** Ann has the best hand, and Bo the next. */
const CARDS = 'As Ah  Ks Kh  Qs Qh  2c 7d 9h 3s 4d';
const LEVELS = [
  { smallBlind: 25, bigBlind: 50, ante: 0 },
  { smallBlind: 50, bigBlind: 100, ante: 5 },
];
const BAD_AMOUNTS = [NaN, Infinity, -Infinity, 60.5, -5, 2 ** 53, '60', null] as number[];

function seated(config: EngineConfig = {}, stacks = [1000, 1000, 1000]): PokerEngine {
  const engine = new PokerEngine(
    { smallBlind: 10, bigBlind: 20, ...config },
    () => NOW_MS,
    stacked(FULL_DECK, CARDS),
  );
  stacks.forEach((stack, seat) => engine.sit(seat, `p${seat}`, NAMES[seat]!, stack));
  return engine;
}

function dealt(config?: EngineConfig, stacks?: number[]): PokerEngine {
  const engine = seated(config, stacks);
  engine.deal();
  return engine;
}

/** Plays moves such as `CALL, RAISE 60`, each by whoever is to act. */
function play(engine: PokerEngine, moves: string): PokerEngine {
  for (const [type, amount] of moves.split(', ').map((move) => move.split(' '))) {
    const playerId = engine.state.players[engine.state.actionTo!]!.id;
    engine.act({ type, playerId, amount: amount && Number(amount) } as Action);
  }
  return engine;
}

function callDown(engine: PokerEngine): PokerEngine {
  while (engine.state.actionTo !== null) play(engine, engine.state.legalActions[1]!.type);
  return engine;
}

function refusalOf(attempt: () => unknown): { code: string; field?: string } | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (!(error instanceof IllegalActionError)) throw error;
    return { code: error.code, field: error.field };
  }
}

const codeOf = (attempt: () => unknown) => refusalOf(attempt)?.code;
const stacksOf = ({ state }: PokerEngine) => state.players.flatMap((player) => player?.stack ?? []);
const statusesOf = ({ state }: PokerEngine) => state.players.flatMap((player) => player?.status ?? []);

describe('a hand', () => {
  test('is dealt with the blinds posted, and seats count from 0', () => {
    const { state } = dealt({ maxPlayers: 4 });
    expect(state).toMatchObject({
      gameType: 'TEXAS_HOLDEM',
      limit: 'NO_LIMIT',
      handNumber: 1,
      street: 'PREFLOP',
      buttonSeat: 0,
      actionTo: 0,
      currentBet: 20,
      minRaise: 40,
      winners: null,
      players: [{ id: 'p0', name: 'Ann', seat: 0, hand: ['As', 'Ah'] }, { stack: 990 }, { stack: 980 }, null],
      legalActions: [{ type: 'FOLD' }, { type: 'CALL', cost: 20 }, { type: 'RAISE', min: 40, max: 1000 }],
    });
    expect([...state.currentBets]).toEqual([
      [1, 10],
      [2, 20],
    ]);
    expect(state.deck).toHaveLength(46);
  });

  test('goes to the flop by itself when the betting ends', () => {
    const { state } = play(dealt(), 'FOLD, RAISE 60, CALL');
    expect(state).toMatchObject({ street: 'FLOP', board: ['2c', '7d', '9h'], actionTo: 1 });
    expect([state.pots, state.currentBets.size]).toEqual([[{ amount: 120, eligibleSeats: [1, 2] }], 0]);
  });

  test('ends with its winners, and the five cards and name of each hand shown', () => {
    const { state } = callDown(dealt({ rakePercent: 5 }));
    expect(state).toMatchObject({ street: 'SHOWDOWN', actionTo: null, legalActions: [], rakeThisHand: 3 });
    expect(state.winners).toEqual([{ seat: 0, playerId: 'p0', gross: 60, amount: 57 }]);
    expect(state.showdown).toEqual([
      { seat: 1, high: { name: 'Pair of kings', cards: ['Ks', 'Kh', '9h', '7d', '4d'] }, low: null },
      { seat: 0, high: { name: 'Pair of aces', cards: ['As', 'Ah', '9h', '7d', '4d'] }, low: null },
    ]);
  });

  test('keeps the increment after a short all-in', () => {
    const engine = play(dealt({ smallBlind: 5, bigBlind: 10 }, [24, 1000, 1000, 1000]), 'RAISE 20, RAISE 24');
    expect(engine.state).toMatchObject({ minRaise: 34, lastRaiseAmount: 10 });
    expect(statusesOf(engine)[0]).toBe('ALL_IN');
  });

  test('needs two players, and the last one finished', () => {
    expect(codeOf(() => seated({}, [1000]).deal())).toBe('NOT_ENOUGH_PLAYERS');
    expect(codeOf(() => dealt().deal())).toBe('HAND_IN_PROGRESS');
  });

  test('is shuffled from the secure source, unless another is given', () => {
    const deckOf = (seed?: number) => {
      const engine = new PokerEngine(
        { smallBlind: 1, bigBlind: 2 },
        undefined,
        seed ? seededRandom(seed) : undefined,
      );
      for (const seat of [0, 1]) engine.sit(seat, `p${seat}`, 'P', 100);
      if (seed === 2) engine.validate({ type: 'DEAL' });
      engine.deal();
      return engine.state.deck;
    };
    const secure = jest.spyOn(globalThis.crypto, 'getRandomValues');
    expect(deckOf()).not.toEqual(deckOf());
    expect(secure).toHaveBeenCalled();
    secure.mockRestore();
    const [dryRun, plain] = [
      deckOf(2),
      new PokerEngine({ smallBlind: 1, bigBlind: 2 }, undefined, seededRandom(2)),
    ];
    for (const seat of [0, 1]) plain.sit(seat, `p${seat}`, 'P', 100);
    plain.deal();
    expect(plain.state.deck).toEqual(dryRun);
  });
});

describe('options', () => {
  test('have their defaults', () => {
    const engine = play(dealt({ rakePercent: 10 }), 'TIME_BANK, RAISE 100, FOLD, FOLD');
    expect(engine.state).toMatchObject({ maxPlayers: 9, ante: 0, rakeThisHand: 0 });
    expect(engine.state.players.slice(0, 2).map((player) => player?.timeBank)).toEqual([20, 30]);
    expect(codeOf(() => engine.act({ type: 'ADD_CHIPS', playerId: 'p0', amount: 5 }))).toBe(
      'REBUY_NOT_ALLOWED',
    );
  });

  test.each<[string, unknown]>([
    ['maxPlayers', 1],
    ['maxPlayers', 11],
    ['maxPlayers', 2.5],
    ['smallBlind', -1],
    ['smallBlind', 21],
    ['smallBlind', undefined],
    ['bigBlind', NaN],
    ['bigBlind', '20'],
    ['ante', 0.5],
    ['initialStack', -1],
    ['rakePercent', 101],
    ['rakeCap', Infinity],
    ['noFlopNoDrop', 'yes'],
    ['minBuyIn', -1],
    ['maxBuyIn', 0],
    ['blindStructure', []],
    ['timeBankSeconds', -1],
    ['allowRebuy', 1],
    ['clientMode', 'no'],
    ['gameType', 'PINEAPPLE'],
    ['limit', 'SPREAD'],
    ['variants', 'OMAHA'],
    ['buttonRule', 'frozen'],
  ])('refuse a %s of %p by name', (field, value) => {
    const config = { smallBlind: 10, bigBlind: 20, [field]: value };
    expect(refusalOf(() => new PokerEngine(config))).toEqual({ code: 'INVALID_SETTINGS', field });
  });

  test('are copied, and cannot be changed afterwards', () => {
    const blindStructure = LEVELS.map((level) => ({ ...level }));
    const engine = seated({ blindStructure });
    blindStructure[1]!.bigBlind = 999;
    expect(() => Object.assign(engine.view().config.blindStructure![1]!, { bigBlind: 999 })).toThrow(
      'read only',
    );
    engine.nextBlindLevel();
    expect([engine.state.bigBlind, engine.snapshot.config.blindStructure]).toEqual([100, LEVELS]);
  });

  test('take an ante as dead money', () => {
    const { state } = dealt({ ante: 5 });
    expect([
      state.pots[0]?.amount,
      state.currentBets.get(2),
      state.players[2]?.totalInvestedThisHand,
    ]).toEqual([15, 20, 25]);
  });

  test('cap the rake, and may take it before the flop', () => {
    const engine = dealt({ rakePercent: 10, rakeCap: 4, noFlopNoDrop: false });
    expect(play(engine, 'RAISE 100, FOLD, FOLD').state.winners).toMatchObject([{ gross: 50, amount: 46 }]);
  });

  test('bound a buy-in', () => {
    const engine = seated({ minBuyIn: 100, maxBuyIn: 200 }, []);
    const codes = [99, 201, 100].map((stack) => codeOf(() => engine.sit(0, 'p0', 'Ann', stack)));
    expect(codes).toEqual(['BUY_IN_TOO_SMALL', 'BUY_IN_TOO_LARGE', undefined]);
  });

  test('give the stack of a seat or a rebuy that names none, and a rebuy waits for the hand', () => {
    const engine = seated({ initialStack: 500, allowRebuy: true }, [1000]);
    engine.sit(1, 'p1', 'Bo');
    engine.deal();
    expect(engine.act({ type: 'ADD_CHIPS', playerId: 'p1' }).players[1]).toMatchObject({
      stack: 480,
      pendingChips: 500,
    });
    expect(stacksOf(play(engine, 'FOLD'))).toEqual([990, 1010]);
  });

  test('in client mode accept only what is listed', () => {
    const asCall = { type: 'BET', playerId: 'p0', amount: 20 } as const;
    expect(dealt().act(asCall).currentBets.get(0)).toBe(20);
    const strict = dealt({ clientMode: true });
    expect(strict.validate(asCall)).toMatchObject({ code: 'NOT_AS_LISTED' });
    expect(strict.validate({ ...asCall, type: 'CALL' })).toMatchObject({ code: 'NOT_AS_LISTED' });
    expect(refusalOf(() => strict.act(asCall)).code).toBe('NOT_AS_LISTED');
    expect(play(strict, 'CALL, RAISE 60').state.currentBet).toBe(60);
  });

  test('name another game, whose up-cards are open to all', () => {
    const view = dealt({ gameType: 'STUD_7_CARD' }).view('p0');
    expect(view).toMatchObject({ street: 'THIRD', limit: 'FIXED_LIMIT', buttonSeat: null, actionTo: 0 });
    expect(view.players.slice(0, 2)).toMatchObject([
      { hand: ['As', 'Ah', 'Ks'] },
      { hand: null, upCards: ['Qh'] },
    ]);
  });
});

describe('bad input is refused, and changes nothing', () => {
  test.each(BAD_AMOUNTS)('the amount %p', (amount) => {
    const engine = dealt({ allowRebuy: true });
    const before = engine.snapshot;
    const raise = { type: ActionType.RAISE, playerId: 'p0', amount };
    expect(engine.validate(raise)).toEqual({
      valid: false,
      code: 'INVALID_AMOUNT',
      error: expect.any(String),
    });
    const attempts = [
      () => engine.act(raise),
      () => engine.optimisticAct(raise),
      () => engine.act({ ...raise, type: 'CALL' }),
      () => engine.act({ ...raise, type: 'ADD_CHIPS' }),
      () => engine.sit(3, 'p3', 'Di', amount),
    ];
    expect(attempts.map(codeOf)).toEqual(attempts.map(() => 'INVALID_AMOUNT'));
    expect(engine.snapshot).toEqual(before);
  });

  test.each<[unknown, string]>([
    [null, 'UNKNOWN_ACTION'],
    ['FOLD', 'UNKNOWN_ACTION'],
    [{ type: 'LIMP', playerId: 'p0' }, 'UNKNOWN_ACTION'],
    [{ type: 'FOLD' }, 'NOT_SEATED'],
    [{ type: 'FOLD', playerId: 'p1' }, 'NOT_YOUR_TURN'],
    [{ type: 'TIMEOUT', playerId: 'p1' }, 'NOT_YOUR_TURN'],
    [{ type: 'CHECK', playerId: 'p0' }, 'CANNOT_CHECK'],
    [{ type: 'RAISE', playerId: 'p0', amount: 39 }, 'RAISE_TOO_SMALL'],
    [{ type: 'STAND', playerId: 'nobody' }, 'NOT_SEATED'],
    [{ type: 'SIT', seat: 0, playerId: 'p3', name: 'Di', stack: 5 }, 'SEAT_TAKEN'],
    [{ type: 'SIT', seat: 3, playerId: 'p0', name: 'Di', stack: 5 }, 'ALREADY_SEATED'],
    [{ type: 'SIT', seat: 9, playerId: 'p3', name: 'Di', stack: 5 }, 'INVALID_SEAT'],
    [{ type: 'SIT', seat: -1, playerId: 'p3', name: 'Di', stack: 5 }, 'INVALID_SEAT'],
    [{ type: 'SIT', playerId: 'p3', name: 'Di', stack: 5 }, 'INVALID_SEAT'],
    [{ type: 'SIT', seat: 3, playerId: '', name: 'Di', stack: 5 }, 'INVALID_PLAYER'],
    [{ type: 'SIT', seat: 3, playerId: 'p3', name: 'Di', stack: 2 ** 53 - 1 }, 'BUY_IN_TOO_LARGE'],
    [{ type: 'NEXT_BLIND_LEVEL' }, 'NOT_A_TOURNAMENT'],
  ])('%j', (action, code) => {
    const engine = play(dealt(), 'CALL');
    engine.undo();
    const before = engine.snapshot;
    expect(engine.validate(action as Action)).toMatchObject({ valid: false, code });
    expect(codeOf(() => engine.act(action as Action))).toBe(code);
    expect(engine.snapshot).toEqual(before);
  });
});

describe('undo', () => {
  test('takes back an optimistic action, which validate had not applied', () => {
    const engine = dealt({}, [1000, 1000]);
    const raise = { type: ActionType.RAISE, playerId: 'p0', amount: 60 };
    expect(engine.validate(raise)).toEqual({ valid: true });
    expect(engine.state.currentBets.get(0)).toBe(10);
    expect(engine.optimisticAct(raise).currentBets.get(0)).toBe(60);
    expect([engine.undo(), engine.state.currentBets.get(0)]).toEqual([true, 10]);
  });

  test('goes back through a whole hand, state by state, to the empty table', () => {
    const engine = seated({}, []);
    const states = [engine.state];
    engine.on((action, _, after) => action.type !== 'UNDO' && states.push(after));
    for (const seat of [0, 1]) engine.sit(seat, `p${seat}`, 'P', 1000);
    engine.deal();
    callDown(play(engine, 'RAISE 60, TIME_BANK'));
    states.pop();
    expect(engine.state.previousStates).toEqual(states);
    for (const state of states.reverse()) expect([engine.undo(), engine.state]).toEqual([true, state]);
    expect(engine.undo()).toBe(false);
  });

  test('leaves what was taken back out of the history', () => {
    const engine = play(dealt(), 'CALL, RAISE 60');
    engine.undo();
    const { actions } = play(engine, 'FOLD').getHandHistory().streets[0]!;
    expect(actions.map(({ type }) => type)).toEqual(['call', 'fold']);
  });

  test("keeps a hand's history through any number of other actions", () => {
    const engine = play(dealt(), 'CALL');
    const history = engine.getHandHistory();
    for (let visit = 0; visit < 600; visit++) {
      engine.sit(3, 'visitor', 'Visitor', 1000);
      engine.stand('visitor');
    }
    play(engine, 'FOLD').undo();
    expect(engine.getHandHistory()).toEqual(history);
  });

  test('remembers 50 actions', () => {
    const engine = seated();
    for (let hand = 0; hand < 6; hand++) {
      engine.deal();
      callDown(engine);
    }
    let undone = 0;
    while (engine.undo()) undone++;
    expect(undone).toBe(50);
  });
});

describe('a view', () => {
  test("holds the viewer's cards, and no deck or undo history", () => {
    const engine = play(dealt(), 'CALL');
    const view = engine.view('p1', 7);
    expect(view.players.slice(0, 3).map((player) => player?.hand)).toEqual([null, ['Ks', 'Kh'], null]);
    expect(view).toMatchObject({
      deck: [],
      previousStates: [],
      viewingPlayerId: 'p1',
      version: 7,
      actionTo: 1,
    });
    expect([cardsIn(view), cardsIn(engine.view()), cardsIn(engine.view('nobody'))]).toEqual([
      ['Ks', 'Kh'],
      [],
      [],
    ]);
  });

  test("keeps this street's bets when it is sent as JSON", () => {
    const engine = play(dealt(), 'RAISE 60');
    const view = engine.view('p1');
    expect(JSON.parse(JSON.stringify(view)).currentBets).toEqual({ 0: 60, 1: 10, 2: 20 });
    expect(view.currentBets).toStrictEqual(engine.state.currentBets);
  });

  test('has a version that rises by itself', () => {
    const engine = dealt();
    expect(engine.view().version).toBeLessThan(play(engine, 'CALL').view().version);
  });

  test('holds the hands that were shown, and a mucked one only if its owner shows it', () => {
    const engine = callDown(dealt());
    const hands = () =>
      engine
        .view()
        .players.slice(0, 3)
        .map((player) => player?.hand?.join('') ?? null);
    expect(hands()).toEqual(['AsAh', 'KsKh', null]);
    engine.act({ type: 'SHOW', playerId: 'p2' });
    expect(hands()).toEqual(['AsAh', 'KsKh', 'QsQh']);
  });

  test('holds every hand after an all-in', () => {
    const { players } = play(dealt(), 'RAISE 1000, CALL, CALL').view();
    expect(players.flatMap((player) => player?.hand ?? [])).toHaveLength(6);
  });

  test('gives a newcomer nothing of the last player in that seat', () => {
    const engine = dealt();
    engine.stand('p1');
    engine.sit(1, 'p9', 'Ed', 500);
    expect([cardsIn(engine.view('p9')), statusesOf(engine)[1]]).toEqual([[], 'WAITING']);
  });
});

describe('absence', () => {
  test('a player who stands is folded, and the turn and the committed chips stay', () => {
    const engine = dealt();
    engine.stand('p2');
    expect([engine.state.actionTo, engine.state.players[2], engine.state.currentBets.get(2)]).toEqual([
      0,
      null,
      20,
    ]);
    expect(stacksOf(callDown(engine))).toEqual([1040, 980]);
  });

  test('a player who is all-in cannot stand until the settlement', () => {
    const engine = play(dealt({}, [100, 1000, 1000]), 'RAISE 100');
    expect(codeOf(() => engine.stand('p0'))).toBe('ALL_IN');
    callDown(engine).stand('p0');
    expect(engine.state.players[0]).toBeNull();
  });

  test('a timeout folds against a bet, checks otherwise, and sits the player out', () => {
    const engine = play(dealt(), 'TIMEOUT, CALL, TIMEOUT');
    expect(engine.state.players.slice(0, 3)).toMatchObject([
      { status: 'FOLDED', isSittingOut: true },
      { status: 'ACTIVE', isSittingOut: false },
      { status: 'ACTIVE', isSittingOut: true },
    ]);
    expect(play(engine, 'BET 20').state).toMatchObject({ street: 'COMPLETE', winners: [{ seat: 1 }] });
    expect(engine.state.board).toHaveLength(3);
  });

  test('the time bank is active for one turn', () => {
    const engine = play(dealt({ timeBankSeconds: 7 }), 'TIME_BANK');
    expect([engine.state.timeBankActiveSeat, engine.state.players[0]?.timeBank]).toEqual([0, 23]);
    expect(play(engine, 'CALL, CALL, RAISE 60').state).toMatchObject({
      actionTo: 0,
      timeBankActiveSeat: null,
    });
  });
});

describe('a tournament', () => {
  const config = { blindStructure: LEVELS, ante: 5, rakePercent: 10 };

  test('starts at level one, whatever the plain blinds say, and takes no rake', () => {
    const engine = dealt(config);
    expect(engine.state).toMatchObject({ smallBlind: 25, bigBlind: 50, ante: 0, blindLevel: 0, pots: [] });
    expect(callDown(engine).state.rakeThisHand).toBe(0);
  });

  test('raises its blinds from the next hand, and stays at the last level', () => {
    const engine = dealt(config);
    engine.nextBlindLevel();
    expect(engine.state).toMatchObject({
      bigBlind: 100,
      ante: 5,
      blindLevel: 1,
      currentBet: 50,
      minRaise: 100,
    });
    callDown(engine).nextBlindLevel();
    engine.deal();
    expect(engine.state).toMatchObject({ blindLevel: 1, currentBet: 100, pots: [{ amount: 15 }] });
  });

  test('posts for an absent player and folds them, until the deal after they sit in', () => {
    const engine = seated(config);
    engine.act({ type: ActionType.SIT_OUT, playerId: 'p1' });
    engine.deal();
    expect(engine.act({ type: ActionType.SIT_IN, playerId: 'p1' }).players[1]).toMatchObject({
      status: 'FOLDED',
      stack: 975,
    });
    callDown(engine).deal();
    expect(statusesOf(engine)).toEqual(['ACTIVE', 'ACTIVE', 'ACTIVE']);
  });

  test('does not fold an absent player whom the blind puts all-in', () => {
    const engine = seated(config, [1000, 25, 1000]);
    engine.act({ type: ActionType.SIT_OUT, playerId: 'p1' });
    engine.deal();
    expect(stacksOf(play(engine, 'FOLD'))).toEqual([1000, 50, 975]);
  });

  test('leaves a busted player seated, and deals on under the dead-button rule', () => {
    const engine = play(dealt(config, [1000, 1000, 100]), 'RAISE 100, FOLD, CALL');
    expect(engine.state.players[2]).toMatchObject({ status: 'BUSTED', isSittingOut: false });
    engine.sit(3, 'p3', 'Di', 1000);
    engine.deal();
    expect([engine.state.buttonSeat, [...engine.state.currentBets]]).toEqual([1, [[3, 50]]]);
  });
});

describe('a listener', () => {
  test('hears each change with the states around it, and nothing else, until it is removed', () => {
    const engine = seated();
    const heard: string[] = [];
    const stop = engine.on(({ type }, before, after) =>
      heard.push(`${type} ${before.actionTo}>${after.actionTo}`),
    );
    engine.deal();
    engine.validate({ type: 'FOLD', playerId: 'p0' });
    codeOf(() => play(engine, 'CHECK'));
    play(engine, 'CALL').undo();
    stop();
    play(engine, 'FOLD');
    expect(heard).toEqual(['DEAL null>0', 'CALL 0>1', 'UNDO 1>0']);
  });

  test('may act, and the others still hear everything in order', () => {
    const engine = seated();
    const heard: string[] = [];
    engine.on((_action, _before, { actionTo }) => actionTo !== null && play(engine, 'FOLD'));
    engine.on(({ type }) => heard.push(type));
    engine.deal();
    expect(heard).toEqual(['DEAL', 'FOLD', 'FOLD']);
  });

  test('that throws undoes nothing, and keeps no other from hearing', () => {
    const engine = seated();
    const other = jest.fn();
    engine.on(() => engine.deal());
    engine.on(other);
    expect(() => engine.deal()).toThrow('The action was applied, and a listener threw.');
    expect([engine.state.street, other.mock.calls.length]).toEqual(['PREFLOP', 1]);
  });
});

describe('gameReducer', () => {
  const fold: Action = { type: 'FOLD', playerId: 'p0' };

  test('gives the states that an engine does, from the empty table to the next level', () => {
    const engine = seated({ blindStructure: LEVELS }, []);
    const sources = { now: () => NOW_MS, random: stacked(FULL_DECK, CARDS) };
    let { state } = engine;
    engine.on((action, _, after) => {
      state = gameReducer(state, action as Action, sources);
      expect({ ...state }).toEqual({ ...after });
    });
    for (const seat of [0, 1, 2]) engine.sit(seat, `p${seat}`, NAMES[seat]!, 1000);
    engine.deal();
    callDown(play(engine, 'TIME_BANK, RAISE 150')).nextBlindLevel();
    expect(state).toMatchObject({
      winners: [{ playerId: 'p0', amount: 450 }],
      bigBlind: 100,
      previousStates: [],
    });
  });

  test('can go two ways from one state, and leaves its engine alone', () => {
    const engine = dealt();
    const { state, snapshot } = engine;
    const ways = [fold, { ...fold, type: 'CALL' } as const].map((action) => gameReducer(state, action));
    expect(ways.map(({ players }) => players[0]?.stack)).toEqual([1000, 980]);
    expect(engine.snapshot).toEqual(snapshot);
    play(engine, 'RAISE 60, CALL');
    expect({ ...gameReducer(state, fold) }).toEqual({ ...ways[0] });
  });

  test('refuses what the rules do, and a state without its cards', () => {
    const engine = dealt();
    expect(codeOf(() => gameReducer(engine.state, { ...fold, playerId: 'p1' }))).toBe('NOT_YOUR_TURN');
    for (const state of [engine.view('p0'), { ...engine.state }, null as never])
      expect(codeOf(() => gameReducer(state, fold))).toBe('INVALID_STATE');
  });
});

describe('a snapshot', () => {
  test('passes through JSON, and the restored engine plays on to the same history', () => {
    const engine = play(dealt({ blindStructure: LEVELS }), 'RAISE 100, TIME_BANK');
    engine.nextBlindLevel();
    const revived = PokerEngine.restore(JSON.parse(JSON.stringify(engine.snapshot)));
    expect(JSON.stringify(revived.state)).toBe(JSON.stringify(engine.state));
    expect([revived.state.currentBets, revived.undo()]).toEqual([engine.state.currentBets, false]);
    expect(callDown(revived).history()).toBe(callDown(engine).history());
  });

  test.each<[string, (stored: string) => string]>([
    ['nothing in it', () => '{}'],
    ['another format', (stored) => stored.replace(/"formatVersion":\d+/, '"formatVersion":0')],
    ['a chip too many', (stored) => stored.replace('"stack":980', '"stack":981')],
    ['a card twice', (stored) => stored.replace('"cards":[51,50]', '"cards":[51,51]')],
    ['no time', (stored) => stored.replace(/"dealtAtMs":\d+,/, '')],
    ['an unknown level', (stored) => stored.replace('"blindLevel":0', '"blindLevel":1')],
  ])('with %s is refused', (_, damage) => {
    const damaged = JSON.parse(damage(JSON.stringify(dealt().snapshot)));
    expect(codeOf(() => PokerEngine.restore(damaged))).toBe('INVALID_SNAPSHOT');
  });
});

describe('the history', () => {
  const played = () =>
    play(dealt({ rakePercent: 5, tableId: 'den' }), 'RAISE 60, CALL, FOLD, CHECK, BET 100, FOLD');

  test('counts the rake in the pot and in the gross award, and not what came back', () => {
    const engine = played();
    expect(engine.getHandHistory()).toMatchObject({
      handId: 'den-1',
      tableId: 'den',
      startedAt: NOW_MS,
      button: 0,
      totalPot: 140,
      rakeThisHand: 7,
      players: [
        {
          id: 'p0',
          name: 'Ann',
          seat: 0,
          startingStack: 1000,
          endingStack: 1073,
          cards: ['As', 'Ah'],
          invested: 60,
          won: 133,
        },
        { seat: 1, endingStack: 940, invested: 60, won: 0 },
        { seat: 2, endingStack: 980, invested: 20, won: 0 },
      ],
      streets: [{ street: 'preflop' }, { street: 'flop', board: ['2c', '7d', '9h'] }],
      winners: [{ seat: 0, gross: 140, rake: 7, amount: 133 }],
    });
    expect(engine.state.players[0]?.totalInvestedThisHand).toBe(60);
  });

  test('is written as JSON, PokerStars text and PHH', () => {
    const engine = played();
    expect(JSON.parse(engine.history())).toEqual(engine.getHandHistory());
    expect(engine.history({ format: 'json' })).toBe(engine.history());
    expect(engine.history({ format: 'stars' })).toMatch(
      /Hand #\d+: +Hold'em No Limit \(10\/20\).*Seat 1: Ann \(1000 in chips\).*Ann: raises 40 to 60/s,
    );
    expect([...replayPhh(engine.history({ format: 'phh' }))]).toMatchObject([
      { ok: true, value: { finishingStacks: [940, 980, 1073] } },
    ]);
  });

  test('of a hand that is not over stops at the last action, and gives no result', () => {
    const engine = play(dealt(), 'RAISE 60, CALL');
    expect(engine.history({ format: 'stars' })).toMatch(/Bo: calls 50\n$/);
    expect(engine.history({ format: 'phh' })).not.toMatch(/finishing_stacks|winnings/);
    expect(callDown(engine).history({ format: 'phh' })).toContain('finishing_stacks');
  });

  test('for one player holds only what that player saw', () => {
    const engine = played();
    expect(new Set(cardsIn(engine.getHandHistory('p1')))).toEqual(new Set(['Ks', 'Kh', '2c', '7d', '9h']));
    expect(engine.history({ format: 'phh', playerId: 'p1' })).not.toContain('AsAh');
  });

  test('needs a hand, and a known format', () => {
    expect(codeOf(() => seated().getHandHistory())).toBe('NO_HAND');
    expect(codeOf(() => played().history({ format: 'xml' as 'json' }))).toBe('UNKNOWN_FORMAT');
  });
});
