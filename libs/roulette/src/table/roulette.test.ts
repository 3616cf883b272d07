import type { CasinoEvent } from '@cardroom/contracts/casino';
import { hexOf, newSecret, spinOf } from '@cardroom/fairness';
import fc from 'fast-check';
import { type Command, Sitting } from '../../../../tests/support/casino-sitting.js';
import { positionOf, roulette, type RouletteTable } from './index.js';
import { rouletteView } from './view.js';
import { GONE_PLAYERS_MAX } from './play.js';

const COMMITTING = ['secretKept', 'spinCommitted', 'spinRevealed'];

class Wheel extends Sitting<RouletteTable> {
  constructor(settings: object = {}) {
    super(roulette);
    this.open(settings);
  }

  /** Leaves out the commitments' events, which have tests of their own. */
  override tell(command: Command, commandId?: string) {
    const told = super.tell(command, commandId);
    return typeof told === 'string' ? told : told.filter((name) => !COMMITTING.includes(name));
  }

  get view() {
    return rouletteView('t', this.table);
  }

  own(playerId = 'ann') {
    return positionOf(this.table, playerId);
  }

  move(type: string, fields: object = {}, playerId = 'ann', round?: number) {
    return this.play(playerId, { type, ...fields, round });
  }

  ask(wagers: Record<string, number>, playerId = 'ann', round?: number) {
    const list = Object.entries(wagers).map(([target, amount]) => ({ target, amount }));
    return this.move('bet', { wagers: list }, playerId, round);
  }

  bet(wagers: Record<string, number>, playerId = 'ann') {
    expect(this.ask(wagers, playerId)).toContain('stakeRequested');
    this.hold();
  }

  /** Ends a spin. The dealer's secret is swapped for one that gives that pocket. */
  land(pocket: string) {
    if (this.view.phase === 'betting') this.wake();
    let secret = newSecret(this.random);
    while (spinOf(this.view.settings.wheel, secret, []).pocket !== pocket) secret = newSecret(this.random);
    this.state = { ...this.state, source: hexOf(secret) };
    return this.wake();
  }

  absent(...playerIds: string[]) {
    return this.tell({ $case: 'noteAbsence', value: { playerIds } });
  }
}

test('a spin is drawn and settled in one commit, and is pending until the ledger has it', () => {
  const wheel = new Wheel();
  expect(wheel.deadline).toBeUndefined();
  expect(wheel.ask({ 17: 10, red: 30 })).toEqual([
    'seatChanged',
    'bettingOpened',
    'stakeRequested',
    'stakeRequested',
  ]);
  wheel.hold();
  expect(wheel.view).toMatchObject({ phase: 'betting', totals: { 17: 10, red: 30 } });
  expect(wheel.wake()).toEqual(['bettingClosed']);
  expect(wheel.view).toMatchObject({ phase: 'spinning', lastSpin: null, history: [] });
  expect(wheel.land('17')).toEqual(['pocketDrawn', 'stakeSettled', 'stakeSettled']);
  const result = { round: 1, pocket: '17', staked: 40, returned: 360, net: 320 };
  expect(wheel.own()).toMatchObject({
    result: { ...result, payment: 'pending', wagers: [{ net: 350 }, { net: -30 }] },
    pending: [{ kind: 'return', amount: 360 }],
  });
  wheel.pay();
  expect(wheel.own()).toMatchObject({ result: { ...result, payment: 'paid' }, pending: [] });
  expect(wheel.own('bob')).toEqual({ seat: null, wagers: [], result: null, pending: [] });
  expect(JSON.stringify(wheel.view)).not.toContain('ann');
});

