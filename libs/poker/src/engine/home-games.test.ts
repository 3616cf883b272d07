import { FULL_DECK, type Random, seededRandom } from '@cardroom/cards';
import { cardsIn } from '../testing/known-cards.js';
import { stacked } from '../testing/stacked-deck.js';
import { type Action, type EngineConfig, gameReducer, PokerEngine } from './index.js';

function seated(config: EngineConfig, players = 3, random: Random = seededRandom(1)): PokerEngine {
  const engine = new PokerEngine({ smallBlind: 5, bigBlind: 10, ...config }, () => 0, random);
  for (let seat = 0; seat < players; seat++) engine.sit(seat, `p${seat}`, `Player ${seat}`, 1000);
  return engine;
}

function dealt(config: EngineConfig, players: number, cards: string): PokerEngine {
  const engine = seated(config, players, stacked(FULL_DECK, cards));
  engine.deal();
  return engine;
}

const actorOf = ({ state }: PokerEngine) => state.players[state.actionTo!]!;
const stacksOf = ({ state }: PokerEngine) => state.players.flatMap((player) => player?.stack ?? []);
const revived = (engine: PokerEngine) => PokerEngine.restore(JSON.parse(JSON.stringify(engine.snapshot)));

/** Plays moves such as `CALL, RAISE 60, DRAW Kc 2d`, each by whoever is to act. */
function play(engine: PokerEngine, moves: string): PokerEngine {
  for (const [type, ...cards] of moves.split(', ').map((move) => move.split(' '))) {
    const rest = type === 'DRAW' ? { cards } : { amount: cards[0] && Number(cards[0]) };
    engine.act({ type, playerId: actorOf(engine).id, ...rest } as Action);
  }
  return engine;
}

describe('a draw', () => {
  const CARDS = 'Kc 7d 4h 3s 2c  9c 8d 6h 3d 2d  5c';
  const atDraw = () => play(dealt({ gameType: 'DEUCE_SINGLE_DRAW' }, 2, CARDS), 'CALL, CHECK');

  test('is a turn of its own, puts the new cards last, and decides the hand', () => {
    const engine = atDraw();
    expect(engine.state).toMatchObject({
      street: 'DRAW',
      actionTo: 1,
      legalActions: [{ type: 'DRAW', min: 0, max: 5 }],
    });
    expect(play(engine, 'DRAW, DRAW Kc').state.players.slice(0, 2)).toMatchObject([
      { hand: ['7d', '4h', '3s', '2c', '5c'], discards: ['Kc'], draws: [1] },
      { discards: [], draws: [0] },
    ]);
    expect(engine.state.deck).toHaveLength(41);
    const { showdown, winners } = play(engine, 'CHECK, CHECK').state;
    expect(showdown.map(({ high }) => high?.name)).toEqual(['9-8-6-3-2', '7-5-4-3-2']);
    expect(winners).toMatchObject([{ seat: 0, amount: 20 }]);
  });

  test('shows everyone its count and only its owner its cards, after the showdown too', () => {
    const engine = play(atDraw(), 'DRAW, DRAW Kc, CHECK, CHECK');
    const sees = (viewer?: string) => cardsIn(engine.view(viewer)).includes('Kc');
    expect([sees('p0'), sees('p1'), sees()]).toEqual([true, false, false]);
    expect(engine.view().players[0]?.draws).toEqual([1]);
    expect(engine.history({ playerId: 'p1' })).not.toContain('Kc');
  });

  test.each<[string, object, string]>([
    ["another's card", { cards: ['Kc'] }, 'CARD_NOT_IN_HAND'],
    ['a card twice', { cards: ['9c', '9C'] }, 'DUPLICATE_CARD'],
    ['no card', { cards: ['1c'] }, 'INVALID_CARD'],
    ['numbers', { cards: [3] }, 'INVALID_CARD'],
    ['no list', { cards: null }, 'INVALID_CARD'],
    ['the wrong player', { playerId: 'p0', cards: ['Kc'] }, 'NOT_YOUR_TURN'],
    ['a check in its place', { type: 'CHECK' }, 'MUST_DRAW'],
  ])('is refused for %s', (_, change, code) => {
    expect(atDraw().validate({ type: 'DRAW', playerId: 'p1', ...change })).toMatchObject({ code });
  });

  test('can be undone, and a timeout stands pat', () => {
    const engine = play(atDraw(), 'DRAW 9c');
    engine.undo();
    expect(play(engine, 'TIMEOUT').state.players[1]).toMatchObject({
      discards: [],
      draws: [0],
      status: 'ACTIVE',
    });
  });

  test('that empties the deck gives nobody their own discard, and survives a snapshot at each turn', () => {
    let engine = seated({ gameType: 'DEUCE_TRIPLE_DRAW' }, 6);
    engine.deal();
    while (engine.state.actionTo !== null) {
      const [draw, stay] = engine.state.legalActions;
      engine = revived(play(engine, stay ? stay.type : `${draw!.type} ${actorOf(engine).hand!.join(' ')}`));
    }
    const seen = engine.state.players.map((player) => new Set([...player!.hand!, ...player!.discards]).size);
    expect(seen).toEqual(Array(6).fill(20));
  });

  test("in a reducer, takes a new stub from the reducer's own source", () => {
    const random = jest.fn(seededRandom(1));
    const engine = seated({ gameType: 'DEUCE_SINGLE_DRAW' }, 7, random);
    engine.deal();
    play(engine, 'CALL, CALL, CALL, CALL, CALL, CALL, CHECK');
    for (let draws = 0; draws < 3; draws++) play(engine, `DRAW ${actorOf(engine).hand!.join(' ')}`);
    const { id: playerId, hand } = actorOf(engine);
    const own = jest.fn(seededRandom(2));
    random.mockClear();
    gameReducer(engine.state, { type: 'DRAW', playerId, cards: hand! }, { random: own });
    expect([random.mock.calls.length, own.mock.calls.length]).toEqual([0, 51]);
  });
});

