import { dealt, type Fields, outcome } from '../testing/recorded-hand.js';

const SINGLE: Fields = { variant: 'N2L1D' };
const CALLED = 'p3 f; p1 cc; p2 cc';
/** p1 draws to a seven, and p2 to an eight. */
const BEFORE = `${dealt('7c5d4hKsKd 8c6d4s3cQh AhAdAcJsJd')}; ${CALLED}`;
const UNKNOWN = `${dealt('7c5d4h???? 8c6d4s3cQh ??????????')}; ${CALLED}`;
const ALL_IN = BEFORE.replace('p1 cc', 'p1 cbr 100');

test.each([
  ['after all the discards', 'p1 sd KsKd; p2 sd Qh; d dh p1 3d2d; d dh p2 2h'],
  ['after each discard', 'p1 sd KdKs; d dh p1 3d2d; p2 sd Qh; d dh p2 2h'],
  ['in any order, and a card at a time', 'p1 sd KsKd; p2 sd Qh; d dh p1 3d; d dh p2 2h; d dh p1 2d'],
  ['only by the showdown', 'p1 sd KsKd; p2 sd Qh; d dh p1 ????; d dh p2 ??'],
])('replacements may be named %s', (_, draw) => {
  const shows = 'p1 sm 2d3d4h5d7c; p2 sm 8c6d4s3c2h';
  expect(outcome(`${BEFORE}; ${draw}; p1 cc; p2 cc; ${shows}`, SINGLE)).toEqual([110, 90, 100]);
});

test.each(['????', 'KsKd', 'Ks??'])('unknown cards may be discarded as %s', (cards) => {
  expect(outcome(`${UNKNOWN}; p1 sd ${cards}; p2 sd; d dh p1 3d2d; p1 cc; p2 cc`, SINGLE)).toEqual([
    110, 90, 100,
  ]);
});

test.each([
  ['N2L1D', [90, 110, 100]],
  ['N5D', [110, 90, 100]],
])('players who stand pat in %s show down what they were dealt', (variant, stacks) => {
  expect(outcome(`${BEFORE}; p1 sd; p2 sd; p1 cc; p2 cc`, { variant })).toEqual(stacks);
});

test('a hand that a player leaves before anyone draws has reached the draw, and is raked', () => {
  const fields = { ...SINGLE, _rake_percent: 10, _folds_by_leaving: [7] };
  expect(outcome(`${BEFORE}; # p1 f`, fields)).toEqual([90, 108, 100]);
});

test('part of a deuce-to-seven hand cannot win', () => {
  const actions = `${UNKNOWN}; p1 sd; p2 sd; p1 cc; p2 cc; p1 sm 7c5d4h????; p2 sm -`;
  expect(outcome(actions, SINGLE)).toEqual([90, 110, 100]);
});

test.each([
  ['draw', 'p1 sd KsKd; p2 sd; d dh p1 3d2d', [200, 0, 100]],
  ['show before they draw', 'p1 sm -; p2 sm -; p1 sd KsKd; p2 sd; d dh p1 3d2d; p1 sm -', [200, 0, 100]],
  ['muck in place of drawing', 'p2 sm', [200, 0, 100]],
  ['muck once another has drawn', 'p1 sd KsKd; d dh p1 3d2d; p2 sm; p1 sm -', [200, 0, 100]],
])('all-in players may %s', (_, actions, stacks) => {
  expect(outcome(`${ALL_IN}; ${actions}`, SINGLE)).toEqual(stacks);
});

