import { dealt, type Fields, outcome, replay } from '../testing/recorded-hand.js';
import { replayPhh } from './index.js';

const LIMIT: Fields = { variant: 'FT', small_bet: 10, big_bet: 20 };
const STUD: Fields = { ...LIMIT, variant: 'F7S', antes: [1, 1, 1], bring_in: 3 };
const FOUR: Fields = { antes: [0, 0, 0, 0], starting_stacks: [100, 100, 100, 100] };
const TWO: Fields = { antes: [0, 0], blinds_or_straddles: [5, 10], starting_stacks: [100, 100] };

/** p1 holds the best hand and p3 the worst. */
const DEAL = dealt('AsAh KsKh QsQh');
const RUN_OUT = 'd db 2c7d9h; d db 3s; d db Jd';
/** p3 folds, and the blinds check a pot of 20 down. */
const CHECKED_DOWN = `p3 f; p1 cc; p2 cc; ${RUN_OUT.replace(/;|$/g, '; p1 cc; p2 cc$&')}`;

describe('forced bets', () => {
  test('heads-up p2 has the button and the small blind, even if the blinds are equal', () => {
    expect(outcome(`${dealt('AsAh KsKh')}; p2 f`, TWO)).toEqual([105, 95]);
    expect(outcome(`${dealt('AsAh KsKh')}; p2 f`, { ...TWO, blinds_or_straddles: [10, 10] })).toEqual([
      110, 90,
    ]);
  });

  test('heads-up in short deck the button blind is written first, and p1 acts first', () => {
    const fields = { ...TWO, variant: 'NS', antes: [2, 2], blinds_or_straddles: [10, 0] };
    expect(outcome(`${dealt('AsAh KsKh')}; p1 f`, fields)).toEqual([98, 102]);
  });

  test('a lone first blind is the big blind behind a dead small one, which pot-limit still counts', () => {
    const fields = { variant: 'PT', blinds_or_straddles: [10, 0, 0] };
    expect(outcome(`${DEAL}; p2 cbr 35; p3 f; p1 f`, fields)).toEqual([90, 110, 100]);
    expect(outcome(`${DEAL}; p2 cbr 35`, { ...fields, _dead_small_blind: 2 })).toMatch(
      'largest raise is to 32',
    );
  });

  test.each([
    ['a straddle', [5, 10, 20, 0], 'p4 f; p1 f; p2 f', [95, 90, 115, 100]],
    ['a button straddle', [5, 10, 0, 20], 'p1 f; p2 f; p3 f', [95, 90, 100, 115]],
    ['a post', [5, 10, 0, -10], 'p3 f; p4 cbr 20; p1 f; p2 f', [95, 90, 100, 115]],
    ['no blinds', [0, 0, 0, 0], 'p1 cbr 10; p2 f; p3 f; p4 f', [100, 100, 100, 100]],
  ])('the action starts in the right seat with %s', (_, blinds, actions, stacks) => {
    expect(outcome(`${DEAL}; d dh p4 ????; ${actions}`, { ...FOUR, blinds_or_straddles: blinds })).toEqual(
      stacks,
    );
  });

  test('part of an ante wins all of the others, unless the record says that antes are trimmed', () => {
    const fields = { antes: [4, 4, 4], starting_stacks: [1, 100, 100] };
    const actions = `${DEAL}; p3 f; ${RUN_OUT}`;
    expect(outcome(actions, fields)).toEqual([9, 96, 96]);
    expect(outcome(actions, { ...fields, ante_trimming_status: true })).toEqual([3, 102, 96]);
    expect(outcome(actions, { ...fields, ante_trimming_status: false })).toEqual([9, 96, 96]);
  });

  test('a big-blind ante is taken after the blind, and goes whole to the main pot', () => {
    const fields = { antes: [0, 10, 0], starting_stacks: [2, 14, 100] };
    expect(outcome(`${DEAL}; p3 cc; ${RUN_OUT}`, fields)).toEqual([10, 16, 90]);
  });
});

