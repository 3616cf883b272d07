import { TableStatus } from '@cardroom/contracts/table';
import { VARIANT_TYPES } from '@cardroom/contracts/variants';
import { isOver } from '../state/tournament.js';
import { assertEveryoneAccountedFor } from '../testing/census.js';
import { OnlineRoom } from '../testing/online-room.js';
import { named, sum, tableId, type Terms } from '../testing/test-tournament.js';

const levels = [100, 200, 0, 400, 800].map((bigBlind) => ({ seconds: 2, bigBlind, isBreak: bigBlind === 0 }));

function running(players: number, terms: Terms = {}, seed = 1) {
  const room = new OnlineRoom(
    { buyIn: 101, fee: 9, startingStack: 400, seatCount: 6, levels, autoBalance: false, ...terms },
    seed,
  );
  return room.register(...named(players)).send('start');
}

const logged = ({ log }: OnlineRoom, kind: string) => log.filter(({ event }) => event?.$case === kind);
const seatsAt = (room: OnlineRoom, table: number) => room.dealt(table).seats.map(({ playerId }) => playerId);
const pausedIn = (room: OnlineRoom) =>
  [...room.tables.keys()].filter((table) => room.dealt(table).status === TableStatus.PAUSED);

function move(room: OnlineRoom, playerId: string, table: number) {
  const seatPosition = room.table(table).seats.indexOf(null) + 1;
  return room.refusal('seatPlayer', { playerId, tableId: tableId(table), seatPosition });
}

const GAMES: [string, Terms][] = [
  ...[...VARIANT_TYPES, 'MIXED_GAME'].map((gameType): [string, Terms] => [gameType, { gameType }]),
  [
    "Dealer's choice of the eight-game",
    {
      gameType: 'MIXED_GAME',
      handsPerVariant: 1,
      mix: { limits: [], preset: 'EIGHT_GAME', dealersChoice: true },
    },
  ],
];

test.each(GAMES.map(([name, game], seed) => [name, seed, game] as const))(
  '%s plays to one winner with no chip made or lost, and pays out the pool (seed %i)',
  (_, seed, game) => {
    const payouts = [30, 20, 15, 11, 9, 8, 7];
    const terms = {
      ...game,
      payouts,
      autoBalance: true,
      seatCount: 2 + (seed % 5),
      lateRegistrationLevels: 1,
      reEntries: 1,
    };
    const room = running(20, terms, seed);
    const meddle = () => {
      const [playerId, player2Id] = [`p${1 + room.random(24)}`, `p${1 + room.random(24)}`];
      const wish = room.random(40);
      if (wish === 0) room.refusal('swapSeats', { player1Id: playerId, player2Id });
      if (wish === 1) room.refusal('register', { playerId, name: playerId, isBot: false });
      if (wish === 2)
        room.send('entriesAnswered', { answers: [{ request: room.state.openEntries[0]?.place }] });
      if (wish === 3) assertEveryoneAccountedFor(room.restore().state);
    };
    room.playUntil(() => isOver(room.state), meddle).settle();

    const paid = room.log.flatMap(({ event }) => (event?.$case === 'prizePaid' ? event.value : []));
    expect(sum(paid.map(({ amount }) => amount))).toBe(101 * room.state.entries);
    expect(paid.map(({ playerId, amount, place }) => [playerId, amount, place]).sort()).toEqual(
      room.standings
        .filter(({ prize }) => prize > 0)
        .map(({ id, prize, place }) => [id, prize, place])
        .sort(),
    );
    expect(logged(room, 'tableBroken').length).toBeGreaterThan(0);
    expect(new Set([...room.tables.values()].map(({ status }) => status))).toEqual(
      new Set([TableStatus.CLOSED]),
    );
  },
);

test('hand-for-hand starts by itself one place from the money, and ends when the bubble bursts', () => {
  // Heads-up, no hand can bust two players and so skip the bubble.
  const room = running(12, {
    autoBalance: true,
    payouts: [20, 10, 10, 10, 10, 10, 10, 10, 5, 5],
    seatCount: 2,
  });
  room.playUntil(() => room.state.round > 0);
  expect(room.view).toMatchObject({ playersLeft: 11, clock: { status: 'paused' } });
  room.playUntil(() => room.state.round === 0);
  expect(room.view.playersLeft).toBeLessThanOrEqual(10);
  expect(room.view.clock.status).not.toBe('paused');
  room.playUntil(() => logged(room, 'prizePaid').length > 0);
  expect([room.refusal('cancel'), room.refusal('change', { levels: [], payouts: [100] })]).toEqual([
    'PRIZES_PAID',
    'PRIZES_PAID',
  ]);
});

test.each([
  [1, true],
  [2, false],
  [3, false],
])('two places from the money, a hand that puts %i out starts hand-for-hand: %s', (count, isHandForHand) => {
  const room = running(12, { payouts: Array(10).fill(10) }).settle();
  const busts = seatsAt(room, 1)
    .slice(0, count)
    .map((playerId, at) => ({ playerId, startingStack: 100 + at, by: [] }));
  const report = { tournamentId: room.state.id, tableId: tableId(1), number: room.table(1).link.heard + 1 };
  const changes = {
    atMs: room.nowMs,
    handNumber: 1,
    round: 0,
    busts,
    arrived: [],
    released: [],
    count: undefined,
  };
  room.send('hearTable', { report: { ...report, ...changes }, buttons: [] });
  expect(room.view.handForHand).toBe(isHandForHand);
  expect(busts.map(({ playerId }) => room.standing(playerId).place)).toEqual([12, 11, 10].slice(0, count));
});

