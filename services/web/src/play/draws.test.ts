import { inReadingOrder } from '../cards/card-order.js';
import { seat, step, view } from '../testing/views.js';
import { drawStageWords, hasDrawToCome, isDueToDraw, NO_PICKS, pickedIn, toggled } from './draws.js';
import { narrate } from './narration.js';
import { nextScene } from './scene.js';

const holding = (cards: string) => cards.split(' ').map((card) => ({ card, faceUp: false }));
const at = (bettingRound: number, ...draws: number[][]) =>
  view({
    gameType: 'DEUCE_TRIPLE_DRAW',
    street: 'first_draw',
    bettingRound,
    seats: draws.map((counts, index) => seat(index + 1, { draws: counts })),
  });

test('the table says which draw it is, or how many are to come', () => {
  const stages = [at(1, [], []), at(2, [1], []), at(2, [1], [0]), at(3, [1, 1], [0, 0]), at(4, [1, 1, 1])];
  expect(stages.map(drawStageWords)).toEqual([
    '3 draws to come',
    'First draw of 3',
    '2 draws to come',
    '1 draw to come',
    'No draws to come',
  ]);
  expect(drawStageWords(view())).toBeNull();
});

test('a player who is all in still draws, and one who has folded does not', () => {
  expect(isDueToDraw(at(2), seat(1, { allIn: true }))).toBe(true);
  expect(hasDrawToCome(at(2), seat(1, { folded: true }))).toBe(false);
});

test('a mark ends with its card, or with its hand', () => {
  const picks = toggled(toggled(NO_PICKS, view(), 'Kd'), view(), '2c');
  const own = seat(1, { cards: holding('2c 3c 4c 5d 9h') });
  expect(pickedIn(picks, view(), own)).toEqual(['2c']);
  expect(pickedIn(picks, view({ handNumber: 2 }), own)).toEqual([]);
});

test.each([
  ['DEUCE_SINGLE_DRAW', 'Ac Td 7h 2s'],
  ['BADUGI', 'Td 7h 2s Ac'],
  ['RAZZ', 'Td 7h 2s Ac'],
  ['OMAHA', '2s Ac Td 7h'],
] as const)('a hand of %s reads %s', (gameType, order) => {
  expect(inReadingOrder(gameType, ['2s', 'Ac', 'Td', '7h']).join(' ')).toBe(order);
});

test('a reshuffle is told before the draw that needed it', () => {
  const drew = step({ type: 'player_acted', seat: 1, action: 'draw', count: 2, allIn: true, held: [4, 9] });
  expect(narrate(drew, null).map(({ text }) => text)).toEqual([
    expect.stringContaining('shuffled'),
    'draws 2',
  ]);
});

test("the log names only this draw's discards, and the table keeps them all until the next hand", () => {
  const before = view({ seats: [seat(1, { cards: holding('2c 3d 4h Qs') })] });
  const cards = ['2c', '3d', '4h', 'As'];
  const drawn = step({ type: 'hole_cards', gameType: 'BADUGI', seat: 1, cards, discarded: ['Kc', 'Qs'] });
  expect(narrate(drawn, before)[0]).toMatchObject({ text: 'discards', cards: ['Qs'] });
  const scene = nextScene(nextScene(null, drawn), step({ type: 'turn_started' }));
  expect(scene.discards).toEqual({ 1: ['Kc', 'Qs'] });
  expect(nextScene(scene, step({ type: 'hand_started' }, { handNumber: 2 })).discards).toEqual({});
});
