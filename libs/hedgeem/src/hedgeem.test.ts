import fc from 'fast-check';
import { parseCards } from '@cardroom/cards';
import { Sitting } from '../../../tests/support/casino-sitting.js';
import { countBoards, hedgeEm } from './index.js';
import type { HedgeEmTable } from './play.js';
import { hedgeEmView } from './view.js';

const HANDS = '5h 2d Kh 6h Ah 5d Qd 3h';

class Game extends Sitting<HedgeEmTable> {
  /** With a board, the deal is replaced by known cards. */
  constructor(board?: string, house: object = {}) {
    super(hedgeEm, { hedgeem: house });
    this.open({}, 'ann');
    if (!board) return;
    const cards = parseCards(HANDS.split(' '));
    const play = { ...this.table.play, hands: [0, 2, 4, 6].map((at) => cards.slice(at, at + 2)) };
    this.state = { ...this.state, table: { ...this.table, play }, secret: parseCards(board.split(' ')) };
  }

  get view() {
    return hedgeEmView('g', this.version, this.table);
  }

  move(type: string, fields: object, playerId = 'ann') {
    return this.play(playerId, { type, ...fields });
  }

  price(count: object) {
    return this.tell({ $case: 'noteResult', value: JSON.stringify(count) });
  }

  advance() {
    const events = this.move('advance', { from: this.view.dealStatus });
    if (!this.view.isGameOver) this.price(countBoards(this.table.play));
    return events;
  }

  bet(hand: number, amount = 100) {
    const answer = this.move('bet', { hand, amount });
    this.hold();
    return answer;
  }
}

test('the stages come in order, and each shows only its own cards', () => {
  const game = new Game();
  const shown = [game.view];
  for (let stage = 0; stage < 3; stage++) {
    expect(game.move('advance', { from: stage + 1 })).toBe('STALE_STAGE');
    game.advance();
    shown.push(game.view);
  }
  expect(shown.map((view) => [view.dealStatus, view.gameState, view.board.length, view.isGameOver])).toEqual([
    [0, 6, 0, false],
    [1, 10, 3, false],
    [2, 11, 4, false],
    [3, 12, 5, true],
  ]);
  const { board, hands } = game.view;
  expect(new Set([...board, ...hands.flatMap(({ cards }) => cards)]).size).toBe(13);
  for (const view of shown)
    for (const card of board.slice(view.board.length))
      expect(JSON.stringify(view)).not.toContain(`"${card}"`);
  expect([game.move('advance', { from: 3 }), game.bet(0)]).toEqual(['GAME_OVER', 'BETTING_CLOSED']);
});

test('a bet keeps the odds of its stage, and is settled once, at the river', () => {
  const game = new Game('2h Ts 4s Kd 9c');
  game.advance();
  expect(game.view.hands.map(({ odds }) => odds)).toEqual([2.31, 4.34, 3.5, 9.46]);
  game.bet(1, 7);
  game.bet(0);
  expect(game.advance()).toEqual(['stageDealt']);
  game.bet(1);
  const turnOdds = game.view.hands[1]!.odds!;
  expect(game.advance()).toEqual(['stageDealt', 'shownDown', ...Array(3).fill('stakeSettled'), 'closed']);
  expect(game.view.bets.map(({ status, odds }) => [status, odds])).toEqual([
    ['won', 4.34],
    ['lost', 2.31],
    ['won', turnOdds],
  ]);
  const returned = 30 + Math.round(100 * turnOdds);
  expect(game.view.result).toEqual({ returned, net: returned - 207, payment: 'pending' });
  expect([game.wake(), game.close()]).toEqual([[], []]);
  game.pay();
  expect(game.view).toMatchObject({ result: { payment: 'paid' }, pending: [] });
});

test("a finished game records each hand's standing at each stage", () => {
  const game = new Game('2h Ts 4s 9c Kd');
  const shown = [game.view];
  for (let stage = 0; stage < 3; stage++) {
    expect(game.view.handStageInfoList).toBeNull();
    game.advance();
    shown.push(game.view);
  }
  const record = game.view.handStageInfoList;
  expect(record?.[1 * 4 + 0]).toEqual({ gameState: 10, boards: 820, odds: 2.31, wins: 326, ties: 18 });
  expect(record).toEqual(
    shown.flatMap(({ gameState, boards, hands }) =>
      hands.map(({ odds, wins, ties }) => ({ gameState, boards, odds, wins, ties })),
    ),
  );
});