describe('phase boundaries', () => {
  test('betting closes on the millisecond, though the wake is late', () => {
    const wheel = new Wheel();
    wheel.bet({ red: 1 });
    wheel.nowMs = wheel.deadline! - 1;
    expect(wheel.tell({ $case: 'wake', value: {} })).toEqual([]);
    wheel.bet({ red: 1 });
    wheel.nowMs++;
    expect(wheel.ask({ red: 1 })).toBe('BETTING_CLOSED');
    expect(wheel.move('leave')).toEqual(['seatChanged']);
  });

  test('no wager changes during the spin or the result', () => {
    const wheel = new Wheel();
    wheel.bet({ red: 1 });
    for (const next of [() => wheel.wake(), () => wheel.land('0')]) {
      next();
      const answers = [wheel.ask({ red: 1 }), ...['undo', 'clear', 'rebet'].map((name) => wheel.move(name))];
      expect(answers).toEqual(Array(4).fill('BETTING_CLOSED'));
    }
  });

  test('a wager that the wallet has not held by the close does not play', () => {
    const wheel = new Wheel();
    wheel.ask({ 17: 10 });
    expect(wheel.wake()).toEqual(['stakeRefused', 'bettingClosed']);
    expect(wheel.land('17')).toEqual(['pocketDrawn']);
  });

  test('a wager meant for one spin does not land on the next', () => {
    const wheel = new Wheel();
    wheel.bet({ red: 1 });
    wheel.land('1');
    wheel.wake();
    expect([wheel.ask({ red: 1 }, 'ann', 1), wheel.ask({ red: 1 }, 'ann', 2)]).toEqual([
      'BETTING_CLOSED',
      ['seatChanged', 'stakeRequested'],
    ]);
  });
});

test('undo takes back the last bet, clear all of them, and rebet repeats the last spin', () => {
  const wheel = new Wheel();
  expect([wheel.move('rebet'), wheel.move('undo')]).toEqual(['NOTHING_TO_REBET', 'BET_NOT_FOUND']);
  wheel.bet({ red: 5, odd: 6 });
  wheel.bet({ 1: 1, 2: 2 });
  expect(wheel.move('undo', { wagerId: wheel.own().wagers[0]!.id }, 'bob')).toBe('BET_NOT_FOUND');
  expect(wheel.move('undo')).toEqual(['stakeRefunded', 'stakeRefunded']);
  wheel.land('0');
  wheel.wake();
  wheel.move('rebet');
  wheel.hold();
  expect(wheel.view.totals).toEqual({ red: 5, odd: 6 });
  wheel.move('clear');
  expect(wheel.view.totals).toEqual({});
});

describe.each([
  ['leaving', (wheel: Wheel) => wheel.move('leave')],
  ['staying disconnected', (wheel: Wheel) => wheel.absent('ann')],
])('%s', (_, go) => {
  test('before the close refunds the wagers', () => {
    const wheel = new Wheel();
    wheel.bet({ red: 5 });
    expect(go(wheel)).toEqual(['stakeRefunded', 'seatLeft']);
    expect(wheel.wake()).toEqual(['roundCancelled', 'wentIdle']);
    expect(wheel.deadline).toBeUndefined();
  });

  test('after the close lets them stand', () => {
    const wheel = new Wheel();
    wheel.bet({ red: 5 });
    wheel.wake();
    expect([go(wheel), go(wheel)]).toEqual([['seatChanged'], []]);
    expect(wheel.land('1')).toEqual(['pocketDrawn', 'stakeSettled', 'seatLeft']);
  });
});

test('a queued departure plays the spin, and joining takes it back', () => {
  const wheel = new Wheel();
  for (const player of ['ann', 'bob']) {
    wheel.bet({ red: 5 }, player);
    wheel.move('leave', { afterSpin: true }, player);
  }
  wheel.move('join', {}, 'bob');
  wheel.land('1');
  expect([wheel.own(), wheel.own('bob')]).toMatchObject([
    { seat: null, result: { net: 5 } },
    { seat: 'playing', result: { net: 5 } },
  ]);
});

test('whoever asked to leave after the spin may go offline, and the wagers still play', () => {
  const wheel = new Wheel();
  wheel.bet({ red: 5 });
  wheel.move('leave', { afterSpin: true });
  expect(wheel.absent('ann')).toEqual([]);
  expect(wheel.land('1')).toEqual(['pocketDrawn', 'stakeSettled', 'seatLeft']);
});

test('a player who lost the seat during a spin comes back, spins later, to the result and a rebet', () => {
  const wheel = new Wheel();
  wheel.bet({ 17: 10 });
  wheel.move('join', {}, 'bob');
  wheel.wake();
  wheel.absent('ann');
  for (const pocket of ['17', '3', '4']) {
    wheel.land(pocket);
    wheel.pay();
    wheel.wake();
  }
  expect(wheel.own()).toMatchObject({ seat: null, result: { round: 1, pocket: '17', net: 350 } });
  wheel.move('rebet');
  expect(wheel.own().wagers).toMatchObject([{ target: '17', amount: 10 }]);
});