test('in Razz the highest card brings it in', () => {
  const { state } = dealt({ gameType: 'RAZZ' }, 3, '2c 3c Ac  2d 3d Kc  2h 3h Qs');
  expect([[...state.currentBets], state.actionTo]).toEqual([[[1, 5]], 2]);
});

describe('a mix', () => {
  const foldOut = (engine: PokerEngine) => {
    while (engine.state.actionTo !== null) play(engine, 'FOLD');
    return engine;
  };

  test('deals each entry at its own limit', () => {
    const config = { variants: ['OMAHA', 'BADUGI'], limits: ['NO_LIMIT', null], handsPerVariant: 1 } as const;
    const engine = seated({ gameType: 'MIXED_GAME', ...config });
    const games = [0, 1].map(() => {
      const { gameType, limit } = foldOut(engine).act({ type: 'DEAL' });
      return [gameType, limit];
    });
    expect(games).toEqual([
      ['OMAHA', 'NO_LIMIT'],
      ['BADUGI', 'FIXED_LIMIT'],
    ]);
  });

  test("in dealer's choice asks each player in turn, and deals the next on the list for one who does not pick", () => {
    const engine = seated({
      gameType: 'MIXED_GAME',
      preset: 'HORSE',
      dealersChoice: true,
      handsPerVariant: 1,
    });
    expect(engine.state.mixedGame?.chooser).toEqual({ seat: 0, playerId: 'p0' });
    expect(engine.validate({ type: 'CHOOSE_GAME', playerId: 'p1', index: 2 })).toMatchObject({
      code: 'NOT_YOUR_CHOICE',
    });
    expect(engine.validate({ type: 'CHOOSE_GAME', playerId: 'p0', index: 5 })).toMatchObject({
      code: 'NO_SUCH_GAME',
    });
    expect(engine.act({ type: 'CHOOSE_GAME', playerId: 'p0', index: 2 }).mixedGame).not.toHaveProperty(
      'chooser',
    );
    expect(engine.act({ type: 'DEAL' }).gameType).toBe('RAZZ');
    expect(revived(foldOut(engine)).state.mixedGame?.chooser).toEqual({ seat: 1, playerId: 'p1' });
    expect(engine.act({ type: 'DEAL' }).gameType).toBe('STUD_7_CARD');
    expect(foldOut(engine).state.mixedGame?.chooser?.seat).toBe(2);
  });
});