describe('amounts', () => {
  const money = { blinds_or_straddles: [0.05, 0.1, 0], min_bet: 0.1, starting_stacks: [1.1, 2.2, 3.3] };

  test("are exact, and in the file's own units, in results and in refusals", () => {
    expect(
      replay(`${DEAL}; p3 cbr 0.3; p1 f; p2 f`, { ...money, finishing_stacks: [1.05, 2.1, 3.45] }),
    ).toMatchObject({
      value: { finishingStacks: [1.05, 2.1, 3.45], net: [-0.05, -0.1, 0.15], differs: false },
    });
    expect(outcome(`${DEAL}; p3 cbr 0.15`, money)).toMatch('The least raise is to 0.2.');
  });

  test('split into half chips only if the record does', () => {
    const actions = `${dealt('2s3h AsKh AhKs')}; p3 cbr 100; p1 f; p2 cc; d db 8c7d9h; d db 4s; d db Jd`;
    expect(outcome(actions)).toEqual([95, 103, 102]);
    expect(outcome(actions, { finishing_stacks: [95, 102.5, 102.5] })).toEqual([95, 102.5, 102.5]);
  });

  test('leave an unknown stack unknown, and still give its gain', () => {
    const fields = { starting_stacks: [Infinity, Infinity, 100], finishing_stacks: [Infinity, Infinity, 0] };
    expect(replay(`${DEAL}; p3 cbr 100; p1 cbr 5000; p2 f; ${RUN_OUT}`, fields)).toMatchObject({
      value: { finishingStacks: [Infinity, Infinity, 0], net: [110, -10, -100], differs: false },
    });
  });

  test('that are not the recorded ones are reported beside them', () => {
    expect(replay(`${DEAL}; p3 f; p1 f`, { finishing_stacks: [105, 95, 100] })).toMatchObject({
      value: { finishingStacks: [95, 105, 100], recordedStacks: [105, 95, 100], differs: true },
    });
  });
});

describe('a showdown', () => {
  test.each([
    ['is by the cards when nobody is said to show', 'AsAh KsKh', '', [110, 90, 100]],
    [
      'takes shows in any order, by dash or with the cards turned round',
      'AsAh KsKh',
      'p2 sm -; p1 sm AhAs',
      [110, 90, 100],
    ],
    ['lets the best hand be mucked', 'AsAh KsKh', 'p1 sm; p2 sm KsKh', [90, 110, 100]],
    ['goes to the last to muck', '???? ????', 'p1 sm; p2 sm', [90, 110, 100]],
    ['learns unknown cards', '???? Ks??', 'p1 sm 4c5c; p2 sm KhKs', [90, 110, 100]],
    ['is lost by a hand that is never seen', '???? 4c5c', 'p1 sm ????; p2 sm 4c5c', [90, 110, 100]],
    ['can be won by the one card that is shown', '???? 4c5c', 'p1 sm ??Jc; p2 sm 4c5c', [110, 90, 100]],
  ])('%s', (_, hands, shows, stacks) => {
    expect(outcome(`${dealt(`${hands} ????`)}; ${CHECKED_DOWN}; ${shows}`)).toEqual(stacks);
  });

  test('needs no board once all but one have mucked', () => {
    expect(outcome(`${DEAL}; p3 cbr 100; p1 f; p2 cc; p3 sm QsQh; p2 sm`)).toEqual([95, 0, 205]);
  });

  test('is refused if unknown cards hide the winner', () => {
    const refusal = /^WINNER_UNKNOWN .* among p1, p2\./;
    expect(outcome(`${dealt('???? KsKh ????')}; ${CHECKED_DOWN}`)).toMatch(refusal);
    expect(outcome(`${DEAL}; ${CHECKED_DOWN.replace('Jd', '??')}; p1 sm -; p2 sm -`)).toMatch(refusal);
  });

  test('is not needed for a winner to show', () => {
    expect(outcome(`${DEAL}; p3 f; p1 f; p2 sm KsKh`)).toEqual([95, 105, 100]);
  });
});