test('a refund is told until the next wager, and an undo is not', () => {
  const wheel = new Wheel();
  wheel.move('join', {}, 'bob');
  wheel.bet({ 17: 1 });
  wheel.move('undo');
  expect(wheel.own().refund).toBeUndefined();
  wheel.bet({ 17: 10, red: 20 });
  wheel.absent('ann');
  wheel.pay();
  wheel.land('3');
  wheel.wake();
  expect(wheel.own().refund).toMatchObject({ round: 1, amount: 30, reason: { code: 'disconnected' } });
  wheel.bet({ odd: 5 });
  expect(wheel.own().refund).toBeUndefined();
  wheel.tell({ $case: 'afterLoss', value: {} });
  expect(wheel.own().refund).toMatchObject({ round: 2, amount: 5, reason: { code: 'records_lost' } });
});

test('of the players who have gone, a table remembers only the latest', () => {
  const wheel = new Wheel({ maxPlayers: 1000 });
  wheel.move('join', {}, 'bob');
  const spinFor = (playerIds: string[]) => {
    for (const id of playerIds) wheel.bet({ red: 1 }, id);
    wheel.wake();
    wheel.absent(...playerIds);
    wheel.land('1');
    wheel.pay();
    wheel.wake();
  };
  spinFor(['ann']);
  spinFor(Array.from({ length: GONE_PLAYERS_MAX }, (_, at) => `p${at}`));
  expect(wheel.own().result).not.toBeNull();
  spinFor([]);
  expect([wheel.own().result, wheel.own('p0').result?.round]).toEqual([null, 2]);
});

test('sitting out keeps the seat and the wagers, and lets the wheel rest', () => {
  const wheel = new Wheel({ maxPlayers: 1 });
  expect(wheel.move('sitOut')).toBe('NOT_SEATED');
  wheel.bet({ red: 5 });
  wheel.move('sitOut');
  expect(wheel.land('1')).toEqual(['pocketDrawn', 'stakeSettled']);
  expect(wheel.wake()).toEqual(['wentIdle']);
  expect(wheel.ask({ red: 1 }, 'bob')).toBe('TABLE_FULL');
  expect(wheel.wake()).toEqual(['seatLeft']);
});

describe.each([
  ['a shutdown', (wheel: Wheel) => wheel.tell({ $case: 'shutDown', value: {} })],
  ['closing', (wheel: Wheel) => wheel.close()],
  ['a change of settings', (wheel: Wheel) => wheel.configure({ wheel: 'double' })],
])('%s', (_, interrupt) => {
  test.each([0, 1])('refunds an undrawn round after %i wakes', (wakes) => {
    const wheel = new Wheel();
    wheel.bet({ red: 5 });
    if (wakes) wheel.wake();
    expect(interrupt(wheel)).toEqual(expect.arrayContaining(['stakeRefunded', 'roundCancelled']));
    expect(wheel.own()).toMatchObject({ wagers: [], pending: [{ kind: 'refund', amount: 5 }] });
    expect(wheel.view).toMatchObject({ round: 2, totals: {}, history: [] });
  });

  test('never refunds a drawn one', () => {
    const wheel = new Wheel();
    wheel.bet({ red: 5 });
    wheel.land('0');
    expect(interrupt(wheel)).not.toContain('stakeRefunded');
    expect(wheel.own()).toMatchObject({ result: { net: -5 }, pending: [] });
  });
});

test('after an outage the round goes on, with its whole betting time', () => {
  const wheel = new Wheel();
  wheel.bet({ red: 5 });
  wheel.nowMs += 3_600_000;
  wheel.tell({ $case: 'resume', value: {} });
  expect(wheel.view).toMatchObject({ round: 1, deadline: wheel.nowMs + 15_000, totals: { red: 5 } });
  wheel.land('1');
  expect(wheel.wake()).toEqual(['bettingOpened']);
});

