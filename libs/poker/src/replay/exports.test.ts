import { writePhh, writeStars } from '@cardroom/hand-history';
import { parse, stringify } from 'smol-toml';
import { dealt, deep } from '../testing/scenario.js';
import { TABLE_ID, TestTable } from '../testing/test-table.js';
import { recordOf } from '../view/hand-record.js';
import { replayPhh } from './index.js';

const lastRecord = (table: TestTable, viewer?: string) => recordOf(TABLE_ID, table.hands.at(-1)!, viewer);

/** Heads-up. Seat 2 draws two to a seven, and seat 1 stands pat on a nine. */
function drawn(gameType: 'DEUCE_SINGLE_DRAW' | 'DEUCE_TRIPLE_DRAW'): TestTable {
  const cards = '9c 8d 6h 4s 3c  7c Ks 5d Kd 4h  3d 2d';
  return dealt(deep(2), { gameType, cards }).play('call, check, draw Ks Kd, draw');
}

/** Heads-up and all-in on the flop. Seat 1's aces win the first board, and seat 2's kings the second. */
function runTwice(): TestTable {
  const table = new TestTable({ runItTwice: true }).seat(100, 100);
  for (const seat of [1, 2]) table.prefer(seat, { runItTwice: true });
  return table.deal('As Ah  Ks Kh  2c 7d 9h 3s Jd  Kd 4s').play('call, check, bet 80, call');
}

function straddled(straddle: 'button' | 'under_the_gun'): TestTable {
  const table = new TestTable({ straddle }).seat(...deep(4));
  for (const seat of [1, 4]) table.prefer(seat, { straddle: true });
  return table.deal().play('raise 100').foldAround();
}

function bombPot(boards: number): TestTable {
  const cards = 'As Ah  Ks Kh  2c 7d 9h 3s Jd  Kd 4s 8c 5h Qd';
  return dealt(deep(2), { bombPot: { everyHands: 1, ante: 50, boards }, cards }).callDown();
}

/** The lines of a hand's PokerStars text that follow the one which starts so. */
function starsAfter(start: string, table: TestTable, viewer?: string): string[] {
  const lines = writeStars(lastRecord(table, viewer)).trimEnd().split('\n');
  return lines.slice(lines.findIndex((line) => line.startsWith(start)) + 1);
}

/** The latest hand's fields. Throws unless it reaches its stacks both with Cardroom's own fields and without. */
function phhOf(table: TestTable) {
  const fields = parse(writePhh(lastRecord(table)));
  const standard = Object.fromEntries(Object.entries(fields).filter(([name]) => !name.startsWith('_')));
  for (const each of [fields, standard])
    expect(replayPhh(stringify(each))).toMatchObject([{ ok: true, value: { differs: false } }]);
  const moves = (fields.actions as string[]).filter((action) => !action.startsWith('d dh'));
  return { ...fields, moves, shows: moves.filter((move) => / sm /.test(move)) };
}

/** A second hand at 10/20, to which seat 5 has just come. It is `p3`, and first to act. */
function withNewcomer(stack: number, ante = 0): TestTable {
  const table = dealt(deep(4), { ante }).play('fold, fold, fold');
  table.sit(5, stack);
  return table.deal();
}