describe('stud', () => {
  const THIRD = dealt('AsAh9c KsKh2d QsQh2c');

  test('the lowest door card brings it in, or completes', () => {
    expect(outcome(`${THIRD}; p3 pb; p1 f; p2 f`, STUD)).toEqual([99, 99, 102]);
    expect(outcome(`${THIRD}; p3 cbr 10; p1 cbr 20; p2 f; p3 f`, STUD)).toEqual([112, 99, 89]);
  });

  test.each(['p2 pb', 'p2 cbr 10', 'p3 f', 'p3 cc'])('"%s" cannot stand in for the bring-in', (action) => {
    expect(outcome(`${THIRD}; ${action}`, STUD)).toMatch(/^WRONG_BRING_IN Action 4, .* make p3 post/);
  });

  test('where an up-card is unknown the record says who starts, within what the known ones allow', () => {
    const third = dealt('?????? KsKh9d QsQh5c');
    expect(outcome(`${third}; p1 pb; p2 f; p3 f`, STUD)).toEqual([102, 99, 99]);
    expect(outcome(`${third}; p2 pb`, STUD)).toMatch(/^WRONG_BRING_IN/);
    const fourth = `${third}; p3 pb; p1 cc; p2 cc; ${dealt('?? 9h 6c')}`;
    expect(outcome(`${fourth}; p1 cbr 10; p2 f; p3 f`, STUD)).toEqual([108, 96, 96]);
    expect(outcome(`${fourth}; p2 cbr 10; p3 f; p1 f`, STUD)).toEqual([96, 108, 96]);
    expect(outcome(`${fourth}; p3 cbr 10`, STUD)).toMatch(/^NOT_YOUR_TURN .* p2 is to act/);
  });
});

describe('Razz', () => {
  const RAZZ = { ...STUD, variant: 'FR' };

  test('the highest door card brings it in, and the ace is low', () => {
    const third = dealt('2s3hAs 4s5hKc 6s7hKd');
    expect(outcome(`${third}; p3 pb; p1 f; p2 f`, RAZZ)).toEqual([99, 99, 102]);
    expect(outcome(`${third}; p1 pb`, RAZZ)).toMatch(/^WRONG_BRING_IN .* make p3 post/);
  });

  test('four low up-cards make no hand', () => {
    const later = ['2c Qc', '3c Jc', '4c Tc', '?? 9c'].map(dealt).join('; ');
    const actions = `${dealt('????Ac 8d7dKc ????5d')}; p2 pb; p3 f; p1 cc; ${later}; p1 sm ????Ac2c3c4c??; p2 sm -`;
    expect(outcome(actions, { ...RAZZ, starting_stacks: [4, 100, 100] })).toEqual([0, 105, 99]);
  });
});

describe('a second board', () => {
  const ALL_IN = `${DEAL}; p3 f; p1 cc; p2 cc; d db 2c7d9h; p1 cbr 90; p2 cc; d db 3s; d db Jd`;

  test('takes half of a pot that is run twice', () => {
    expect(outcome(ALL_IN, { _second_board: '2c7d9hKd4s' })).toEqual([100, 100, 100]);
  });

  test('is dealt beside the first in a bomb pot, which starts on the flop', () => {
    const fields = { antes: [7, 7, 7], blinds_or_straddles: [0, 0, 0], _bomb_pot_boards: 2 };
    const actions = `${DEAL}; ${RUN_OUT.replace(/;|$/g, '; p1 cc; p2 cc; p3 cc$&')}`;
    expect(outcome(actions, { ...fields, _second_board: 'Qd4s8c5h2d' })).toEqual([104, 93, 103]);
    expect(outcome(actions, fields)).toMatch(/^WRONG_DEAL .*_second_board/);
  });

  test.each([
    ['2c7d9hKd', /^WRONG_DEAL .* as many cards/],
    ['2c7d8hKd4s', /^WRONG_DEAL .* that the boards share/],
    ['2c7d9hKdAs', /^DUPLICATE_CARD As/],
    ['2c7d9hJd4s', /^DUPLICATE_CARD .* Jd/],
    ['2c7d9hKd??', /^WINNER_UNKNOWN/],
    ['2c7d9hKd1s', /^INVALID_FIELD .*"1s"/],
  ])('is refused as %s', (board, refusal) => {
    expect(outcome(ALL_IN, { _second_board: board })).toMatch(refusal);
  });

  test('is refused in a hand that had no run-out', () => {
    expect(outcome(`${DEAL}; ${CHECKED_DOWN}`, { _second_board: 'Qd4s8c5h2d' })).toMatch(
      /^WRONG_DEAL .* no run-out/,
    );
  });
});

