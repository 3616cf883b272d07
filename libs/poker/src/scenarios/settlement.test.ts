import { awards, dealt, deep, offer, returned, type Scenario, shown } from '../testing/scenario.js';
import type { TestTable } from '../testing/test-table.js';

const RAGS = '2c 7d 9h 3s 4d';
const ROYAL = 'As Ks Qs Js Ts';
/** The first player has the best hand, the second the next best, and so on. */
const IN_ORDER = `As Ah  Ks Kh  Qs Qh  ${RAGS}`;

describe('pots', () => {
  test('the uncalled part comes back first', () => {
    const table = dealt(deep(3)).play('raise 300, fold, fold');
    expect([returned(table), awards(table), table.stacks]).toEqual([
      ['1=280'],
      ['50: 1=50'],
      [1030, 990, 980],
    ]);
  });

  test.each([
    ['As Ah  Ks Kh', [196, 4]],
    ['Ks Kh  As Ah', [0, 200]],
  ])('an all-in of 98 against 102, with %s', (hands, stacks) => {
    const table = dealt([98, 102], { cards: `${hands} ${RAGS}` }).play('call, raise 102, call');
    expect(table.stacks).toEqual(stacks);
  });

  test('a short all-in wins the main pot, and the next best hand the side pot', () => {
    const table = dealt([100, 300, 300], { cards: IN_ORDER }).play('raise 100, raise 300, call');
    expect(awards(table)).toEqual(['300: 1=300', '400: 2=400']);
  });

  test("no pot ends at a folded player's level", () => {
    const cards = `2c 3c  2d 3d  2h 3h  4c 5c  4d 5d  ${ROYAL}`;
    const table = dealt(Array(5).fill(10_000), { smallBlind: 100, bigBlind: 200, cards });
    expect(awards(table.play('raise 10000, call, call, fold, fold'))).toEqual([
      '30300: 4=10100 5=10100 1=10100',
    ]);
  });

  test('the last player in a side pot takes it unasked', () => {
    const cards = `As Ah  Js Jh  Qs Qh  Ks Kh  ${RAGS}`;
    const table = dealt([50, 1000, 1000, 50], { cards }).play('raise 50, call, raise 125, call, fold');
    expect([offer(table), awards(table)]).toEqual(['nobody', ['200: 1=200', '150: 3=150']]);
  });

  test('odd chips go one each, clockwise from the button', () => {
    const cards = `2c 3c  2d 3d  2h 3h  4c 5c  ${ROYAL}`;
    const table = dealt(deep(4), { smallBlind: 2, cards }).play('call, call, fold').callDown();
    expect(awards(table)).toEqual(['62: 3=21 4=21 1=20']);
  });

  test.each([
    ['Ah', 'As', '3=9 2=8'],
    ['As', 'Ah', '2=9 3=8'],
  ])('the odd chip in stud goes by the suit of the highest card: %s against %s', (second, third, split) => {
    const cards = `7c 7d 8h  ${second} Kc Qd  ${third} Kd 2c  Jc Qc  9d Jd  3h 9c  4h 3s`;
    const table = dealt(deep(3), { gameType: 'STUD_7_CARD', ante: 1, bringIn: 7, cards });
    expect(awards(table.play('fold').callDown())).toEqual([`17: ${split}`]);
  });
});