test('a director who ends hand-for-hand on the bubble is not overruled, and one table needs none', () => {
  const room = running(4, { seatCount: 2, payouts: [50, 30, 20] });
  expect(room.view.handForHand).toBe(true);
  expect(room.send('setHandForHand', { enabled: false }).settle().view.handForHand).toBe(false);
  expect(running(4, { payouts: [50, 30, 20] }).view.handForHand).toBe(false);
});

test('a player moves only between hands, with their stack, and not again until they have sat down', () => {
  const room = running(8).settle();
  room.playUntil(() => room.dealt(1).hand?.turn).settle();
  const playerId = room.dealt(1).seats[0]!.playerId;
  expect(move(room, playerId, 2)).toBeUndefined();
  expect(room.settle().standing(playerId)).toMatchObject({ status: 'seated', tableId: tableId(1) });
  expect([move(room, playerId, 1), room.refusal('breakTable', { tableId: tableId(1) })]).toEqual([
    'PLAYER_MOVING',
    'BREAK_DOES_NOT_FIT',
  ]);
  expect(seatsAt(room, 1)).toContain(playerId);
  room.playUntil(() => room.player(playerId).handOver === null);
  expect(seatsAt(room, 1)).not.toContain(playerId);
  expect(seatsAt(room, 2).includes(playerId)).toBe(room.player(playerId).status === 'in');
});

test.each<Terms>([
  { gameType: 'STUD_7_CARD' },
  { gameType: 'TEXAS_HOLDEM' },
  // Hand-for-hand from the start, so the clock never runs.
  { gameType: 'OMAHA_HI_LO', payouts: [30, 20, 15, 11, 9, 8, 7] },
])('ends within the hour on one low level, though everyone sits out: %j', (terms) => {
  const low = { startingStack: 1_000_000, levels: [{ seconds: 60, bigBlind: 2 }], autoBalance: true };
  const room = running(8, { ...low, ...terms }).settle();
  for (const playerId of named(8)) room.ask('sitOut', playerId);
  const startMs = room.nowMs;
  room.playUntil(
    () => isOver(room.state),
    () => {
      expect(room.wait(4000).nowMs - startMs).toBeLessThan(3_600_000);
    },
  );
  expect(room.state).toMatchObject({ status: 'finished', escrow: 0 });
});

test('a moved player keeps the time bank that they had left', () => {
  const room = running(8, { startingStack: 1_000_000, limit: 'FIXED_LIMIT' }).settle();
  const { hand } = room.playUntil(() => room.dealt(1).hand?.turn).dealt(1);
  const { playerId } = hand!.players.find(({ seat }) => seat === hand!.turn!.seat)!;
  move(room.ask('timeBank', playerId), playerId, 2);
  room.playUntil(() => room.player(playerId).handOver === null);
  expect(room.dealt(2).seats.find((seat) => seat.playerId === playerId)?.timeBankSeconds).toBe(20);
});

test('without autoBalance nobody is moved, and a table three short waits for the director', () => {
  const room = running(9).settle();
  const [short, long] = room.table(1).count === 4 ? [1, 2] : [2, 1];
  expect(pausedIn(room)).toEqual([]);
  move(room, seatsAt(room, short)[0]!, long);
  expect([room.settle().counts.sort(), pausedIn(room)]).toEqual([[3, 6], [short]]);
  room.send('acceptSuggestion', { suggestionId: room.suggest()[0]!.id }).settle();
  expect([room.counts.sort(), pausedIn(room)]).toEqual([[4, 5], []]);
});

test('tables stop for a pause and for a break, and play on at the next level', () => {
  const room = running(8).settle();
  expect(pausedIn(room.send('pauseClock').settle())).toEqual([1, 2]);
  expect(pausedIn(room.send('resumeClock').settle())).toEqual([]);
  expect(pausedIn(room.wait(4000).settle())).toEqual([1, 2]);
  expect(pausedIn(room.wait(2000).settle())).toEqual([]);
  expect(room.dealt(2).settings).toMatchObject({
    smallBlind: 200,
    bigBlind: 400,
    tournamentTerms: { buyIn: 101, fee: 9, level: 3 },
  });
});

test('a late entry to a full floor opens a table, and the others send it players', () => {
  const room = running(12, { autoBalance: true, lateRegistrationLevels: 1 })
    .settle()
    .register('late')
    .settle();
  expect([1, 2, 3].map((table) => seatsAt(room, table).length).sort()).toEqual([4, 4, 5]);
});

test('cancelling in play closes the tables and refunds every entry, re-entries included', () => {
  const room = running(12, { autoBalance: true, lateRegistrationLevels: 200, reEntries: 1 });
  room.playUntil(() => room.state.playersLeft < 11);
  const again = room.standings.find(({ mayReEnter }) => mayReEnter)!.id;
  room.register(again).send('cancel');
  const refunds = room.events.flatMap(({ event }) => (event?.$case === 'entryRefunded' ? event.value : []));
  expect([refunds.length, refunds.find(({ playerId }) => playerId === again)]).toEqual([
    12,
    { playerId: again, buyIn: 202, fee: 18 },
  ]);
  while (room.step());
  expect(
    [...room.tables.values()].every(
      ({ status, seats }) => status === TableStatus.CLOSED && seats.length === 0,
    ),
  ).toBe(true);
});