describe("another room's rules let", () => {
  const shortButton = { starting_stacks: [100, 30, 40] };

  test.each<[string, string, Fields, number[]]>([
    [
      'a raise go over an all-in that covers the rest',
      'p3 cbr 40; p1 cbr 80; p2 f',
      shortButton,
      [150, 20, 0],
    ],
    ['that raise be called for less', 'p3 cbr 40; p1 cbr 100; p2 cc', shortButton, [170, 0, 0]],
    [
      'the last player raise an all-in',
      'p3 cbr 40; p1 f; p2 cbr 90',
      { starting_stacks: [100, 100, 40] },
      [95, 145, 0],
    ],
    [
      'the big blind raise with nothing to call',
      'p3 cc; p1 f; p2 cbr 50',
      { starting_stacks: [100, 100, 10] },
      [95, 115, 0],
    ],
    [
      'a fixed-limit raise go unmatched',
      'p3 cbr 20; p1 f; p2 cbr 30',
      { ...LIMIT, starting_stacks: [100, 100, 20] },
      [95, 125, 0],
    ],
  ])('%s', (_, actions, fields, stacks) => {
    expect(outcome(`${DEAL}; ${actions}; ${RUN_OUT}`, fields)).toEqual(stacks);
  });

  test('a fixed-limit raise be for just what the deepest opponent has, and for no other odd size', () => {
    const fields = { ...LIMIT, starting_stacks: [100, 25, 100] };
    expect(outcome(`${DEAL}; p3 f; p1 cc; p2 cbr 20; p1 cbr 25; p2 cc; ${RUN_OUT}`, fields)).toEqual([
      125, 0, 100,
    ]);
    expect(outcome(`${DEAL}; p3 f; p1 cc; p2 cbr 20; p1 cbr 26`, fields)).toMatch(/^RAISE_TOO_SMALL/);
    expect(outcome(`${DEAL}; p3 cbr 20; p1 cbr 25`, fields)).toMatch(/^RAISE_TOO_SMALL/);
  });

  test("a straddle be raised by just the big blind, unless it is marked as Cardroom's", () => {
    const fields = { blinds_or_straddles: [5, 10, 20] };
    expect(outcome(`${DEAL}; p1 cbr 30; p2 f; p3 f`, fields)).toEqual([130, 90, 80]);
    expect(outcome(`${DEAL}; p1 cbr 30`, { ...fields, _straddler: 3 })).toMatch('least raise is to 40');
  });

  test('the only player with chips check or bet through the run-out', () => {
    const actions = 'p3 cbr 40; p1 cc; p2 f; d db 2c7d9h; p1 cc; d db 3s; p1 cbr 10; d db Jd; p1 cc';
    expect(outcome(`${DEAL}; ${actions}`, shortButton)).toEqual([150, 20, 0]);
  });

  test('no unmatched raise be of a size that is otherwise illegal', () => {
    expect(outcome(`${DEAL}; p3 cbr 40; p1 cbr 50`, shortButton)).toMatch(/^RAISE_TOO_SMALL .* 70/);
    expect(outcome(`${DEAL}; p3 cbr 40; p1 cbr 101`, shortButton)).toMatch(/^RAISE_TOO_LARGE/);
  });

  test.each<[string, string, Fields, number[]]>([
    [
      'the big blind',
      `${DEAL}; p3 cc; p1 cc; p2 f; d db 2c7d9h; p1 cbr 10; p3 f`,
      { starting_stacks: [100, 8, 100] },
      [118, 0, 90],
    ],
    ['the small blind', `${DEAL}; p3 f; p1 f`, { starting_stacks: [3, 100, 100] }, [0, 103, 100]],
    [
      'the big blind, heads-up',
      `${dealt('AsAh KsKh')}; p2 cc; p1 f`,
      { ...TWO, starting_stacks: [4, 100] },
      [0, 104],
    ],
    ['the ante', `${DEAL}; p3 f; p1 f`, { antes: [2, 2, 2], starting_stacks: [100, 100, 2] }, [93, 109, 0]],
    [
      'the bring-in',
      `${dealt('????9c ????8d ????2c')}; p3 pb; p1 cbr 10; p2 f; p3 f`,
      { ...STUD, starting_stacks: [100, 100, 3] },
      [104, 99, 0],
    ],
  ])('a player be folded who is all-in from %s', (_, actions, fields, stacks) => {
    expect(outcome(actions, fields)).toEqual(stacks);
  });

  test('no player be folded who chose to go all-in', () => {
    expect(outcome(`${DEAL}; p3 cbr 40; p1 cc; p3 f`, shortButton)).toMatch(/^NOT_YOUR_TURN Action 6/);
  });

  const fourth = (cards: string) => `${dealt('????9c ????8d ????2c')}; p3 pb; p1 cc; p2 cc; ${dealt(cards)}`;

  test.each([
    ['its holder', '9s 3d 4d', 'p1 cbr 20; p2 cbr 40; p3 f; p1 f', [76, 128, 96]],
    ['another player', '9s 3d 4d', 'p1 cc; p2 cbr 20; p3 f; p1 f', [96, 108, 96]],
    ['a raiser', '9s 3d 4d', 'p1 cbr 10; p2 cbr 30; p3 cbr 50; p1 f; p2 f', [86, 66, 148]],
    ['anyone, if an unknown card may make one', '?? 3d 4d', 'p1 cbr 20; p2 f; p3 f', [108, 96, 96]],
  ])("stud's open pair be bet double by %s", (_, cards, actions, stacks) => {
    expect(outcome(`${fourth(cards)}; ${actions}`, STUD)).toEqual(stacks);
  });

  test('no double bet be made without a pair or in hi-lo, nor be raised by a small one', () => {
    expect(outcome(`${fourth('Ks 3d 4d')}; p1 cbr 20`, STUD)).toMatch(/^BET_TOO_LARGE/);
    expect(outcome(`${fourth('9s 3d 4d')}; p1 cbr 20`, { ...STUD, variant: 'F7S/8' })).toMatch(
      /^BET_TOO_LARGE/,
    );
    expect(outcome(`${fourth('9s 3d 4d')}; p1 cbr 20; p2 cbr 30`, STUD)).toMatch(/^RAISE_TOO_SMALL/);
  });

  test("each half's odd chip go to one player, but only if the record says so", () => {
    const actions = `${dealt('Ac2cKsQs Ad2dKhQh ????????')}; p3 cc; p1 cc; p2 cc; d db 3s6h8c; p1 cc; p2 cc; p3 f; d db Tc; p1 cc; p2 cc; d db Td; p1 cc; p2 cc`;
    const fields = { ...LIMIT, variant: 'FO/8' };
    expect(outcome(actions, fields)).toEqual([105, 105, 90]);
    expect(outcome(actions, { ...fields, finishing_stacks: [106, 104, 90] })).toEqual([106, 104, 90]);
    expect(replay(actions, { ...fields, finishing_stacks: [104, 106, 90] })).toMatchObject({
      value: { finishingStacks: [105, 105, 90], differs: true },
    });
  });
});