test('every tied hand pays in full', () => {
  const game = new Game('2h Ts 4s 3c 6d');
  game.advance();
  game.bet(0);
  game.bet(2);
  game.wake();
  expect(game.view.hands.map(({ isWinner }) => isWinner)).toEqual([true, false, true, false]);
  expect(game.view.result?.returned).toBe(231 + 350);
});

test('a dead hand and a certain one take no bets', () => {
  const game = new Game('Kd Kc Ks 9c 8c');
  game.advance();
  game.advance();
  expect(game.view.hands[0]).toMatchObject({ isDead: true, odds: null });
  expect(game.view.hands[1]).toMatchObject({ isDead: false, odds: null });
  expect([game.bet(0), game.bet(1), game.bet(4)]).toEqual(['HAND_DEAD', 'HAND_NOT_OFFERED', 'INVALID_INPUT']);
});

test('a bet waits for the price, names its stage, and is only for the owner', () => {
  const game = new Game('2h Ts 4s Kd 9c');
  expect(game.bet(0)).toBe('NOT_PRICED_YET');
  game.advance();
  expect(game.move('bet', { hand: 0, amount: 1, dealStatus: 0 })).toBe('STALE_STAGE');
  expect(game.move('bet', { hand: 0, amount: 1 }, 'bob')).toBe('GAME_NOT_FOUND');
});

test("only the present stage's bets can be cancelled", () => {
  const game = new Game('2h Ts 4s Kd 9c');
  game.advance();
  game.bet(0);
  game.bet(1);
  const [first, second] = game.view.bets.map(({ id }) => ({ betId: id }));
  expect([game.move('cancel', second!), game.move('cancel', second!)]).toEqual([
    ['stakeRefunded'],
    'BET_NOT_FOUND',
  ]);
  game.advance();
  expect(game.move('cancel', first!)).toBe('BET_STANDS');
});

test('a bet that the wallet has not held when the next card turns does not play', () => {
  const game = new Game('2h Ts 4s Kd 9c');
  game.advance();
  game.move('bet', { hand: 1, amount: 10 });
  expect(game.advance()).toEqual(['stakeRefused', 'stageDealt']);
  expect(game.view.bets).toEqual([]);
});

test('a game left open outlasts a shutdown, and is then run out and paid', () => {
  const game = new Game('2h Ts 4s Kd 9c');
  game.advance();
  game.bet(1);
  expect(game.tell({ $case: 'shutDown', value: {} })).toEqual([]);
  game.nowMs += 3_600_000;
  game.tell({ $case: 'resume', value: {} });
  expect(game.deadline).toBe(game.nowMs + 60_000);
  expect(game.wake()).toEqual(['stageDealt', 'stageDealt', 'shownDown', 'stakeSettled', 'closed']);
  expect(game.view.result?.returned).toBe(434);
});

test('the operator sets the rtp, the stages and the hands', () => {
  const game = new Game('2h Ts 4s Kd 9c', { rtp: 90, bettingStages: ['flop'] });
  expect(game.bet(0)).toBe('BETTING_CLOSED');
  game.advance();
  expect(game.view).toMatchObject({ isBettingOpen: true, hands: { 0: { odds: 2.14 } } });
  game.advance();
  expect([game.bet(1), ...game.view.hands.map(({ odds }) => odds)]).toEqual([
    'BETTING_CLOSED',
    null,
    null,
    null,
    null,
  ]);
  expect(new Game(undefined, { hands: 2 }).view.hands).toHaveLength(2);
  expect(new Sitting(hedgeEm, { hedgeem: { handChoices: [4] } }).open({ hands: 2 })).toBe('INVALID_SETTINGS');
});

test('the default limits allow 100 chips at the longest price', () => {
  const game = new Game();
  const hands = [1, 0, 0, 1_086_007].map((wins) => ({ wins, ties: 0 }));
  game.price({ dealStatus: 0, boards: 1_086_008, hands });
  expect(game.bet(0)).toEqual(['stakeRequested']);
});