describe('hi-lo', () => {
  const gameType = 'OMAHA_HI_LO';
  const HIGH_AND_LOW = 'Ah 2c Kd Ks';
  const LOW_ONLY = 'As 2d 9c Jh';
  const BOARD = '3d 4s 8h Kc Qd';

  test('a tied low is quartered', () => {
    const cards = `${HIGH_AND_LOW} ${LOW_ONLY} ${BOARD}`;
    const table = dealt(deep(2), { gameType, bigBlind: 50, cards }).callDown();
    expect(awards(table)).toEqual(['100: high 1=50, low 2=25 1=25']);
    expect(table.stacks).toEqual([1025, 975]);
  });

  test('the high half gets the odd chip', () => {
    const cards = `${HIGH_AND_LOW} Tc Td Th Ts ${LOW_ONLY} ${BOARD}`;
    const table = dealt(deep(3), { gameType, smallBlind: 1, bigBlind: 50, cards })
      .play('call, fold')
      .callDown();
    expect(table.view.result?.winners.map(({ seat, amount }) => [seat, amount])).toEqual([
      [1, 76],
      [3, 25],
    ]);
  });

  describe('players who tie for both halves', () => {
    const TWINS = 'Ah 2c Kd Js  As 2d Kh Jc';
    const won = ({ view }: TestTable) =>
      view.result!.winners.toSorted((a, b) => a.seat - b.seat).map(({ amount }) => amount);

    test('share the pot evenly', () => {
      const table = dealt(deep(2), { gameType, smallBlind: 2, bigBlind: 5, cards: `${TWINS} ${BOARD}` });
      expect(awards(table.callDown())).toEqual(['10: high 2=3 1=2, low 2=2 1=3']);
    });

    test('share their part evenly when a third ties for low alone', () => {
      const cards = `${TWINS}  Ad 2h 9c 9d  Tc Td Th Ts  ${BOARD}`;
      const table = dealt(deep(4), { gameType, smallBlind: 2, bigBlind: 6, ante: 1, cards });
      // Each half of 22 has an odd chip, and the low has two.
      expect(won(table.play('fold').callDown())).toEqual([9, 9, 4]);
    });

    test('share a side pot evenly too', () => {
      const cards = `${TWINS}  Tc Td Th Ts  ${BOARD}`;
      const table = dealt([1000, 1000, 2], { gameType, smallBlind: 2, bigBlind: 5, cards }).callDown();
      expect(awards(table)).toEqual(['6: high 2=2 1=1, low 2=1 1=2', '6: high 2=2 1=1, low 2=1 1=2']);
    });

    test('give a stud odd chip to the highest card, and no more than that', () => {
      const cards = 'Ah 2c 3d  As 2d 3h  9c 9d Th  4c 4d  6h 6s  Kc Kd  7c 7d';
      const table = dealt(deep(3), { gameType: 'STUD_HI_LO', ante: 1, bringIn: 6, cards }).play('call, fold');
      expect(won(table.callDown())).toEqual([7, 8]);
    });

    test.each([0, 5, 10])('differ by at most a chip, in any pot and after a rake of %d%%', (rakePercent) => {
      const cards = `${TWINS}  Ad 2h Ks Jd  Ac 2s 9c 9d  ${BOARD}`;
      for (let bigBlind = 2; bigBlind < 30; bigBlind++) {
        const table = dealt(deep(4), { gameType, smallBlind: 1, bigBlind, rakePercent, cards }).callDown();
        const { winners, pots } = table.view.result!;
        for (const part of ['gross', 'amount'] as const) {
          const tied = winners.filter(({ seat }) => seat < 4).map((winner) => winner[part]);
          expect(Math.max(...tied) - Math.min(...tied)).toBeLessThanOrEqual(1);
        }
        expect(won(table).reduce((sum, amount) => sum + amount)).toBe(4 * bigBlind - pots[0]!.rake);
        const shares = table.state.hand!.result!.pots.flatMap(({ high, low }) => [...high, ...low]);
        expect(shares.filter(({ gross, rake }) => rake < 0 || rake > gross)).toEqual([]);
      }
    });
  });

  test('with no low, high takes it all', () => {
    const table = dealt(deep(2), { gameType, cards: 'Ah 2c Kd Qs  9c 9d Ts Th  2d 5s 8h Kc Jd' }).callDown();
    expect([awards(table), table.view.result?.pots[0]?.hiLo]).toEqual([['40: 1=40'], 'no_low']);
  });

  test('a third low card in the hand makes up for a paired one', () => {
    const table = dealt(deep(2), { gameType, cards: 'Ah 2c 3d Qs  9c 9d Ts Th  2d 5s 8h Kc Jd' }).callDown();
    expect(shown(table)).toEqual(['2: Pair of tens', '1: Pair of twos; 8-5-3-2-A']);
    expect(awards(table)).toEqual(['40: high 2=20, low 1=20']);
  });

  test("each pot's low is judged among its own players", () => {
    const cards = `${LOW_ONLY}  Kd Ks Tc Td  Qs Qh Th Ts  ${BOARD}`;
    const table = dealt([20, 1000, 1000], { gameType, cards }).play('call, raise 60').callDown();
    expect(awards(table)).toEqual(['60: high 2=30, low 1=30', '80: 2=80']);
  });
});

describe('the best five cards decide', () => {
  test.each<[string, Scenario, string[]]>([
    ['6c 7c  Ah 2s  Kh Kc  3c 4d 5h 9s Kd', {}, ['60: 1=60', '40: 2=40']],
    ['Th 3c  Td 9h  2d 7d  Qh Qc As Tc 5h', {}, ['60: 2=30 1=30', '40: 2=40']],
    ['7c 5s  Kh 6s  2d 3h  4d 8s 4h 7d 8c', {}, ['60: 1=60', '40: 2=40']],
    [
      'Ah Kc Qd Js  3d Tc Jc Qc  3h 4h 7s 7d  2h 5h 8h 9h 3c',
      { gameType: 'OMAHA' },
      ['60: 3=60', '40: 3=40'],
    ],
    ['6h Td  As 6d  Kh Ks  7c 8h 9s Kd Qc', { gameType: 'SHORT_DECK', ante: 0 }, ['60: 1=60', '40: 2=40']],
    ['9c 9d  Ah 6h  Kc Qd  9h 7h 7c Jh Ts', { gameType: 'SHORT_DECK', ante: 0 }, ['60: 2=60', '40: 2=40']],
  ])('%s', (cards, options, expected) => {
    expect(awards(dealt([20, 40, 40], { ...options, cards }).play('call, raise 40, call'))).toEqual(expected);
  });

  test('and are given with their name', () => {
    const table = dealt(deep(2), { cards: '7c 5s  Kh 6s  4d 8s 4h 7d 8c' }).callDown();
    expect(table.view.shown.at(-1)?.high).toEqual({
      name: 'Two pair, eights and sevens',
      cards: ['8s', '8c', '7d', '7c', '5s'],
    });
  });
});

