import { step, view } from '../testing/views.js';
import { flightsOf } from './flights.js';
import { narrate } from './narration.js';
import { awardsOf, divisionsOf, marksOf } from './outcome.js';

const made = (name: string, cards: string) => ({ name, cards: cards.split(' ') });
const winner = (seat: number, name: string, amount: number) => ({
  seat,
  playerId: `p${seat}`,
  name,
  gross: amount,
  rake: 0,
  amount,
});

/** Ann wins the high and ties the low with Bob, who also takes a side pot. */
const quartered = view({
  gameType: 'OMAHA_HI_LO',
  board: ['3d', '4s', '8h', 'Kc', 'Qd'],
  shown: [
    {
      seat: 1,
      playerId: 'p1',
      cards: ['Ah', '2c', 'Kd', 'Ks'],
      high: made('Three kings', 'Kd Ks Kc Qd 8h'),
      low: made('8-4-3-2-A', '8h 4s 3d 2c Ah'),
    },
    {
      seat: 2,
      playerId: 'p2',
      cards: ['As', '2d', '9c', 'Jh'],
      high: made('Ace high', 'As Kc Qd Jh 8h'),
      low: made('8-4-3-2-A', '8h 4s 3d 2d As'),
    },
  ],
  result: {
    rake: 0,
    winners: [winner(1, 'Ann', 75), winner(2, 'Bob', 65)],
    pots: [
      {
        amount: 100,
        rake: 0,
        hiLo: 'tied_low',
        high: [{ seat: 1, amount: 50 }],
        low: [
          { seat: 1, amount: 25 },
          { seat: 2, amount: 25 },
        ],
      },
      { amount: 40, rake: 0, hiLo: 'scoop', high: [{ seat: 2, amount: 20 }], low: [{ seat: 2, amount: 20 }] },
    ],
  },
});

test("a player's winnings are summed over the pots, high and low apart", () => {
  expect(awardsOf(quartered).map(({ name, half, amount }) => `${name} ${half} ${amount}`)).toEqual([
    'Ann high 50',
    'Bob high 20',
    'Ann low 25',
    'Bob low 45',
  ]);
  expect(divisionsOf(quartered.result!)).toEqual(['Tied low', 'Scoop']);
});

test('each card is marked by the winning hands that use it', () => {
  expect(['Kd', '2c', '8h', 'As', '9c'].map(marksOf(quartered))).toEqual([
    'high',
    'low',
    'both',
    'both',
    'unused',
  ]);
});

test('no card is marked before the result', () => {
  expect(marksOf({ ...quartered, result: null })('Kd')).toBeUndefined();
});

test('the words name each pot and half', () => {
  expect(
    narrate(step({ type: 'hand_result' }, quartered), null).map(({ who, text }) => `${who} ${text}`),
  ).toEqual([
    'Ann wins 50 from the main pot: Three kings (high; tied low)',
    'Ann wins 25 from the main pot: 8-4-3-2-A (low; tied low)',
    'Bob wins 25 from the main pot: 8-4-3-2-A (low; tied low)',
    'Bob wins 20 from the side pot: Ace high (high; scoop)',
    'Bob wins 20 from the side pot: 8-4-3-2-A (low; scoop)',
  ]);
});

test('bets go to the pot, an uncalled part goes back, and a check moves nothing', () => {
  const gathered = step({
    type: 'pot_update',
    collected: [{ seat: 1, amount: 30 }],
    returned: { seat: 2, amount: 70 },
  });
  expect(flightsOf(gathered.message)).toMatchObject([
    { from: { bet: 1 }, to: 'pot', amount: 30 },
    { from: { bet: 2 }, to: { stack: 2 }, amount: 70 },
  ]);
  expect(flightsOf(step({ type: 'player_acted', seat: 1, paid: 0 }).message)).toEqual([]);
});

test('a result that was missed is told from the fresh state, once', () => {
  const fresh = step({ type: 'table_state' }, { ...quartered, _seq: 9 });
  expect(narrate(fresh, view()).filter(({ weight }) => weight === 'result')).toHaveLength(5);
  expect(narrate(fresh, quartered)).toEqual([]);
});

test('each of two boards has its own winner, hand and marks, and its half is no side pot', () => {
  const half = (board: number, seat: number) => ({
    ...{ amount: 50, rake: 0, hiLo: null, board },
    ...{ high: [{ seat, amount: 50 }], low: [] },
  });
  const hand = (seat: number, cards: string, first: string, second: string) => ({
    ...{ seat, playerId: `p${seat}`, cards: cards.split(' '), low: null },
    ...{
      high: made(`First of ${seat}`, first),
      second: { high: made(`Second of ${seat}`, second), low: null },
    },
  });
  const twice = view({
    board: ['3d', '4s', '8h', '9c', 'Qd'],
    boards: [
      ['3d', '4s', '8h', '9c', 'Qd'],
      ['3d', '4s', '8h', '9c', 'Kc'],
    ],
    shown: [
      hand(1, 'Ah As', 'Ah As Qd 9c 8h', 'Ah As Kc 9c 8h'),
      hand(2, 'Kh Ks', 'Kh Ks Qd 9c 8h', 'Kh Ks Kc 9c 8h'),
    ],
    result: {
      rake: 0,
      winners: [winner(1, 'Ann', 50), winner(2, 'Bob', 50)],
      pots: [half(1, 1), half(2, 2)],
    },
  });
  expect(narrate(step({ type: 'hand_result' }, twice), null)).toMatchObject([
    { who: 'Ann', text: 'wins 50 on board 1: First of 1', cards: ['Ah', 'As', 'Qd', '9c', '8h'] },
    { who: 'Bob', text: 'wins 50 on board 2: Second of 2', cards: ['Kh', 'Ks', 'Kc', '9c', '8h'] },
  ]);
  expect(['Qd', 'Kc', '3d'].map(marksOf(twice))).toEqual(['high', 'high', 'unused']);
});
