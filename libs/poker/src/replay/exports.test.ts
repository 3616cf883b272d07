import { writePhh, writeStars } from '@cardroom/hand-history';
import { parse, stringify } from 'smol-toml';
import { dealt, deep } from '../testing/scenario.js';
import { TABLE_ID, type TestTable } from '../testing/test-table.js';
import { recordOf } from '../view/hand-record.js';
import { replayPhh } from './index.js';

const lastRecord = (table: TestTable) => recordOf(TABLE_ID, table.hands.at(-1)!, undefined);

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