describe('rake', () => {
  const rakeOf = ({ view }: TestTable) => view.result?.rake;

  test('is rounded down, and spares what was not called', () => {
    const table = dealt(deep(2), { rakePercent: 5 }).play('raise 59, call, bet 500, fold');
    expect(table.view.result?.winners).toMatchObject([{ seat: 2, gross: 118, rake: 5, amount: 113 }]);
    expect(table.stacks).toEqual([941, 1054]);
  });

  test.each([
    [0, 100],
    [30, 30],
  ])('with a cap of %i is %i', (rakeCap, rake) => {
    expect(rakeOf(dealt(deep(2), { rakePercent: 5, rakeCap }).play('raise 1000, call'))).toBe(rake);
  });

  test('is exact for a fraction of a percent', () => {
    expect(rakeOf(dealt([5000, 5000], { rakePercent: 0.29 }).play('raise 5000, call'))).toBe(29);
  });

  test('is taken once from the total, and shared over the pots in proportion', () => {
    const table = dealt([110, 305, 305], { rakePercent: 5, cards: IN_ORDER }).play(
      'raise 110, raise 305, call',
    );
    // Pot by pot, 16 and 19 would come to 35.
    expect([rakeOf(table), awards(table)]).toEqual([36, ['330: 1=313', '390: 2=371']]);
  });

  test.each([
    ['TEXAS_HOLDEM', 'raise 100, fold', 4],
    ['STUD_7_CARD', 'bet 20, fold', 2],
  ] as const)('is taken on the first street of %s only without no flop, no drop', (gameType, moves, rake) => {
    const rakes = [undefined, false].map((noFlopNoDrop) =>
      rakeOf(dealt(deep(2), { gameType, rakePercent: 10, noFlopNoDrop }).play(moves)),
    );
    expect(rakes).toEqual([0, rake]);
  });

  test('is taken from fourth street on', () => {
    expect(rakeOf(dealt(deep(2), { gameType: 'STUD_7_CARD', rakePercent: 10 }).play('call, fold'))).toBe(2);
  });
});

describe('showing', () => {
  const everythingTold = (table: TestTable) =>
    JSON.stringify(table.messages.filter(({ to }) => to === undefined));

  test('when no more betting is possible, comes before the run-out', () => {
    const table = dealt([100, 1000]).play('raise 100, call');
    const order = table.messages.flatMap(({ message }) =>
      message.type === 'showdown'
        ? `${message.revealTiming} ${message.hands.length}`
        : message.type === 'community_cards'
          ? message.street
          : [],
    );
    expect(order).toEqual(['all_in_before_runout 2', 'flop', 'turn', 'river', 'showdown 2']);
  });

  test("starts with the last street's last aggressor, and a beaten hand is mucked for good", () => {
    const table = dealt(deep(3), { cards: IN_ORDER }).callDown('river').play('bet 20, raise 40, call, call');
    expect(table.told('showdown')).toMatchObject([{ hands: [{ seat: 3 }, { seat: 1 }], mucked: [2] }]);
    expect(everythingTold(table)).toContain('"Qs"');
    expect(everythingTold(table)).not.toMatch(/"Ks"|"Kh"/);
  });

  test('starts with the first actor if the last street was checked', () => {
    const table = dealt(deep(3), { cards: IN_ORDER }).callDown('turn').play('check, bet 20').callDown();
    expect(table.told('showdown')).toMatchObject([{ hands: [{ seat: 2 }, { seat: 1 }], mucked: [3] }]);
  });

  test('a beaten hand is shown if its owner chooses, before the showdown or after it', () => {
    const show = { $case: 'showCards', value: { playerId: 'p3', handNumber: 1 } } as const;
    const early = dealt(deep(3), { cards: IN_ORDER });
    early.send(show);
    expect(everythingTold(early)).not.toContain('"Qs"');
    expect(shown(early.callDown())).toEqual(['2: Pair of kings', '3: Pair of queens', '1: Pair of aces']);
    const late = dealt(deep(3), { cards: IN_ORDER }).callDown();
    late.send(show);
    expect(late.told('cards_shown')).toMatchObject([{ seat: 3, cards: ['Qs', 'Qh'] }]);
  });

  test('a last player standing wins unseen, with no more cards dealt', () => {
    const { view } = dealt(deep(2)).play('call, check, bet 20, fold');
    expect([view.street, view.board.length, view.shown]).toEqual(['complete', 3, []]);
  });
});