test('the history keeps the last 50 pockets, newest first', () => {
  const wheel = new Wheel({ idleMs: 86_400_000 });
  wheel.move('join');
  const pockets = Array.from({ length: 53 }, (_, spin) => String(spin % 37));
  for (const pocket of pockets) {
    wheel.land(pocket);
    wheel.wake();
  }
  expect(wheel.view.history).toEqual(pockets.slice(3).reverse());
});

test('whatever happens in whatever order, each stake resolves exactly once', () => {
  const steps: ((wheel: Wheel, player: string) => unknown)[] = [
    ...Array(4).fill((wheel: Wheel, player: string) => wheel.ask({ red: 5, 0: 1 }, player)),
    ...Array(3).fill((wheel: Wheel) => wheel.hold()),
    ...Array(3).fill((wheel: Wheel) => wheel.wake()),
    ...['join', 'sitOut', 'leave', 'rebet', 'undo', 'clear'].map(
      (name) => (wheel: Wheel, player: string) => wheel.move(name, {}, player),
    ),
    (wheel, player) => wheel.move('leave', { afterSpin: true }, player),
    (wheel, player) => wheel.move('undo', { wagerId: wheel.own(player).wagers.at(-1)?.id }, player),
    (wheel, player) => wheel.absent(player),
    (wheel, player) => wheel.configure({ wheel: player === 'ann' ? 'double' : 'single' }),
    (wheel) => wheel.hold({ code: 'INSUFFICIENT_FUNDS', message: '' }),
    (wheel) => wheel.pay(),
    (wheel) => (wheel.nowMs += 8000),
    (wheel) => wheel.tell({ $case: 'shutDown', value: {} }),
    (wheel) => wheel.tell({ $case: 'resume', value: {} }),
  ];
  const turn = fc.tuple(fc.nat(steps.length - 1), fc.constantFrom('ann', 'bob', 'cy'));
  const named = (log: CasinoEvent[], ...names: string[]) =>
    log.flatMap(({ event }) =>
      names.includes(event!.$case) ? [event!.value as { stake: { id: string } }] : [],
    );
  fc.assert(
    fc.property(fc.array(turn, { minLength: 30, maxLength: 80 }), (turns) => {
      const wheel = new Wheel();
      wheel.random = (bound) => wheel.version % bound;
      for (const [step, player] of turns) steps[step]!(wheel, player);
      wheel.close();
      wheel.pay();
      const resolved = named(wheel.log, 'stakeRefused', 'stakeSettled', 'stakeRefunded').map(
        ({ stake }) => stake.id,
      );
      expect(resolved).toHaveLength(named(wheel.log, 'stakeRequested').length);
      expect(new Set(resolved).size).toBe(resolved.length);
      expect(wheel.table.stakes).toMatchObject({ live: 0, owed: 0, requests: [] });
      expect([wheel.view.seated, wheel.deadline]).toEqual([0, undefined]);
    }),
    { numRuns: 150 },
  );
});

test('in maintenance the spin under way is paid, and the wheel then waits for the end', () => {
  const wheel = new Wheel();
  wheel.bet({ 17: 10 });
  wheel.maintenance = true;
  expect([wheel.ask({ red: 5 }), wheel.move('join', {}, 'bo')]).toEqual(['MAINTENANCE', 'MAINTENANCE']);
  expect(wheel.land('17')).toContain('stakeSettled');
  expect(wheel.wake()).toEqual(['wentIdle']);
  wheel.maintenance = false;
  expect(wheel.tell({ $case: 'resume', value: {} })).toEqual(['resumed', 'bettingOpened']);
});

test.each([
  ['afterRestore', ['stakeRefunded', 'roundCancelled', 'wentIdle']],
  ['afterLoss', ['stakesWrittenOff', 'roundCancelled', 'wentIdle']],
] as const)(
  '%s ends a spin with no pocket, and replaces the secret of an idle table too',
  ($case, events) => {
    const [busy, idle] = [new Wheel(), new Wheel()];
    busy.bet({ 17: 10 });
    busy.wake();
    const before = busy.state.source;
    expect(busy.tell({ $case, value: {} })).toEqual(events);
    idle.tell({ $case, value: {} });
    for (const { state, view } of [busy, idle])
      expect([state.source === before, view.phase]).toEqual([false, 'idle']);
  },
);
