import type { NewTable } from '@cardroom/contracts/api';
import { openingOf, settingsChangeOf } from '@cardroom/contracts/table';
import { awards, deep, offer, positions } from '../testing/scenario.js';
import { ADMIN, type Command, HOST, TestTable } from '../testing/test-table.js';

function willing(stacks: number[], options: Partial<NewTable>): TestTable {
  const table = new TestTable({ smallBlind: 5, bigBlind: 10, ...options }).seat(...stacks);
  stacks.forEach((_, at) => table.prefer(at + 1, { straddle: true, runItTwice: true }));
  return table;
}

const changing = (change: Parameters<typeof settingsChangeOf>[0]): Command => ({
  $case: 'changeSettings',
  value: { by: ADMIN, change: settingsChangeOf(change) },
});

describe('a straddle', () => {
  test('under the gun is the big blind of its street, and has the option', () => {
    const table = willing(deep(4), { straddle: 'under_the_gun' }).deal();
    expect([table.posted.at(-1), offer(table)]).toEqual(['4 straddle 20', '1: fold, call 20, raise 40-1000']);
    expect(offer(table.play('call, call, call'))).toBe('4: fold, check, raise 40-1000');
    expect(offer(table.play('check'))).toBe('2: fold, check, bet 10-980');
  });

  test('on the button starts the action with the small blind', () => {
    const table = willing(deep(4), { straddle: 'button' }).deal();
    expect([table.posted.at(-1), offer(table)]).toEqual(['1 straddle 20', '2: fold, call 15, raise 40-1000']);
  });

  test('makes the pot raise 75 at 5/10', () => {
    expect(willing(deep(4), { gameType: 'OMAHA', straddle: 'under_the_gun' }).deal().wager?.max).toBe(75);
  });

  test.each<[string, () => TestTable]>([
    ['the table has none', () => willing(deep(4), {})],
    ['it is heads-up', () => willing(deep(2), { straddle: 'button' })],
    ['it would take every chip', () => willing([20, 100, 100], { straddle: 'button' })],
    ['the ante leaves just that much', () => willing([21, 100, 100], { straddle: 'button', ante: 1 })],
    [
      'the player took it back',
      () => willing(deep(3), { straddle: 'button' }).prefer(1, { straddle: false }),
    ],
    [
      'a mix is at a fixed-limit game',
      () => willing(deep(3), { gameType: 'MIXED_GAME', preset: 'EIGHT_GAME', straddle: 'button' }),
    ],
  ])('is not posted when %s', (_, table) => {
    expect(table().deal().posted.join()).not.toContain('straddle');
  });
});

describe('running it twice', () => {
  const cards = 'Ac Ad  Kc Kd  2h 7s 9d  3c 4h  Kh 5s';

  test('deals the rest twice, takes the rake once and gives the first board the odd chip', () => {
    const table = willing([1000, 1000], { runItTwice: true, rakePercent: 1, rakeCap: 3 }).deal(cards);
    table.play('call, check, bet 990, call');
    expect(table.told('hand_result')[0]).toMatchObject({
      boards: ['2h 7s 9d 3c 4h'.split(' '), '2h 7s 9d Kh 5s'.split(' ')],
      pots: [{ board: 1 }, { board: 2 }],
      rake: 3,
    });
    expect(awards(table)).toEqual(['1000: 1=999', '1000: 2=998']);
    expect(table.view.shown[0]).toMatchObject({
      high: { name: 'Pair of kings' },
      second: { high: { name: 'Three of a kind, kings' } },
    });
  });

  test('splits each half of a hi-lo pot as any pot is', () => {
    const hands = 'Ac 2d Js Jh  Kc Kd Qs Qh  9c 9d 8c 8d';
    const table = willing([51, 51, 100], { gameType: 'OMAHA_HI_LO', runItTwice: true, limit: 'NO_LIMIT' });
    table.deal(`${hands}  3h 4s 7h Td Ks  Jd Tc 3s 3d 4c`).play('raise 51, call, call');
    expect(awards(table)).toEqual(['77: high 2=39, low 1=38', '76: 1=76']);
  });

  test('needs every live player’s wish, and no folded one’s', () => {
    const boardsWithout = (seat: number) =>
      willing(deep(3), { runItTwice: true })
        .prefer(seat, { runItTwice: false })
        .deal()
        .play('fold, raise 1000, call').view.boards;
    expect([boardsWithout(1)?.length, boardsWithout(2)]).toEqual([2, undefined]);
  });

  test('leaves three times the usual pause, for the run-out to be watched', () => {
    const table = willing([500, 1000, 1000], { runItTwice: true }).deal().play('raise 500, call, fold');
    expect(table.state.dealAtMs! - table.nowMs).toBe(12_000);
  });

  test('has no second board when the betting ends on the river', () => {
    const table = willing(deep(2), { runItTwice: true }).deal().callDown('river').play('bet 990, call');
    expect(table.view.result).not.toHaveProperty('boards');
  });
});