test.each([
  [
    'PokerStars text',
    "\nPokerStars Hand #1:  Hold'em No Limit (5/10) - 2031/03/04 0:06:07 ET\nTable 'Oak' 6-max",
  ],
  ['PokerStars text', "PokerStars Home Game Hand #1: {Club}  Hold'em No Limit (5/10)"],
  ["Cardroom's JSON", '[{"formatVersion":1}]'],
])('%s is refused as export-only', (format, text) => {
  expect(replayPhh(text)).toMatchObject([
    { refusal: { code: 'EXPORT_ONLY_FORMAT', message: expect.stringMatching(`${format}.* export-only`) } },
  ]);
});

describe('a record may', () => {
  test('deal a card at a time', () => {
    const actions = `${dealt('As Ks Qs')}; ${dealt('Ah Kh Qh')}; ${CHECKED_DOWN.replace('2c7d', '2c; d db 7d')}`;
    expect(outcome(actions)).toEqual([110, 90, 100]);
  });

  test('give the big blind a turn with nothing to decide, or not', () => {
    const fields = { starting_stacks: [100, 100, 10] };
    expect(outcome(`${DEAL}; p3 cc; p1 f; ${RUN_OUT}`, fields)).toEqual([95, 115, 0]);
    expect(outcome(`${DEAL}; p3 cc; p1 f; p2 cc; ${RUN_OUT}`, fields)).toEqual([95, 115, 0]);
    expect(outcome(`${DEAL}; p3 cc; p1 f; p2 cc; p2 cc`, fields)).toMatch(/^OUT_OF_ORDER Action 7/);
  });

  test('fold a player out of turn, only if it lists that fold as a departure', () => {
    expect(outcome(`${DEAL}; p1 f; p3 f`, { _folds_by_leaving: [4] })).toEqual([95, 105, 100]);
    expect(outcome(`${DEAL}; p1 f; p3 f`)).toBe('NOT_YOUR_TURN Action 4, "p1 f": Out of turn: p3 is to act.');
  });

  test('list fillers, which are passed over, and a departure that is written as commentary', () => {
    const fields = { _folds_by_leaving: [4], _filler_actions: [6] };
    expect(outcome(`${DEAL}; # p1 f; p3 f; p1 f`, fields)).toEqual([95, 105, 100]);
  });

  test('stop early, only if it gives the stacks as they then stood', () => {
    const unfinished = 'HAND_UNFINISHED The actions stop before the hand is over: p1 is to act.';
    expect(outcome(`${DEAL}; p3 cbr 30`, { finishing_stacks: [95, 90, 70] })).toEqual([95, 90, 70]);
    expect(outcome(`${DEAL}; p3 cbr 30`, { finishing_stacks: [95, 90, 115] })).toBe(unfinished);
    expect(outcome(`${DEAL}; p3 cbr 30`)).toBe(unfinished);
  });
});

