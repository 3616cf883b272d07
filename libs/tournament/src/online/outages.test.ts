import { tournamentDecider } from '../decider.js';
import { named, tableId, type Terms, TestTournament } from '../testing/test-tournament.js';
import { OnlineRoom } from '../testing/online-room.js';
import { outageAfter, withBeat } from './uptime.js';

const TEN_MINUTES = 600_000;

const levels = [
  { seconds: 60, bigBlind: 100 },
  { seconds: 30, isBreak: true },
  { seconds: 60, bigBlind: 200 },
  { seconds: 60, bigBlind: 400 },
];

const online = (terms: Terms = {}) => new TestTournament({ mode: 'online', levels, ...terms });
const started = (terms: Terms = {}) => online(terms).register('ann', 'bob').send('start');

describe('an online clock', () => {
  test('stands where an outage began, before it is told and after, and goes on from there', () => {
    const event = started().wait(25_000).goDown(TEN_MINUTES).restore();
    const stopped = {
      status: 'paused',
      haltedBy: 'outage',
      levelIndex: 0,
      remainingMs: 35_000,
      endsAt: null,
    };
    expect(event.view.clock).toMatchObject(stopped);
    expect(event.send('wake').goDown(TEN_MINUTES).view.clock).toMatchObject(stopped);
    expect(event.comeUp().send('wake').wait(5000).view.clock).toMatchObject({
      status: 'running',
      haltedBy: null,
      remainingMs: 30_000,
    });
  });

  test('does not count an outage that is over by the first command after it', () => {
    const event = started({ lateRegistrationLevels: 1 }).wait(25_000).goDown(TEN_MINUTES).comeUp();
    expect(event.view.clock).toMatchObject({ status: 'running', remainingMs: 35_000 });
    expect(event.register('late').view).toMatchObject({
      players: 3,
      isRegistrationOpen: true,
      clock: { status: 'running', levelIndex: 0, remainingMs: 35_000 },
    });
  });

  test('counts neither of two outages in a row', () => {
    const event = started().wait(25_000).goDown(TEN_MINUTES).comeUp().goDown(TEN_MINUTES).comeUp();
    expect(event.send('wake').view.clock).toMatchObject({ levelIndex: 0, remainingMs: 35_000 });
  });

  test('keeps the rest of a break', () => {
    const event = started().wait(70_000).goDown(TEN_MINUTES).comeUp().send('wake');
    expect(event.view.clock).toMatchObject({ level: { isBreak: true }, remainingMs: 20_000 });
  });

  test('stays paused after an outage if a director paused it, and is not restarted by one during it', () => {
    const event = started().send('pauseClock').goDown(TEN_MINUTES).send('wake').comeUp().send('wake');
    expect(event.view.clock).toMatchObject({ status: 'paused', haltedBy: null, remainingMs: 60_000 });
    expect(event.goDown(5000).send('resumeClock').view.clock).toMatchObject({ status: 'paused' });
    expect(event.comeUp().send('wake').view.clock).toMatchObject({ status: 'running', remainingMs: 60_000 });
  });

  test('that is halted stays among those that are told when the room is back', () => {
    const event = started().goDown(TEN_MINUTES).send('wake');
    expect(tournamentDecider.nextDeadline(event.state)).toBeGreaterThan(event.nowMs);
  });

  test('stands while no table has two players', () => {
    const room = new OnlineRoom({ levels, autoBalance: false })
      .register(...named(2))
      .send('start')
      .settle();
    room.addTables([9]).send('seatPlayer', { playerId: 'p1', tableId: tableId(2), seatPosition: 1 });
    expect(room.wait(TEN_MINUTES).view.clock).toMatchObject({ haltedBy: 'tables_too_short', levelIndex: 0 });
    expect(room.send('breakTable', { tableId: tableId(1) }).view.clock).toMatchObject({
      status: 'running',
      remainingMs: 60_000,
    });
  });
});

test('a live clock follows real time through an outage', () => {
  const event = new TestTournament({ levels }).send('start').goDown(100_000);
  expect(event.send('wake').view.clock).toMatchObject({
    status: 'running',
    levelIndex: 2,
    remainingMs: 50_000,
  });
});

