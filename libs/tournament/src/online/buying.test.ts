import { Purchase } from '@cardroom/contracts/seating';
import { TableStatus } from '@cardroom/contracts/table';
import { OnlineRoom } from '../testing/online-room.js';
import { named, tableId, type Terms } from '../testing/test-tournament.js';

const { REBUY, ADD_ON } = Purchase;
const levels = [10, 20, 0, 40].map((bigBlind) => ({ seconds: 600, bigBlind, isBreak: bigBlind === 0 }));
const rebuy = { cost: 50, chips: 700, max: 1, throughLevel: 2 };
const bounty = { amount: 100, progressive: true };

function running(terms: Terms = {}, players = 4) {
  return new OnlineRoom({ buyIn: 100, startingStack: 1000, levels, ...terms })
    .register(...named(players))
    .send('start')
    .settle();
}
const buy = (room: OnlineRoom, playerId: string, purchase: Purchase = REBUY) =>
  room.by(playerId, { $case: 'buy', value: { playerId, purchase, isOwn: true } });
const paid = ({ log }: OnlineRoom, kind: string) =>
  log.flatMap(({ event }) => (event?.$case === kind ? [event.value] : []));

/** A report of busts that no real table made, so the tables are not used after it. */
function lose(room: OnlineRoom, by: string, ...busts: [string, number][]) {
  const report = {
    ...{
      tournamentId: 'main',
      tableId: tableId(1),
      number: room.table(1).link.heard + 1,
      atMs: 0,
      handNumber: 1,
    },
    ...{ round: 0, arrived: [], released: [], count: undefined },
    busts: busts.map(([playerId, startingStack]) => ({ playerId, startingStack, by: [by] })),
  };
  return room.send('hearTable', { report, buttons: [] });
}

describe('the offer of a rebuy', () => {
  test('keeps the seat, the place and the bounty open, and taking it seats the player again', () => {
    const room = running({ rebuy, bounty });
    const seats = room.table(1).seats;
    room.playUntil(() => room.state.outOfChips.length > 0);
    const { playerId } = room.state.outOfChips[0]!;
    expect(room.standing(playerId)).toMatchObject({
      status: 'rebuying',
      place: null,
      bounty: 100,
      mayRebuy: true,
    });
    expect(buy(room, playerId)).toBeUndefined();
    room.answer().settle().assertChipsConserved();
    expect(room.dealt(1).seats.find((seat) => seat.playerId === playerId)).toMatchObject({
      seat: seats.indexOf(playerId) + 1,
      stack: 700,
    });
    expect([room.view.prizePool, paid(room, 'bountyPaid')]).toEqual([450, []]);
  });

  test('lapses after its time, and then the place is given and the bounty paid', () => {
    const room = lose(running({ rebuy, bounty }), 'p1', ['p2', 500]);
    expect(room.wait(19_999).standing('p2').place).toBeNull();
    expect(room.wait(1).standing('p2')).toMatchObject({ place: 4, knockedOutBy: [{ id: 'p1' }] });
    expect(paid(room, 'bountyPaid')).toEqual([{ playerId: 'p1', amount: 50, forPlayerId: 'p2' }]);
    expect(buy(room, 'p2')).toBe('PLAYER_OUT');
  });

  test('does not lapse while the wallet is being asked, in an outage or in maintenance', () => {
    const room = lose(running({ rebuy }), 'p1', ['p2', 500]);
    room.goDown(60_000).comeUp().send('wake').maintain(true).wait(60_000).maintain(false).wait(19_999);
    expect(buy(room, 'p2')).toBeUndefined();
    expect(room.wait(60_000).answer().standing('p2')).toMatchObject({ rebuys: 1, chipCount: 700 });
  });

  test('stands if the rebuys end meanwhile, and no prize is paid until it is over', () => {
    const room = running({ rebuy, payouts: [40, 30, 20, 10] }).wait(1_199_000);
    lose(room, 'p1', ['p2', 500]).wait(2000);
    lose(room, 'p1', ['p3', 500]);
    expect([buy(room, 'p4'), buy(room, 'p2'), paid(room, 'prizePaid')]).toEqual([
      'REBUYS_CLOSED',
      undefined,
      [],
    ]);
    expect(paid(room.answer(), 'prizePaid')).toEqual([{ playerId: 'p3', amount: 45, place: 4 }]);
  });

  test('those of one hand are placed by their stacks, whoever turns it down first', () => {
    const room = lose(running({ rebuy }), 'p1', ['p2', 900], ['p3', 100]);
    room.send('declineRebuy', { playerId: 'p2' }).send('declineRebuy', { playerId: 'p3' });
    expect([room.standing('p2').place, room.standing('p3').place]).toEqual([3, 4]);
  });

  test('letting it run gains no place over a later bust, and the bounties are paid in that order', () => {
    const room = lose(lose(running({ rebuy, bounty }), 'p2', ['p3', 100]).wait(10_000), 'p1', ['p2', 900]);
    room.send('declineRebuy', { playerId: 'p2' }).wait(10_000);
    expect([room.standing('p2').place, room.standing('p3').place]).toEqual([3, 4]);
    expect(paid(room, 'bountyPaid')).toMatchObject([
      { playerId: 'p2', amount: 50 },
      { playerId: 'p1', amount: 75 },
    ]);
  });

  test('is made for a hand that was dealt in the last level of rebuys, and ends after it', () => {
    const room = running({ rebuy, bounty, startingStack: 20 }, 7).wait(1_199_000).settle();
    room.playUntil(() => room.dealt(1).hand?.turn).wait(2000);
    expect(room.view.isRebuyOpen).toBe(false);
    room.playUntil(() => room.state.outOfChips.length > 0 || room.state.playersLeft < 7);
    expect(room.standings.filter(({ chipCount }) => chipCount === 0)[0]).toMatchObject({
      status: 'rebuying',
      mayRebuy: true,
    });
  });
});