test.each<[string, Fields, RegExp]>([
  ['p3 cbr 19', {}, /^RAISE_TOO_SMALL Action 4, "p3 cbr 19": The least raise is to 20\.$/],
  ['p3 cbr 10', {}, /^RAISE_TOO_SMALL/],
  ['p3 cbr 101', {}, /^RAISE_TOO_LARGE .* more than the stack, which reaches 100/],
  ['p3 cbr 36', { variant: 'PT' }, /^RAISE_TOO_LARGE .* 35\. That is the pot limit/],
  ['p3 cbr 30', LIMIT, /^RAISE_TOO_LARGE .* 20\. The limit fixes its size/],
  ['p3 cbr 20; p1 cbr 30; p2 cbr 40; p3 cbr 50; p1 cbr 60', LIMIT, /^BETTING_CAPPED Action 8/],
  ['p3 cbr 20; p1 cbr 30', { ...LIMIT, _raise_cap: 1 }, /^BETTING_CAPPED Action 5/],
  [
    'p3 cbr 20; p1 cbr 25; p2 cc; p3 cbr 60',
    { starting_stacks: [25, 100, 100] },
    /^BETTING_NOT_REOPENED Action 7/,
  ],
  ['p3 pb', {}, /^WRONG_BRING_IN/],
  ['p3 sd Qs', {}, /^CANNOT_DRAW Action 4/],
  ['p3 sm QsQh', {}, /^NOT_YOUR_TURN Action 4/],
  ['p3 cc; d db 2c7d9h', {}, /^NOT_YOUR_TURN Action 5, .* p1 is to act/],
  ['p3 cc; p1 cc; p2 cc; p1 cc', {}, /^OUT_OF_ORDER .* the board is to be dealt 3 cards/],
  ['p3 cc; p1 cc; p2 cc; d db 2c7d9hTh', {}, /^WRONG_DEAL Action 7/],
  ['p3 cc; p1 cc; p2 cc; d dh p1 2c', {}, /^WRONG_DEAL Action 7/],
  ['p3 cc; p1 cc; p2 cc; d db 2c7dKh', {}, /^DUPLICATE_CARD .* Kh is out already/],
  ['p3 cc; p1 cc; p2 cc; d db 6c7d2c', { variant: 'NS' }, /^CARD_NOT_IN_DECK .* no 2c/],
  [`${CHECKED_DOWN}; p1 sm AsAd`, {}, /^WRONG_CARDS_SHOWN .* p1 was dealt AsAh/],
  [`${CHECKED_DOWN}; p1 cbr 10`, {}, /^OUT_OF_ORDER .* the betting is over/],
  ['p3 f; p1 f; p2 cc', {}, /^HAND_OVER Action 6/],
  ['p3 cbr 100; p3 f', { _folds_by_leaving: [5] }, /^CANNOT_FOLD Action 5/],
  ['p3 f', { variant: 'PO' }, /^OUT_OF_ORDER .* p1 is to be dealt 4 cards/],
  ['p3 f', { starting_stacks: [2 ** 52, 2 ** 52, 1] }, /^TOO_MANY_CHIPS/],
  ['p3 f', { ...STUD, antes: Array(9).fill(1), starting_stacks: Array(9).fill(9) }, /^TOO_MANY_PLAYERS/],
  ['p3 f', { variant: 'NX' }, /^UNSUPPORTED_VARIANT/],
])('"%s" with %j is refused', (actions, fields, refusal) => {
  expect(outcome(`${DEAL}; ${actions}`, fields)).toMatch(refusal);
});
