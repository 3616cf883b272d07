import { type LegalAction, seededRandom, type Turn, type VariantType } from '@cardroom/client';
import { checkOrCall, humanPace, plausible, pushOrFold, type Strategy, wild } from './index.js';

interface Spot {
  readonly gameType?: VariantType;
  readonly cards: string;
  readonly board?: string;
  /** The opponent's up-cards, in stud. */
  readonly showing?: string;
  /** The cards that each has taken in every draw, which are all over. */
  readonly draws?: number[];
  readonly pot: number;
  readonly facing: number;
  readonly bigBlind?: number;
}

/** Heads-up with 1,000 each, at blinds of 5 and 10. */
function turnAt({
  gameType = 'TEXAS_HOLDEM',
  cards,
  board,
  showing,
  draws,
  pot,
  facing,
  bigBlind = 10,
}: Spot): Turn {
  const seatOf = (seat: number, known = '', bet = 0) => ({
    seat,
    player: { isBot: true },
    inHand: true,
    stack: 1000 - bet,
    bet,
    draws,
    cards: known.match(/\S+/g)?.map((card) => ({ card })) ?? [],
  });
  const seats = [seatOf(1, cards), seatOf(2, showing, facing)];
  const legal: LegalAction[] = [
    { action: 'fold' },
    facing ? { action: 'call', cost: facing } : { action: 'check' },
  ];
  if (facing < 500)
    legal.push({ action: facing ? 'raise' : 'bet', min: Math.max(10, 2 * facing), max: 1000 });
  const view = {
    gameType,
    bettingRound: board || showing || draws ? 4 : 1,
    board: board?.split(' ') ?? [],
    seats,
    pots: [{ amount: pot }],
    currentBet: facing,
    stakes: { limit: 'NO_LIMIT', bigBlind, smallBet: bigBlind },
    settings: { actionSeconds: 30 },
  };
  return { view, seat: seats[0], cards: cards.split(' '), prompt: { legal } } as unknown as Turn;
}

/** A hundred decisions, each checked against the prompt. */
function decisions(strategy: Strategy, spot: Spot) {
  const turn = turnAt(spot);
  const random = seededRandom(1);
  const made = Array.from({ length: 100 }, () => strategy(turn, random));
  const illegal = made.filter(({ action, amount = 0 }) => {
    const { min = 0, max = 0 } = turn.prompt.legal.find((each) => each.action === action) ?? {
      min: Infinity,
    };
    return !Number.isInteger(amount) || amount < min || amount > max;
  });
  expect(illegal).toEqual([]);
  return made;
}

const percent = (spot: Spot, action: string) =>
  decisions(plausible, spot).filter((each) => each.action === action).length;

describe('the plausible bot', () => {
  test('re-raises aces, and folds seven-deuce, to a raise', () => {
    expect(percent({ cards: 'As Ad', pot: 15, facing: 30 }, 'raise')).toBe(100);
    expect(percent({ cards: '7s 2d', pot: 15, facing: 30 }, 'fold')).toBe(100);
  });

  test('calls a small bet with a weak pair, but not an all-in', () => {
    const spot = { cards: '4s 5d', board: 'Kh 9c 4d Js 2c', pot: 100 };
    expect(percent({ ...spot, facing: 20 }, 'call')).toBeGreaterThan(85);
    expect(percent({ ...spot, facing: 1000 }, 'fold')).toBeGreaterThan(85);
  });

  test('bets a strong hand mostly and nothing sometimes, for up to the pot, and never folds for free', () => {
    const spot = { board: 'Kh 9c 4d Js 2c', pot: 100, facing: 0 };
    expect(percent({ ...spot, cards: 'Ks Kd' }, 'bet')).toBeGreaterThan(65);
    const withNothing = decisions(plausible, { ...spot, cards: '7s 3d' });
    const bluffs = withNothing.flatMap(({ amount }) => amount ?? []);
    expect(new Set(withNothing.map(({ action }) => action))).toEqual(new Set(['check', 'bet']));
    expect(bluffs.length).toBeLessThan(35);
    expect([Math.min(...bluffs), Math.max(...bluffs)]).toEqual([35, 100]);
  });

  test('stays with the best low only where a low wins, and folds to a stud board that has it beaten', () => {
    const low = { cards: 'Ah 2c 9d Js', board: '3d 7s 8h Kc Qd', pot: 100, facing: 50 };
    expect(percent({ ...low, gameType: 'OMAHA_HI_LO' }, 'fold')).toBeLessThan(10);
    expect(percent({ ...low, gameType: 'OMAHA' }, 'fold')).toBeGreaterThan(90);
    const stud = { cards: 'Ks Kd 2c 7h 9d Js 4c', showing: 'As Ad Ah 3c', pot: 100, facing: 20 };
    expect(percent({ ...stud, gameType: 'STUD_7_CARD' }, 'fold')).toBeGreaterThan(90);
  });
});