describe('the pause after a hand with one board', () => {
  const pauseAfter = (table: TestTable) => table.state.dealAtMs! - table.nowMs;

  test.each([
    ['wins', 'Ac Ad  Kc Kd  Qc Qd'],
    ['loses', 'Kc Kd  Ac Ad  Qc Qd'],
  ])('is doubled when a player is all in and %s', (_, hands) => {
    const table = willing([500, 1000, 1000], { rakePercent: 5 }).deal(`${hands}  2h 7s 9h 3s 4d`);
    expect(pauseAfter(table.play('raise 500, call, fold'))).toBe(8000);
  });

  test('is the usual one after any other showdown, and after an all-in that nobody calls', () => {
    expect(pauseAfter(willing(deep(2), {}).deal().callDown('river').play('check, check'))).toBe(4000);
    expect(pauseAfter(willing(deep(2), {}).deal().play('raise 1000, fold'))).toBe(4000);
  });
});

describe('a bomb pot', () => {
  const calling = (isCalled: boolean, by = ADMIN): Command => ({
    $case: 'callBombPot',
    value: { by, isCalled },
  });

  test('comes every so many hands, starts on the flop, and leaves the blinds where they were', () => {
    const table = willing(deep(3), { bombPot: { everyHands: 2, ante: 25 } });
    expect(positions(table.deal().foldAround())).toBe('button 1, small 2, big 3');
    table.deal();
    expect(table.posted).toEqual(['2 ante 25', '3 ante 25', '1 ante 25']);
    expect([table.view.street, table.view.bombPot, offer(table)]).toEqual([
      'flop',
      { ante: 25, boards: 1 },
      '2: fold, check, bet 10-970',
    ]);
    expect(positions(table.foldAround().deal())).toBe('button 2, small 3, big 1');
    expect(table.view.bombPot).toBeUndefined();
  });

  test('with two boards shares each pot, a short ante’s too, and shows a hand that wins only the second', () => {
    const table = willing([1000, 1000, 10], { bombPot: { everyHands: 1, ante: 25, boards: 2 } });
    table.deal('Kc Kd  Ac Ad  3c 3d  2h 7s 9d Jc 4h  Kh 5s 8c Td 2s');
    expect(table.view.boards).toEqual([
      ['2h', '7s', '9d'],
      ['Kh', '5s', '8c'],
    ]);
    expect(awards(table.callDown())).toEqual(['15: 2=15', '15: 1=15', '15: 2=15', '15: 1=15']);
  });

  test('with two boards mucks only a hand that is beaten on both', () => {
    const table = willing(deep(3), { bombPot: { everyHands: 1, ante: 25, boards: 2 } });
    table.deal('Kc Kd  Ac Ad  3c 3d  2h 7s 9d Jc 4h  Kh 5s 8c Td 2s').callDown();
    expect(table.view.shown.map(({ seat }) => seat)).toEqual([2, 1]);
  });

  test('is called by the host, who can take the call back, and is dealt once', () => {
    const table = willing(deep(3), { isPrivate: true, bombPot: { ante: 25 } });
    expect(table.refusalOf(calling(true, { playerId: 'p1', isAdmin: false }))?.code).toBe('FORBIDDEN');
    const isBombAfter = (...commands: Command[]) => {
      for (const command of commands) table.send(command);
      return table.deal().foldAround().view.bombPot !== undefined;
    };
    expect([
      isBombAfter(calling(true, HOST)),
      isBombAfter(),
      isBombAfter(calling(true), calling(false)),
    ]).toEqual([true, false, false]);
    expect(isBombAfter(calling(true), changing({ bombPot: null }), changing({ bombPot: { ante: 5 } }))).toBe(
      false,
    );
    table.send(changing({ bombPot: null }));
    expect(table.refusalOf(calling(true))?.code).toBe('OPTION_OFF');
  });

  test('on every hand passes the button on, and deals in one who would wait for the big blind', () => {
    const table = willing(deep(2), { bombPot: { everyHands: 1, ante: 5 } }).sit(3, 1000, true);
    expect([1, 2, 3, 4].map(() => table.deal().foldAround().view.button)).toEqual([1, 2, 3, 1]);
  });

  test('that is voided is dealt again', () => {
    const table = willing(deep(3), { bombPot: { everyHands: 2, ante: 5 } })
      .deal()
      .foldAround()
      .deal();
    table.send({ $case: 'voidHand', value: { by: ADMIN, reason: 'Misdeal' } });
    expect(table.deal().view.bombPot).toBeDefined();
  });

  test('does not pay a newcomer’s blind', () => {
    const table = willing(deep(4), { bombPot: { everyHands: 2, ante: 25 } })
      .deal()
      .foldAround()
      .sit(6, 1000);
    expect(table.deal().foldAround().posted).toContain('6 ante 25');
    expect(table.deal().posted).toContain('6 post 10');
  });

  test('in a mix waits for a board game', () => {
    const variants = ['RAZZ' as const, 'OMAHA' as const];
    const table = willing(deep(3), {
      gameType: 'MIXED_GAME',
      variants,
      handsPerVariant: 1,
      bombPot: { everyHands: 1, ante: 5 },
    });
    expect([1, 2].map(() => table.deal().foldAround().view.bombPot?.ante)).toEqual([undefined, 5]);
  });
});

