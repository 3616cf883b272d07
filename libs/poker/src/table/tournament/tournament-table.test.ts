import { GameType, PublicEvent, TableView } from '@cardroom/contracts/api';
import { arrival, DirectedTable } from '../../testing/directed-table.js';
import { ADMIN, type Command, joining, TABLE_ID, TestTable } from '../../testing/test-table.js';
import { feedOf } from '../../view/feed.js';
import { recordOf } from '../../view/hand-record.js';
import { chipsAtTable } from '../conservation.js';

function tableOf(...stacks: number[]): DirectedTable {
  return new DirectedTable().bring(...stacks.map((stack, index) => arrival(index + 1, stack)));
}

function allIn(table: DirectedTable): void {
  while (table.isPlaying) table.play(table.wager ? `${table.wager.action} ${table.wager.max}` : 'call');
}

describe('directions', () => {
  test.each(GameType.options)('open a table of %s, which deals once its report is heard', (gameType) => {
    const table = new DirectedTable({ gameType, seatCount: 6 }).direct({
      arrivals: [arrival(2), arrival(5), arrival(6)],
    });
    expect(table.view.settings).toMatchObject({ gameType, tournamentId: 'main-event', buttonRule: 'dead' });
    expect(table.state.dealAtMs).toBeNull();
    expect(table.hear()).toMatchObject([{ number: 1, arrived: ['p2-to-2', 'p5-to-5', 'p6-to-6'] }]);
    table.deal().callDown();
    expect(table.view.result?.rake).toBe(0);
    expect(table.hear()).toEqual([]);
    expect(chipsAtTable(table.state)).toBe(0);
  });

  test('that come again, or late, change nothing', () => {
    const table = new DirectedTable();
    const first = table.revised({ arrivals: [arrival(1)] });
    table.bring(arrival(1)).direct({ releases: [{ moveId: 'away', playerId: 'p1' }] });
    expect(table.send(first)).toEqual([]);
    expect(table.view.seats).toEqual([]);
  });

  test('that still list an arrival do not seat a busted player again', () => {
    const table = new DirectedTable().direct({ arrivals: [arrival(1), arrival(2)] });
    table.hear();
    allIn(table.deal('As Ah 7c 2d Ks Qh 9d 4c 3s'));
    table.direct({ paused: true });
    expect(table.stacks).toEqual([2000]);
  });

  test.each([
    ['INVALID_DIRECTIONS', { tournamentId: 'another' }],
    ['INVALID_DIRECTIONS', { arrivals: [arrival(9)] }],
    ['INVALID_DIRECTIONS', { arrivals: [arrival(3, 0)] }],
    ['INVALID_DIRECTIONS', { arrivals: [arrival(3, Number.MAX_SAFE_INTEGER)] }],
    ['INVALID_DIRECTIONS', { arrivals: [arrival(3), { ...arrival(4), moveId: 'p3-to-3' }] }],
    ['INVALID_DIRECTIONS', { blinds: undefined }],
    ['INVALID_SETTINGS', { blinds: { smallBlind: 0, bigBlind: 0, bigBlindAnte: false } }],
    ['INVALID_SETTINGS', { setup: { name: 'Stud', gameType: 'STUD_7_CARD', variants: [], seatCount: 9 } }],
  ])('are refused with %s for %j', (code, change) => {
    const table = tableOf(1000, 1000);
    expect(table.refusalOf(table.revised(change))?.code).toBe(code);
  });

  test('cannot take over a cash table', () => {
    expect(new TestTable().refusalOf(new DirectedTable().revised({}))?.code).toBe('INVALID_DIRECTIONS');
  });

  test('raise the blinds from the next hand', () => {
    const table = tableOf(1000, 1000, 1000).deal();
    table.direct({ blinds: { smallBlind: 25, bigBlind: 50, ante: 50, bigBlindAnte: true } });
    expect(table.wager?.min).toBe(40);
    table.foldAround().deal();
    expect(table.posted.map((bet) => bet.slice(2))).toEqual(['small_blind 25', 'big_blind 50', 'ante 50']);
  });

  test("give each hand's history the buy-in, the fee and the level that it was dealt at", () => {
    const table = new DirectedTable({ buyIn: 100, fee: 9 }).bring(arrival(1), arrival(2)).deal();
    table.direct({ blinds: { ...table.directions.blinds!, level: 2 } });
    table.foldAround().deal().foldAround();
    expect(table.hands.map((events) => recordOf(TABLE_ID, events, 'p1').tournament)).toEqual(
      [1, 2].map((level) => ({ id: 'main-event', buyIn: 100, fee: 9, level })),
    );
  });

  test('pause the table after its hand, and start it again', () => {
    const table = tableOf(1000, 1000).deal().direct({ paused: true }).callDown();
    expect([table.view.status, table.state.dealAtMs]).toEqual(['paused', null]);
    expect(table.direct({ paused: false }).deal().view.handNumber).toBe(2);
  });

  test('close the table after its hand, and nobody is paid', () => {
    const table = tableOf(1000, 1000).deal().direct({ close: true });
    expect(table.view.status).toBe('open');
    table.foldAround();
    expect(table.view.status).toBe('closed');
    expect(table.told('player_left')).toMatchObject(
      Array(2).fill({ reason: 'table_closed', cashOut: 0, transferId: null }),
    );
    expect(table.refusalOf(table.revised({ arrivals: [arrival(3)] }))?.code).toBe('TABLE_CLOSED');
    expect(table.send(table.revised({ close: false }))).toEqual([]);
  });
});