describe('all that a player has on one hand at one price is rounded once', () => {
  /** Hand 1 will win. It is priced at 1.15 now, and whenever `price` is called again. */
  function shortPriced(house?: object) {
    const game = new Game('2h Ts 4s Kd 9c', house);
    const hands = [100, 840, 50, 10].map((wins) => ({ wins, ties: 0 }));
    const price = () => game.price({ dealStatus: game.view.dealStatus, boards: 1000, hands });
    price();
    expect(game.view.hands[1]!.odds).toBe(1.15);
    return { game, price };
  }
  const owed = (game: Game) => game.view.pending.map(({ amount }) => amount);

  test('four bets of 5 at 1.15 return 23, as shown beforehand', () => {
    const { game } = shortPriced();
    for (let tap = 0; tap < 4; tap++) game.bet(1, 5);
    expect(game.view.hands[1]).toMatchObject({ staked: 20, returns: 23, net: 3 });
    game.wake();
    expect(owed(game)).toEqual([5, 6, 6, 6]);
    expect(game.view.result).toMatchObject({ returned: 23, net: 3 });
  });

  test('the same price at a later stage counts with it, and another hand does not', () => {
    const { game, price } = shortPriced();
    game.bet(1, 5);
    game.bet(0, 1);
    game.move('advance', { from: 0 });
    price();
    game.bet(1, 5);
    game.wake();
    expect(owed(game)).toEqual([5, 6]);
  });

  test('however the stake is split, and whichever bets are cancelled', () => {
    const bets = fc.array(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.boolean()), { maxLength: 12 });
    fc.assert(
      fc.property(bets, (placed) => {
        const { game } = shortPriced();
        for (const [amount] of placed) game.bet(1, amount);
        for (const [at, { id }] of game.view.bets.entries())
          if (placed[at]![1]) game.move('cancel', { betId: id });
        game.pay();
        const { staked, returns } = game.view.hands[1]!;
        game.wake();
        const paid = owed(game).reduce((sum, amount) => sum + amount, 0);
        expect([returns, paid]).toEqual(Array(2).fill(Math.floor((staked * 115) / 100)));
      }),
    );
  });

  test('a bet that was never held adds nothing', () => {
    const { game } = shortPriced();
    game.bet(1, 5);
    game.move('bet', { hand: 1, amount: 5 });
    game.wake();
    expect(game.view.result?.returned).toBe(5);
  });

  test('the spare chip cannot take a bet over maxReturn', () => {
    const { game } = shortPriced({ maxReturn: 5 });
    expect([game.bet(1, 5), game.bet(1, 5)]).toEqual([['stakeRequested'], 'RETURN_TOO_LARGE']);
  });

  test('a game whose log settled each bet by itself shows what was paid', () => {
    const { game } = shortPriced();
    for (let tap = 0; tap < 4; tap++) game.bet(1, 5);
    const before = game.table.play.bets;
    game.wake();
    let table = { ...game.table, play: { ...game.table.play, bets: before } };
    for (const { id, amount } of before) {
      const value = { stake: { id, playerId: 'ann', amount, round: 0 }, returned: 5 };
      const play = hedgeEm.evolve(
        table,
        { event: { $case: 'stakeSettled', value } },
        { version: 9, index: 0 },
      );
      table = { ...table, play };
    }
    expect(hedgeEmView('g', 9, table).result).toMatchObject({ returned: 20, net: 0 });
  });
});

test('in maintenance a game is played out, and no other is dealt', () => {
  const [game, unopened] = [new Game(), new Sitting(hedgeEm)];
  game.maintenance = unopened.maintenance = true;
  expect(game.advance()).toContain('stageDealt');
  expect(unopened.open({}, 'ann')).toBe('MAINTENANCE');
});

test('after a restore an open game is refunded with no more cards, and a commitment deals nothing', () => {
  const game = new Game('2h Ts 4s 9c 8d');
  game.advance();
  game.bet(0);
  expect(game.tell({ $case: 'afterRestore', value: {} })).toEqual(['stakeRefunded', 'gameVoided', 'closed']);
  expect(game.view).toMatchObject({ isVoid: true, isGameOver: true, board: ['2h', 'Ts', '4s'], bets: [] });
  expect([game.view.pending[0]?.amount, game.deadline, game.bet(0)]).toEqual([
    100,
    undefined,
    'BETTING_CLOSED',
  ]);

  const reserved = new Sitting(hedgeEm);
  const asked = { game: 'hedgeem', ownerId: 'ann' };
  reserved.tell({ $case: 'reserve', value: asked });
  reserved.tell({ $case: 'afterRestore', value: {} });
  const claim = { ...asked, settings: '{}', claim: {} };
  expect(reserved.tell({ $case: 'open', value: claim })).toBe('COMMITMENT_NOT_FOUND');
});
