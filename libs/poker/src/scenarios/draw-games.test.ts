import { awards, dealt, deep, offer, refusalCode, shown } from '../testing/scenario.js';
import type { TestTable } from '../testing/test-table.js';

const DEUCE = {
  gameType: 'DEUCE_SINGLE_DRAW',
  cards: '7c 5d 4h 3s Kc  8c 6d 4s 3h 2c  Ac 5h 4d 3d 2d  Qs Js 2h',
} as const;

const draws = (table: TestTable) =>
  table.told('player_acted').flatMap(({ seat, count }) => (count === undefined ? [] : `${seat}: ${count}`));

test('players draw from the button’s left, the new cards go last, and the worst hand wins', () => {
  const table = dealt(deep(3), DEUCE).play('call, call, check');
  expect([table.view.street, offer(table)]).toEqual(['draw', '2: draw 0-5']);
  table.play('draw 8c 6d, draw, draw K♣');
  expect(draws(table)).toEqual(['2: 2', '3: 0', '1: 1']);
  expect(table.feed.holeCards.p2).toEqual({ cards: ['4s', '3h', '2c', 'Qs', 'Js'], discarded: ['8c', '6d'] });
  expect(table.view.seats.map((seat) => seat.draws)).toEqual([[1], [2], [0]]);
  expect(offer(table)).toBe('2: fold, check, bet 20-980');
  expect(awards(table.callDown())).toEqual(['60: 1=60']);
  expect(table.view.shown.map(({ seat }) => seat)).toEqual([2, 1]);
});

test.each([
  ['draw Ac', 'CARD_NOT_IN_HAND', 'Ac'],
  ['draw 8c 8C', 'DUPLICATE_CARD', '8c'],
  ['draw 1s', 'INVALID_CARD', '1s'],
  ['check', 'MUST_DRAW', 'draw'],
  ['fold', 'MUST_DRAW', 'draw'],
])('at a draw, "%s" is refused with %s', (move, code, named) => {
  const table = dealt(deep(3), DEUCE).play('call, call, check');
  expect(table.refusalOf(table.move(move))).toMatchObject({ code, message: expect.stringContaining(named) });
});

test('a discard out of turn is refused, and so is one in a round of betting', () => {
  const table = dealt(deep(3), DEUCE);
  expect(refusalCode(table, 'draw Kc')).toBe('CANNOT_DRAW');
  const { turn } = table.play('call, call, check').feed.prompt!;
  const early = { playerId: 'p1', turn, action: 'draw', discards: { cards: ['Kc'] } };
  expect(table.refusalOf({ $case: 'act', value: early })?.code).toBe('NOT_YOUR_TURN');
});

test('triple draw has the small bet for two rounds and the big bet for two', () => {
  const table = dealt(deep(2), { gameType: 'DEUCE_TRIPLE_DRAW' }).play('call, check');
  const bets = [1, 2, 3].map(() => {
    const bet = `${table.play('draw, draw').view.street} ${table.wager?.min}`;
    table.play('check, check');
    return bet;
  });
  expect([bets, table.isPlaying]).toEqual([['first_draw 20', 'second_draw 40', 'third_draw 40'], false]);
});

test('all-in players draw, and no hand is turned over until the last draw is done', () => {
  const cards = 'Kc Qd Jh Ts  Ac 2d 3h 4h';
  const table = dealt([40, 40], { gameType: 'BADUGI', cards }).play('raise, call');
  table.play('draw, draw, draw, draw, draw');
  expect([table.view.shown, offer(table)]).toEqual([[], '1: draw 0-4']);
  expect(shown(table.play('draw'))).toHaveLength(2);
  expect(awards(table)).toEqual(['80: 1=80']);
});

test('a timeout stands pat, and so does an all-in player who has asked to leave', () => {
  const table = dealt([100, 100], { gameType: 'DEUCE_TRIPLE_DRAW', limit: 'NO_LIMIT' }).play(
    'raise 100, call',
  );
  table.wake();
  table.ask('leave', 1);
  expect(draws(table)).toEqual(['2: 0', '1: 0', '2: 0', '1: 0', '2: 0', '1: 0']);
  expect(table.told('hand_result')[0]!.stacks.reduce((sum, { stack }) => sum + stack, 0)).toBe(200);
});

test('an all-in player who was removed still draws, until they ask to leave', () => {
  const table = dealt([100, 100], { gameType: 'DEUCE_TRIPLE_DRAW', limit: 'NO_LIMIT' }).play(
    'raise 100, call',
  );
  table.send({ $case: 'removePlayer', value: { by: { playerId: 'admin', isAdmin: true }, playerId: 'p2' } });
  expect(offer(table)).toBe('2: draw 0-5');
  table.ask('leave', 2);
  expect(draws(table.play('draw, draw, draw'))).toEqual(['2: 0', '1: 0', '2: 0', '1: 0', '2: 0', '1: 0']);
  expect(table.told('player_left').map(({ seat, reason }) => [seat, reason])).toEqual([[2, 'removed']]);
});

test('one who leaves during the draws is folded, unless nobody is left to bet against', () => {
  const table = dealt([50, 1000, 1000], DEUCE).play('raise 50, raise 125, call');
  table.ask('leave', 3);
  expect(offer(table)).toBe('2: draw 0-5');
  table.ask('leave', 2);
  table.play('draw Kc');
  expect(table.told('hand_result')[0]!.winners.map(({ seat, amount }) => [seat, amount])).toEqual([[2, 300]]);
});

test('the last opponent’s leaving ends the hand in the middle of a draw', () => {
  const table = dealt(deep(2), DEUCE).play('call, check');
  table.ask('leave', 1);
  expect([awards(table), table.view.actor]).toEqual([['40: 2=40'], null]);
});

test('five-card draw is won by the best high hand', () => {
  const cards = 'Ac Ad 7h 4s 2c  Kc Kd Qh Qs 3c  Ah 9d 8d';
  const table = dealt(deep(2), { gameType: 'FIVE_CARD_DRAW', cards }).play(
    'call, check, draw, draw 7h 4s 2c',
  );
  expect(shown(table.callDown())).toEqual(['2: Two pair, kings and queens', '1: Three of a kind, aces']);
});