describe('chips bought by a player who has some', () => {
  test("a rebuy goes by the table's count, and its chips come once, after the hand", () => {
    const room = running({ rebuy: { ...rebuy, max: 3 } });
    room.playUntil(() => room.dealt(1).hand?.turn);
    buy(room, 'p1');
    expect(buy(room, 'p1')).toBe('ENTRY_PENDING');
    expect(room.answer().settle().standing('p1').chipsOnTheWay).toBe(700);
    expect([room.stackOf('p1'), buy(room, 'p1')]).toEqual([1000, 'CHIPS_ON_THE_WAY']);
    room.playUntil(() => room.standing('p1').chipsOnTheWay === 0);
    expect(room.view.totalChips).toBe(4700);
  });

  test('a rebuy above the starting stack is refused before the wallet is asked', () => {
    const room = running({ rebuy: { ...rebuy, max: 3 } });
    buy(room, 'p1');
    buy(room.answer().settle(), 'p1');
    expect(paid(room.answer(), 'rebuyChecked').at(-1)).toMatchObject({
      refusal: { code: 'STACK_TOO_LARGE' },
    });
    expect(room.view.rebuys).toBe(1);
  });

  test('an add-on that is on its way keeps in a player whose bust the table reports first', () => {
    const room = running({ addOn: { cost: 30, chips: 2000 } }).wait(1_200_000);
    buy(room, 'p2', ADD_ON);
    buy(room.answer(), 'p3', ADD_ON);
    lose(room, 'p1', ['p2', 500], ['p3', 500]).answer();
    expect(['p2', 'p3'].map((id) => room.standing(id).chipCount)).toEqual([2000, 2000]);
    expect(room.table(1).link.topUps).toEqual([]);
  });

  test('setting the clock back does not open the rebuys again', () => {
    const room = running({ rebuy }).wait(1_200_000).send('setClock', { levelIndex: 0 });
    expect(buy(room, 'p1')).toBe('REBUYS_CLOSED');
  });
});

test('cancelling voids the hand, closes the tables without a pause, and refunds all but the bounties that were won', () => {
  const room = running({ rebuy, bounty, fee: 10 });
  room
    .playUntil(() => room.dealt(1).hand?.turn)
    .send('cancel')
    .settle();
  expect(room.dealt(1)).toMatchObject({
    status: TableStatus.CLOSED,
    hand: { result: { voided: { reason: 'The tournament was cancelled.' } } },
  });

  const later = lose(running({ rebuy, bounty, fee: 10 }, 3), 'p1', ['p2', 500]).wait(20_000);
  buy(later, 'p3');
  expect(paid(later.answer().send('cancel'), 'entryRefunded')).toEqual(
    expect.arrayContaining([
      { playerId: 'p1', buyIn: 100, fee: 10, bounty: 150 },
      { playerId: 'p2', buyIn: 100, fee: 10, bounty: 0 },
      { playerId: 'p3', buyIn: 150, fee: 10, bounty: 100 },
    ]),
  );
});

describe('a host who is entered', () => {
  const hosted = () =>
    new OnlineRoom({ isPrivate: true, buyIn: 100, levels }).register('director', 'p1', 'p2');

  test('cannot change the prizes, levels or seats once it has begun, or cancel it, as one who is not entered can', () => {
    expect(running({ isPrivate: true }, 3).edit({ payouts: [60, 40] })).toBeUndefined();
    const room = hosted();
    expect(room.edit({ payouts: [60, 40] })).toBeUndefined();
    expect(room.refusal('changePlayer', { playerId: 'director', isLocked: true })).toBe('FORBIDDEN');
    room.send('start').settle();
    expect([
      room.edit({ payouts: [34, 33, 33] }),
      room.edit({ levels: levels.slice(0, 1) }),
      room.refusal('setClock', { levelIndex: 3 }),
      room.refusal('swapSeats', { player1Id: 'p1', player2Id: 'p2' }),
      room.refusal('cancel'),
    ]).toEqual(Array(5).fill('HOST_IS_PLAYING'));
    expect([room.edit({ name: 'Ours' }), room.by('staff', { $case: 'cancel', value: {} })]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('pauses three times, for 15 minutes at most, and does not end a pause of the staff', () => {
    const room = hosted().send('start').settle();
    for (let pauses = 0; pauses < 3; pauses++) {
      expect(room.send('pauseClock').wait(899_999).view.clock).toMatchObject({
        status: 'paused',
        resumesAt: room.nowMs + 1,
      });
      expect(room.wait(1).view.clock.status).toBe('running');
    }
    expect(room.refusal('pauseClock')).toBe('HOST_IS_PLAYING');
    room.by('staff', { $case: 'pauseClock', value: {} });
    expect(room.wait(900_000).refusal('resumeClock')).toBe('HOST_IS_PLAYING');
  });

  test('cannot enter late, having directed it freely', () => {
    const room = running({ isPrivate: true, lateRegistrationLevels: 1 }, 3);
    const enter = (playerId: string) => room.refusal('register', { playerId, name: playerId, isBot: false });
    expect([enter('director'), enter('p4')]).toEqual(['REGISTRATION_CLOSED', undefined]);
  });

  test('has no say in a deal once they are out', () => {
    const room = lose(hosted().send('start').settle(), 'p1', ['director', 100]);
    expect(room.refusal('openTalks', { isDirector: false })).toBe('FORBIDDEN');
  });
});