test.each<Command>([
  joining(3, 1000),
  { $case: 'rebuy', value: { playerId: 'p1', amount: 100 } },
  { $case: 'leave', value: { playerId: 'p1' } },
  { $case: 'pause', value: ADMIN },
  { $case: 'resume', value: ADMIN },
  { $case: 'close', value: ADMIN },
  { $case: 'changeSettings', value: { by: ADMIN, change: { rakePercent: 5 } } },
  { $case: 'removePlayer', value: { by: ADMIN, playerId: 'p1' } },
])("a tournament's table refuses $$case", (command) => {
  expect(tableOf(1000, 1000).refusalOf(command)?.code).toBe('TOURNAMENT_TABLE');
});

describe('a move', () => {
  const releases = [{ moveId: 'm', playerId: 'p1' }];

  test('waits for the hand, and takes the stack that it leaves', () => {
    const table = tableOf(1000, 1000, 1000).deal('As Ah 7c 2d 8c 3d Ks Qh 9d 4c Js').direct({ releases });
    expect(table.hear()).toEqual([]);
    expect(table.callDown().hear()).toMatchObject([
      {
        released: [{ moveId: 'm', playerId: 'p1', stack: 1040, isAway: false }],
        count: { stacks: [{ stack: 980 }, { stack: 980 }] },
      },
    ]);
    expect(table.told('player_left')).toMatchObject([{ reason: 'moved', cashOut: 0 }]);
  });

  test('is off when the player busts first', () => {
    const table = tableOf(500, 1000).deal('7c 2d As Ah Ks Qh 9d 4c Js').direct({ releases });
    allIn(table);
    expect(table.hear()).toMatchObject([{ busts: [{ playerId: 'p1', startingStack: 500 }], released: [] }]);
  });

  test('to a seat that is being given up waits for it', () => {
    const table = tableOf(1000, 1000).deal();
    table.direct({ releases, arrivals: [arrival(1, 700, 'swapped')] });
    expect(table.hear()).toEqual([]);
    expect(table.foldAround().hear()).toMatchObject([{ arrived: ['swapped-to-1'], released: releases }]);
    expect(table.view.seats[0]).toMatchObject({ player: { id: 'swapped' }, stack: 700, inHand: false });
  });

  test('carries what is left of the time bank', () => {
    const table = tableOf(1000, 1000).bring({ ...arrival(3), timeBankSeconds: 0 });
    expect(table.view.seats.map(({ timeBankSeconds }) => timeBankSeconds)).toEqual([30, 30, 0]);
    const [report] = table.direct({ releases: [{ moveId: 'm', playerId: 'p3' }] }).hear();
    expect(report?.released).toMatchObject([{ timeBankSeconds: 0 }]);
  });

  test('keeps an absent player absent', () => {
    const table = tableOf(1000, 1000).bring({ ...arrival(3), isAway: true });
    const [report] = table.direct({ releases: [{ moveId: 'm', playerId: 'p3' }] }).hear();
    expect(report?.released).toMatchObject([{ isAway: true }]);
  });
});

describe('a bust', () => {
  test('names the stack before the antes, and holds up play until it is heard', () => {
    const table = tableOf(2000, 300, 450, 3000);
    table.direct({ blinds: { smallBlind: 10, bigBlind: 20, ante: 20, bigBlindAnte: true } });
    table.deal('Ks Kh 7c 2d 8c 3d As Ah Kd Qh 9d 4c Js');
    allIn(table);
    expect(table.state.dealAtMs).toBeNull();
    expect(table.hear()[0]?.busts).toMatchObject([
      { playerId: 'p2', startingStack: 300, by: ['p1'] },
      { playerId: 'p3', startingStack: 450, by: ['p1'] },
    ]);
    expect(table.deal().dealtIn).toEqual([1, 4]);
  });

  test('is what comes of staying away: the blinds are posted and the seat is never taken back', () => {
    const table = tableOf(45, 1000);
    table.ask('sitOut', 1);
    table.nowMs += 86_400_000;
    while (table.view.seats.length === 2) {
      table.deal('7c 2d As Ah Ks Qh 9d 4c Js');
      expect(table.dealtIn).toContain(2);
      table.callDown();
    }
    expect(table.hands.length).toBeGreaterThan(2);
    expect(table.stacks).toEqual([1045]);
  });
});