describe('in lowball', () => {
  test.each<[VariantType, string, string]>([
    ['RAZZ', 'Ac 2d 3h', 'Kc Kd Qh'],
    ['DEUCE_SINGLE_DRAW', '7c 5d 4h 3s 2c', 'Ac Ad Kh Ks Qc'],
    ['DEUCE_TRIPLE_DRAW', '7c 5d 4h 3s 2c', 'Ac Ad Kh Ks Qc'],
    ['BADUGI', 'Ac 2d 3h 5s', 'Kc Kd Qc Qd'],
  ])('the plausible bot at %s re-raises %s and folds %s', (gameType, low, high) => {
    expect(percent({ gameType, cards: low, pot: 15, facing: 40 }, 'raise')).toBeGreaterThan(90);
    expect(percent({ gameType, cards: high, pot: 15, facing: 40 }, 'fold')).toBeGreaterThan(90);
  });

  test('it calls with a jack against a draw of two cards, and not against a pat hand', () => {
    const spot = { gameType: 'DEUCE_SINGLE_DRAW', cards: 'Jc 7d 4h 3s 2c', pot: 100, facing: 60 } as const;
    expect(percent({ ...spot, draws: [2] }, 'fold')).toBeLessThan(10);
    expect(percent({ ...spot, draws: [0] }, 'fold')).toBeGreaterThan(90);
  });
});

test('every strategy answers a draw with cards of its own, however short its stack', () => {
  const turn = turnAt({
    gameType: 'DEUCE_TRIPLE_DRAW',
    cards: 'Kc 7d 4h 2s 2c',
    draws: [],
    pot: 20,
    facing: 0,
    bigBlind: 500,
  });
  turn.prompt.legal = [{ action: 'draw', min: 0, max: 5 }];
  const random = seededRandom(1);
  expect(checkOrCall(turn, random)).toEqual({ action: 'draw' });
  expect(pushOrFold(plausible)(turn, random)).toEqual({ action: 'draw', cards: ['Kc', '2s'] });
  const discards = Array.from({ length: 100 }, () => wild(turn, random).cards!);
  expect(new Set(discards.map(({ length }) => length))).toEqual(new Set([0, 1, 2, 3, 4, 5]));
  expect(new Set(discards.flat())).toEqual(new Set(turn.cards));
});

test('a short stack goes all-in or folds, with weaker hands the shorter it is, and a deep one plays as ever', () => {
  const allIns = (cards: string, bigBlind: number) => {
    const made = decisions(pushOrFold(plausible), { cards, pot: 0, facing: bigBlind, bigBlind });
    const pushes = made.filter(({ amount }) => amount === 1000).length;
    return pushes + made.filter(({ action }) => action === 'fold').length === 100 ? pushes : 'neither';
  };
  expect([allIns('As Kd', 100), allIns('As Kd', 10)]).toEqual([100, 'neither']);
  expect(allIns('8s 4d', 100)).toBeLessThan(15);
  expect(allIns('8s 4d', 490)).toBeGreaterThan(85);
});

test('the wild bot takes every legal action, from the least raise to all-in, and repeats from its seed', () => {
  const spot = { cards: '7s 2d', pot: 15, facing: 30 };
  const made = decisions(wild, spot);
  expect(made).toEqual(
    expect.arrayContaining([
      { action: 'fold' },
      { action: 'call' },
      { action: 'raise', amount: 60 },
      { action: 'raise', amount: 1000 },
    ]),
  );
  expect(decisions(wild, spot)).toEqual(made);
});

test('thinking takes longer over an all-in, and never most of the timer', () => {
  const thinkingMs = (facing: number, actionSeconds: number) => {
    const turn = turnAt({ cards: 'As Ad', pot: 15, facing });
    turn.view.settings.actionSeconds = actionSeconds;
    return humanPace(turn, { action: 'call' }, seededRandom(1));
  };
  expect(thinkingMs(1000, 30)).toBeGreaterThan(thinkingMs(10, 30) + 1000);
  expect(thinkingMs(1000, 1)).toBeLessThan(500);
});