describe('a start that falls in an outage', () => {
  const startsAt = 1_060_000;

  test('waits for the room, and then has the whole first level', () => {
    const event = online({ startsAt }).register('ann', 'bob').goDown(TEN_MINUTES).send('wake');
    expect(event.view).toMatchObject({ status: 'registering', clock: { haltedBy: 'outage' } });
    expect(event.wait(5000).comeUp().send('wake').view).toMatchObject({
      status: 'running',
      clock: { status: 'running', haltedBy: null, remainingMs: 60_000 },
    });
  });

  test.each([true, false])(
    'gives too few players five more minutes, once (told of it: %s)',
    (isAuditedKind) => {
      const event = online({ startsAt }).register('ann').goDown(TEN_MINUTES);
      if (isAuditedKind) event.send('wake');
      event.comeUp().send('wake');
      expect(event.view).toMatchObject({ status: 'registering', startsAt: event.nowMs + 300_000 });
      expect(event.wait(300_000).view.status).toBe('cancelled');
    },
  );
});

describe('maintenance', () => {
  test('stops an online clock, and late registration with it', () => {
    const event = started({ lateRegistrationLevels: 1 }).wait(25_000).maintain(true).wait(TEN_MINUTES);
    expect(event.view.clock).toMatchObject({
      status: 'paused',
      haltedBy: 'maintenance',
      remainingMs: 35_000,
    });
    expect(event.refusal('register', { playerId: 'late', name: 'Late', isBot: false })).toBe('MAINTENANCE');
    expect(event.maintain(false).register('late').view.clock).toMatchObject({
      status: 'running',
      remainingMs: 35_000,
    });
  });

  test('after a restore counts neither the age of the backup nor itself', () => {
    const event = started().wait(25_000).goDown(TEN_MINUTES).comeUp().maintain(true).wait(TEN_MINUTES);
    expect(event.maintain(false).view.clock).toMatchObject({ levelIndex: 0, remainingMs: 35_000 });
  });

  test('puts off a start, whoever asks for it, and lets a player unregister', () => {
    const event = online({ startsAt: 1_060_000 }).register('ann', 'bob', 'cy').maintain(true);
    expect(event.refusal('start')).toBe('MAINTENANCE');
    expect(event.wait(TEN_MINUTES).send('withdraw', { playerId: 'cy' }).view).toMatchObject({
      status: 'registering',
      clock: { status: 'not_started', haltedBy: 'maintenance' },
    });
    expect(event.maintain(false).view).toMatchObject({ status: 'running', clock: { remainingMs: 60_000 } });
  });

  test('holds a sit-and-go that the wallet fills meanwhile', () => {
    const event = online({ format: 'sit_and_go', maxPlayers: 2, buyIn: 10 }).register('ann');
    event.send('register', { playerId: 'bob', name: 'Bob', isBot: false }).maintain(true);
    event.send('entriesAnswered', { answers: [{ request: event.state.openEntries[0]!.place }] });
    expect([event.view.status, tournamentDecider.nextDeadline(event.state)]).toEqual([
      'registering',
      Infinity,
    ]);
    expect(event.maintain(false).view.status).toBe('running');
  });

  test('leaves a live tournament alone', () => {
    const event = new TestTournament({ levels }).maintain(true).enter('ann').send('start').wait(100_000);
    expect(event.view.clock).toMatchObject({ status: 'running', haltedBy: null, levelIndex: 2 });
  });
});

describe('uptime', () => {
  test('has an outage where beats are more than two seconds apart', () => {
    const uptime = [0, 500, 2500, 9000, 9500].reduce(withBeat, []);
    expect(uptime).toEqual([
      { fromMs: 0, untilMs: 2500 },
      { fromMs: 9000, untilMs: 9500 },
    ]);
    expect([0, 5000, 9200].map((sinceMs) => outageAfter(uptime, sinceMs, 10_000))).toEqual([
      2500,
      5000,
      undefined,
    ]);
  });
});