test.each([
  ['p1 sd Qh', /^CARD_NOT_IN_HAND Action 7, "p1 sd Qh": Qh is not in p1's hand\.$/],
  ['p1 sd ??', /^CARD_NOT_IN_HAND .* fewer unknown cards/],
  ['p1 sd KsKs', /^DUPLICATE_CARD .* Ks is named twice/],
  ['p2 sd Qh', /^NOT_YOUR_TURN Action 7, "p2 sd Qh": .* p1 is to draw/],
  ['p1 sd; p1 sd Ks', /^NOT_YOUR_TURN Action 8/],
  ['p1 sd; p2 sd; p3 sd', /^NOT_YOUR_TURN Action 9/],
  ['p1 sd; p2 sd; p1 sd Ks', /^CANNOT_DRAW Action 9/],
  ['p1 cc', /^MUST_DRAW Action 7/],
  ['p1 sm -', /^MUST_DRAW Action 7/],
  ['d dh p1 2d', /^WRONG_DEAL .* no discard to replace/],
  ['p1 sd Ks; d dh p1 3d2d', /^WRONG_DEAL .* p1 is to be dealt a card/],
  ['p1 sd KsKd; p2 sd; d dh p1 3d; p1 cc', /^OUT_OF_ORDER .* p1 is to be dealt a card/],
  ['p1 sd Ks; p2 sd; d dh p1 8c', /^DUPLICATE_CARD .* 8c is out already/],
  ['p1 sd Ks; p2 sd; d dh p1 Ks', /^DUPLICATE_CARD .* p1 has discarded Ks/],
  ['p1 sd Ks; p2 sd Qh; d dh p1 Qh', /^DUPLICATE_CARD .* Qh is out already/],
  ['p1 sd Ks; p2 sd; d dh p1 Ah', /^DUPLICATE_CARD .* Ah is out already/],
  ['p1 sd Ks; p2 sd; d dh p1 ??; p1 cc; p2 cc; p1 sm 7c5d4hKdKs', /^DUPLICATE_CARD .* p1 has discarded Ks/],
  ['p1 sd Ks; p2 sd; d dh p1 2d; p1 cc; p2 cc; p1 sm 7c5d4hKdKs', /^WRONG_CARDS_SHOWN/],
  ['p1 sd Ks', /^HAND_UNFINISHED .* p2 is to draw/],
])('"%s" is refused', (actions, refusal) => {
  expect(outcome(`${BEFORE}; ${actions}`, SINGLE)).toMatch(refusal);
});

test("an unknown card cannot be discarded as another player's", () => {
  expect(outcome(`${UNKNOWN}; p1 sd 8c`, SINGLE)).toMatch(/^DUPLICATE_CARD .* 8c/);
});

describe('once the deck has run out', () => {
  const FIVE = '??????????';
  const redraw = `p1 sd ${FIVE}; p2 sd ${FIVE}; ${dealt(`${FIVE} ${FIVE}`)}`;
  const fields = {
    variant: 'N2L3D',
    antes: [0, 0, 0, 0, 0],
    blinds_or_straddles: [5, 10, 0, 0, 0],
    starting_stacks: [10, 10, 10, 10, 10],
  };
  /** By the last draw 45 cards are out. p1 has thrown Ks, p2 Qs, and p3 has folded Js. */
  const before =
    `${dealt(`Ks???????? Qs???????? Js???????? ${FIVE} ${FIVE}`)}; p3 f; p4 f; p5 f; p1 cc; ` +
    `${redraw.replace('p1 sd ??', 'p1 sd Ks').replace('p2 sd ??', 'p2 sd Qs')}; ${redraw}; ` +
    `p1 sd ${FIVE}; p2 sd ${FIVE}; d dh p2 AcAdAhAs9c`;

  test.each(['Qs', 'Js'])("another player's %s may come round", (card) => {
    expect(outcome(`${before}; d dh p1 ${card}5d4h3c2c`, fields)).toEqual([20, 0, 10, 10, 10]);
  });

  test('but not to a player whose own draw the deck still covered', () => {
    const small = before.replace(
      `p1 sd ${FIVE}; p2 sd ${FIVE}; d dh p2 Ac`,
      `p1 sd ??; p2 sd ${FIVE}; d dh p2 Ac`,
    );
    expect(outcome(`${small}; d dh p1 Qs`, fields)).toMatch(/^DUPLICATE_CARD .*: .*Qs/);
  });

  test.each(['Ks', '9c'])('%s may not, being a discard of their own or in a live hand', (card) => {
    expect(outcome(`${before}; d dh p1 ${card}5d4h3c2c`, fields)).toMatch(
      new RegExp(`^DUPLICATE_CARD .*: .*${card}`),
    );
  });
});