describe('a table where everyone sits out', () => {
  const TEN_MINUTES_MS = 600_000;

  function deserted(gameType: GameType = 'TEXAS_HOLDEM'): DirectedTable {
    const table = new DirectedTable({ gameType, seatCount: 6 }).bring(
      arrival(1, 900),
      arrival(2, 5000),
      arrival(3, 2000),
    );
    for (const seat of [1, 2, 3]) table.ask('sitOut', seat);
    return table;
  }
  const isShownDown = (table: DirectedTable) => table.deal().view.shown.length > 0;

  test.each(GameType.options)(
    'is dealt all-in after ten minutes of %s, at its usual stakes again afterwards',
    (gameType) => {
      const table = deserted(gameType);
      const { settings } = table.state;
      table.nowMs += TEN_MINUTES_MS - 1;
      expect(isShownDown(table)).toBe(false);
      expect(table.deal().view.shown).toHaveLength(3);
      expect(table.state.settings).toEqual(settings);
      expect(table.view).toEqual(feedOf(TABLE_ID, table.state).view);
      expect(recordOf(TABLE_ID, table.hands.at(-1)!, 'p1').totalPot).toBeGreaterThan(4000);
    },
  );

  test('plays on as usual once anyone is back', () => {
    const table = deserted();
    table.nowMs += TEN_MINUTES_MS;
    table.ask('sitIn', 1);
    expect(isShownDown(table)).toBe(false);
  });

  test('has its ten minutes afresh after a pause or a break', () => {
    const table = deserted().direct({ paused: true });
    table.nowMs += TEN_MINUTES_MS;
    expect(isShownDown(table.direct({ paused: false }))).toBe(false);
  });
});

test("all that a tournament's table shows keeps to the public schemas", () => {
  const table = tableOf(1000, 500, 1000).deal('As Ah 7c 2d Ac Ad Ks Qh 9d 4c Js');
  table.direct({ paused: true, blinds: { smallBlind: 25, bigBlind: 50, bigBlindAnte: false } });
  expect(TableView.parse(table.view).hostId).toBe('main-event');
  allIn(table.direct({ releases: [{ moveId: 'm', playerId: 'p1' }] }));
  table.direct({ close: true });
  const told = table.messages.map(({ message }) => message).filter((message) => '_ts' in message);
  expect(told.map((message) => PublicEvent.parse(message))).toEqual(told);
  expect(table.told('player_left').map(({ reason }) => reason)).toEqual(['busted', 'moved', 'table_closed']);
});

test('hand-for-hand lets a table play one hand a round, counting the one in play', () => {
  const table = tableOf(1000, 1000, 1000).deal().direct({ round: 1 }).foldAround();
  expect(table.hear()).toMatchObject([{ round: 1, handNumber: 1 }]);
  expect(table.direct({ round: 1 }).state.dealAtMs).toBeNull();
  expect(table.direct({ round: 2 }).deal().foldAround().hear()).toMatchObject([{ round: 2, handNumber: 2 }]);
  expect(table.state.dealAtMs).toBeNull();
  expect(table.direct({ round: 0 }).deal().foldAround().deal().foldAround().hear()).toEqual([]);
});

describe('a newcomer', () => {
  const spaced = (...seats: number[]) =>
    new DirectedTable().bring(...seats.map((seat) => arrival(seat))).foldUntilButtonIsDueAt(1);

  test('between the button and the small blind sits out one hand', () => {
    const table = spaced(1, 3, 5).bring(arrival(2)).deal();
    expect([table.dealtIn, table.posted]).toEqual([
      [1, 3, 5],
      ['3 small_blind 10', '5 big_blind 20'],
    ]);
    expect(table.foldAround().deal().dealtIn).toEqual([1, 2, 3, 5]);
  });

  test('anywhere else is dealt in at once, and posts only a blind that falls on them', () => {
    const table = spaced(1, 3, 5).bring(arrival(4), arrival(7)).deal();
    expect([table.dealtIn, table.posted]).toEqual([
      [1, 3, 4, 5, 7],
      ['3 small_blind 10', '4 big_blind 20'],
    ]);
  });

  test('is dealt in there if there would be no game otherwise', () => {
    const table = spaced(1, 4, 6).direct({
      releases: ['p1', 'p4'].map((id) => ({ moveId: id, playerId: id })),
    });
    table.bring(arrival(2), arrival(3)).deal();
    expect([table.dealtIn, table.view.button, table.posted]).toEqual([[2, 3, 6], 3, ['6 big_blind 20']]);
  });
});