describe('PHH, for a reader that knows only its standard fields,', () => {
  test('shows an all-in hand once', () => {
    expect(phhOf(dealt([100, 100]).play('raise 100, call')).shows).toHaveLength(2);
  });

  test('shows an all-in stud hand again with its later cards', () => {
    const { shows } = phhOf(dealt([5, 5], { gameType: 'STUD_7_CARD', ante: 5 }));
    expect(shows.map((show) => show.split(' ')[2]!.length / 2)).toEqual([3, 3, 7, 7]);
  });

  test("has a newcomer's post in their first action", () => {
    expect(phhOf(withNewcomer(1000).play('check, fold, fold').callDown())).toMatchObject({
      blinds_or_straddles: [10, 20, 0, 0, 0],
      antes: [0, 0, 0, 0, 0],
    });
  });

  test('has a post that was given up as an ante, which is not trimmed', () => {
    expect(phhOf(withNewcomer(1000, 1).play('fold, fold, fold, fold'))).toMatchObject({
      blinds_or_straddles: [10, 20, 0, 0, 0],
      antes: [1, 1, 21, 1, 1],
      ante_trimming_status: false,
    });
  });

  test('has a post that was all-in as a call', () => {
    expect(phhOf(withNewcomer(15).callDown()).moves[0]).toBe('p3 cc # was not asked');
  });

  test("has a leaver's fold in their next turn", () => {
    const table = dealt(deep(3));
    table.ask('leave', 3);
    expect(phhOf(table.play('call, call').callDown()).moves.slice(0, 4)).toEqual([
      '# p2 f # left the hand',
      'p3 cc',
      'p1 cc',
      'p2 f # left earlier',
    ]);
  });

  test('plays on to the fold of one who raised and then left', () => {
    const table = dealt(deep(2)).play('raise 60');
    table.ask('leave', 1);
    expect(phhOf(table).moves.slice(2)).toEqual([
      'p1 cc # was not asked',
      'd db ?????? # never dealt',
      'p1 cc # was not asked',
      'p2 f # left earlier',
    ]);
  });

  test('has no show of a folded hand', () => {
    const table = dealt(deep(2)).play('fold');
    table.attempt({ $case: 'showCards', value: { playerId: 'p1', handNumber: 1 } });
    expect(phhOf(table).moves).toEqual(['p2 f', expect.stringMatching(/^# p2 shows \w{4}$/)]);
  });

  test('has all the discards before any replacement, and names neither for a spectator', () => {
    const fields = phhOf(drawn('DEUCE_SINGLE_DRAW').callDown());
    expect(fields).toMatchObject({ variant: 'N2L1D' });
    expect(fields.actions).toEqual([
      ...['d dh p1 ??????????', 'd dh p2 ??????????', 'p2 cc', 'p1 cc'],
      ...['p1 sd ????', 'p2 sd', 'd dh p1 ????', 'p1 cc', 'p2 cc', 'p1 sm 7c5d4h3d2d', 'p2 sm'],
    ]);
  });

  test('has one who left during a draw stand pat, and then fold', () => {
    const table = dealt(deep(3), { gameType: 'BADUGI' }).play('call, call, check');
    table.ask('leave', 2);
    expect(phhOf(table.callDown()).moves.slice(3, 8)).toEqual([
      '# p1 f # left the hand',
      'p1 sd # was not asked',
      'p2 sd',
      'p3 sd',
      'p1 f # left earlier',
    ]);
  });

  test.each([
    ['under_the_gun', [10, 20, 40, 0], 3],
    ['button', [10, 20, 0, 40], 4],
  ] as const)('has a straddle (%s) among the blinds', (straddle, blinds, player) => {
    expect(phhOf(straddled(straddle))).toMatchObject({ blinds_or_straddles: blinds, _straddler: player });
  });

  test('has a bomb pot as antes, and checks before the flop', () => {
    const fields = phhOf(bombPot(1));
    expect(fields).toMatchObject({ antes: [50, 50], blinds_or_straddles: [0, 0], _bomb_pot_boards: 1 });
    expect(fields.moves.slice(0, 3)).toEqual([
      'p1 cc # was not asked',
      'p2 cc # was not asked',
      'd db 2c7d9h',
    ]);
  });

  test('gives a big-blind ante as what the blind left for it', () => {
    const table = dealt([1000, 1000, 25], { bigBlindAnte: true }).callDown();
    expect(phhOf(table)).toMatchObject({ antes: [0, 5, 0] });
  });
});

describe('PokerStars text', () => {
  test('marks an all-in post, and numbers side pots', () => {
    const cards = 'As Ah  Ks Kh  Qs Qh  Js Jh  2c 7d 9h 3s 4d';
    const text = writeStars(lastRecord(dealt([100, 50, 15, 100], { cards }).play('raise 100, call, call')));
    expect(text).toMatch(/: posts big blind 15 and is all-in\n/);
    expect(text.match(/(?<=collected ).*/g)).toEqual([
      '100 from side pot-2',
      '105 from side pot-1',
      '60 from main pot',
    ]);
  });

  test("names a player's own discards, and only counts the others'", () => {
    const table = drawn('DEUCE_TRIPLE_DRAW').play('check, check, draw, draw, bet, fold');
    expect(
      starsAfter('Player 2: posts', table, 'p2').filter((line) => !/checks|calls|bet/.test(line)),
    ).toEqual([
      '*** DEALING HANDS ***',
      'Dealt to Player 2 [7c Ks 5d Kd 4h]',
      '*** FIRST DRAW ***',
      'Player 2: discards 2 cards [Ks Kd]',
      'Dealt to Player 2 [7c 5d 4h] [3d 2d]',
      'Player 1: stands pat',
      '*** SECOND DRAW ***',
      'Player 2: stands pat on [7c 5d 4h 3d 2d]',
      'Player 1: stands pat',
      'Player 1: folds',
      'Player 2 collected 40 from pot',
      '*** SUMMARY ***',
      'Total pot 40 | Rake 0',
      'Seat 1: Player 1 (button) folded after the 2nd Draw',
      'Seat 2: Player 2 (big blind) collected (40)',
    ]);
  });

  test('gives a lone draw no title, and a lowball hand its ranks', () => {
    expect(starsAfter('Player 2: checks', drawn('DEUCE_SINGLE_DRAW').callDown()).slice(0, 6)).toEqual([
      'Player 2: discards 2 cards',
      'Player 1: stands pat',
      'Player 2: checks',
      'Player 1: checks',
      '*** SHOW DOWN ***',
      'Player 2: shows [7c 5d 4h 3d 2d] (Lo: 7,5,4,3,2)',
    ]);
  });

  test('counts the cards of a Badugi hand that is short of four', () => {
    const table = dealt(deep(2), { gameType: 'BADUGI', cards: 'Ac 8d 3h 4s  2c 5d 7h 9h' }).callDown();
    expect(starsAfter('*** SHOW DOWN', table).slice(0, 2)).toEqual([
      'Player 2: shows [2c 5d 7h 9h] (3-card: 7,5,2)',
      'Player 1: shows [Ac 8d 3h 4s] (Badugi: 8,4,3,A)',
    ]);
  });

  test('measures a raise from the straddle', () => {
    expect(starsAfter('Player 3: posts', straddled('under_the_gun')).slice(0, 3)).toEqual([
      'Player 4: posts straddle 40',
      '*** HOLE CARDS ***',
      'Player 1: raises 60 to 100',
    ]);
  });

  test('gives a hand that was run twice two boards and two showdowns', () => {
    expect(starsAfter('Player 1: calls 80', runTwice())).toEqual([
      '*** FIRST TURN *** [2c 7d 9h] [3s]',
      '*** FIRST RIVER *** [2c 7d 9h 3s] [Jd]',
      '*** SECOND TURN *** [2c 7d 9h] [Kd]',
      '*** SECOND RIVER *** [2c 7d 9h Kd] [4s]',
      '*** FIRST SHOW DOWN ***',
      'Player 2: shows [Ks Kh] (Pair of kings)',
      'Player 1: shows [As Ah] (Pair of aces)',
      'Player 1 collected 100 from pot',
      '*** SECOND SHOW DOWN ***',
      'Player 2: shows [Ks Kh] (Three of a kind, kings)',
      'Player 1: shows [As Ah] (Pair of aces)',
      'Player 2 collected 100 from pot',
      '*** SUMMARY ***',
      'Total pot 200 | Rake 0',
      'Hand was run twice',
      'FIRST Board [2c 7d 9h 3s Jd]',
      'SECOND Board [2c 7d 9h Kd 4s]',
      'Seat 1: Player 1 (button) showed [As Ah] and won (100) with Pair of aces, and lost with Pair of aces',
      'Seat 2: Player 2 (big blind) showed [Ks Kh] and lost with Pair of kings, and won (100) with Three of a kind, kings',
    ]);
  });

  test("deals a bomb pot's two boards street by street", () => {
    expect(starsAfter('Seat 2', bombPot(2)).slice(0, 6)).toEqual([
      'Player 2: posts the ante 50',
      'Player 1: posts the ante 50',
      '*** HOLE CARDS ***',
      '*** FIRST FLOP *** [2c 7d 9h]',
      '*** SECOND FLOP *** [Kd 4s 8c]',
      'Player 2: checks',
    ]);
  });

  test('names the winner of an empty pot', () => {
    const table = dealt(deep(2), { gameType: 'SHORT_DECK', ante: 0 }).play('fold');
    expect(writeStars(lastRecord(table))).toMatch(/Seat 1: .* collected \(0\)/);
  });
});

test('a hi-lo hand that was logged as 6 and 4 is exported, and replays, as it was paid', () => {
  const cards = 'Ah 2c Kd Js  As 2d Kh Jc  3d 4s 8h Kc Qd';
  const table = dealt(deep(2), { gameType: 'OMAHA_HI_LO', smallBlind: 2, bigBlind: 5, cards }).callDown();
  const half = [
    { seat: 2, gross: 3, rake: 0 },
    { seat: 1, gross: 2, rake: 0 },
  ];
  const paid = {
    pots: [{ amount: 10, rake: 0, high: half, low: half, shownDown: true }],
    stacks: [
      { seat: 1, amount: 999 },
      { seat: 2, amount: 1001 },
    ],
  };
  const logged = table.hands[0]!.map(({ event }) => ({
    event: event?.$case === 'handSettled' ? { ...event, value: { ...event.value, ...paid } } : event,
  }));
  expect(replayPhh(writePhh(recordOf(TABLE_ID, logged, undefined)))).toMatchObject([
    { value: { finishingStacks: [1001, 999], differs: false } },
  ]);
});