describe('house options', () => {
  test('a straddle is the big blind of its street', () => {
    const engine = seated({ gameType: 'OMAHA', straddle: 'under_the_gun' }, 4);
    engine.act({ type: 'SET_PREFERENCES', playerId: 'p3', straddle: true });
    const { currentBets, actionTo, legalActions } = engine.act({ type: 'DEAL' });
    expect([currentBets.get(3), actionTo, legalActions[2]]).toEqual([
      20,
      0,
      { type: 'RAISE', min: 40, max: 75 },
    ]);
  });

  test('a wish to be topped up is passed over, since the engine has no wallet to ask', () => {
    const engine = seated({ allowRebuy: true });
    engine.act({ type: 'SET_PREFERENCES', playerId: 'p0', ...{ topUpTo: 5000 } });
    expect(engine.act({ type: 'ADD_CHIPS', playerId: 'p0', amount: 1 }).players[0]!.stack).toBe(1001);
  });

  test('a hand is run twice only if every live player wishes it', () => {
    const allIn = (...willing: string[]) => {
      const engine = dealt({ runItTwice: true }, 2, 'As Ah  Ks Kh  2c 7d 9h 3s 4d  Kc 8d Jh 5s 6d');
      for (const playerId of willing) engine.act({ type: 'SET_PREFERENCES', playerId, runItTwice: true });
      return play(engine, 'RAISE 1000, CALL');
    };
    expect([allIn('p0').state.secondBoard, stacksOf(allIn('p0'))]).toEqual([null, [2000, 0]]);
    const twice = allIn('p0', 'p1');
    expect([twice.state.secondBoard?.join(' '), stacksOf(twice)]).toEqual(['Kc 8d Jh 5s 6d', [1000, 1000]]);
    expect(twice.state.showdown[1]?.second?.high?.name).toBe('Three of a kind, kings');
  });

  test('a bomb pot that is called starts on the flop, and its second board is out of the deck', () => {
    const engine = seated({ bombPot: { ante: 25, boards: 2 } });
    engine.deal();
    expect(engine.act({ type: 'CALL_BOMB_POT' })).toMatchObject({ isBombPot: false, isBombPotCalled: true });
    const state = play(engine, 'FOLD, FOLD').act({ type: 'DEAL' });
    expect(state).toMatchObject({
      street: 'FLOP',
      isBombPot: true,
      isBombPotCalled: false,
      pots: [{ amount: 75 }],
    });
    const { board, secondBoard, deck } = revived(play(engine, 'CHECK, CHECK, CHECK')).state;
    expect([board.length, secondBoard?.length, deck.length]).toEqual([4, 4, 38]);
    expect(new Set([...board, ...secondBoard!, ...deck]).size).toBe(46);
  });

  test.each<[object, string]>([
    [{ straddle: 'button', blindStructure: [{ smallBlind: 5, bigBlind: 10 }] }, 'straddle'],
    [{ gameType: 'RAZZ', runItTwice: true }, 'runItTwice'],
    [{ runItTwice: 'yes' }, 'runItTwice'],
    [{ bombPot: null }, 'bombPot'],
    [{ bombPot: { ante: 1.5 } }, 'bombPot.ante'],
    [{ gameType: 'MIXED_GAME', limits: 'NO_LIMIT' }, 'limits'],
    [{ gameType: 'MIXED_GAME', preset: 'HOSE' }, 'preset'],
  ])('%j is refused at %s', (config, field) => {
    expect(() => seated(config)).toThrow(expect.objectContaining({ code: 'INVALID_SETTINGS', field }));
  });
});