test.each<[string, Partial<NewTable>]>([
  ['straddle', { gameType: 'SHORT_DECK', straddle: 'button' }],
  ['straddle', { limit: 'FIXED_LIMIT', straddle: 'button' }],
  ['runItTwice', { gameType: 'RAZZ', runItTwice: true }],
  ['bombPot', { gameType: 'BADUGI', bombPot: { ante: 1 } }],
  ['bombPot.boards', { bombPot: { ante: 1, boards: 3 } }],
  ['dealersChoice', { dealersChoice: true }],
  ['preset', { gameType: 'MIXED_GAME', preset: 'HORSE', variants: ['RAZZ'] }],
  ['limits', { gameType: 'MIXED_GAME', variants: ['RAZZ'], limits: [null, null] }],
  ['maxPlayers', { gameType: 'MIXED_GAME', preset: 'EIGHT_GAME', maxPlayers: 7 }],
])('a table is refused for its %s with %j', (field, options) => {
  const body: NewTable = { name: 'Test', gameType: 'TEXAS_HOLDEM', smallBlind: 1, bigBlind: 2, ...options };
  const refusal = new TestTable(null).refusalOf({ $case: 'open', value: openingOf(body, 'host') });
  expect(refusal).toMatchObject({ code: 'INVALID_SETTINGS', field });
});

describe('buy-ins', () => {
  const buyInsAfter = (change: Parameters<typeof changing>[0]) => {
    const table = new TestTable({ smallBlind: 1, bigBlind: 2, minBuyIn: 100, maxBuyIn: 200 });
    const outcome = table.attempt(changing(change));
    return Array.isArray(outcome)
      ? [table.view.settings.minBuyIn, table.view.settings.maxBuyIn]
      : outcome.field;
  };

  test('rise with stakes that would outgrow them, and otherwise stay', () => {
    expect(buyInsAfter({ smallBlind: 500, bigBlind: 1000 })).toEqual([50_000, 100_000]);
    expect(buyInsAfter({ bigBlind: 1000, maxBuyIn: 5000 })).toEqual([5000, 5000]);
    expect(buyInsAfter({ bigBlind: 4 })).toEqual([100, 200]);
  });

  test('cannot be capped below one big blind, and the cap can be lifted', () => {
    expect(buyInsAfter({ bigBlind: 1000, minBuyIn: 100, maxBuyIn: 200 })).toBe('maxBuyIn');
    expect(buyInsAfter({ maxBuyIn: null })).toEqual([100, null]);
  });
});
