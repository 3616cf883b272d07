import fc from 'fast-check';
import { named, sum, TestTournament } from '../testing/test-tournament.js';
import { prizesOf } from './prizes.js';

const placesIn = (event: TestTournament) =>
  Object.fromEntries(event.standings.map(({ id, place }) => [id, place]));

describe('places', () => {
  test('in one hand the larger starting stack places higher, and equal stacks tie', () => {
    const busts = [300, 100, 700, 300].map((startingStack, at) => ({
      playerId: `1.${at + 1}`,
      startingStack,
      by: [],
    }));
    const event = TestTournament.seated([6]).send('bustPlayers', { busts });
    expect(placesIn(event)).toEqual({ '1.5': null, '1.6': null, '1.3': 3, '1.1': 4, '1.4': 4, '1.2': 6 });
  });

  test('one hand is at one table, names each player once and leaves a winner', () => {
    const bust = (counts: number[], ...ids: string[]) =>
      TestTournament.seated(counts).refusal('bustPlayers', { busts: ids.map((playerId) => ({ playerId })) });
    expect([
      bust([2, 2], '1.1', '2.1'),
      bust([3], '1.1', '1.1'),
      bust([2], '1.1', '1.2'),
      bust([2], 'nobody'),
    ]).toEqual(['NOT_ONE_TABLE', 'INVALID_INPUT', 'LAST_PLAYER', 'PLAYER_NOT_FOUND']);
  });

  test('move down for a late entry or a re-entry, which gets a new stack and no seat', () => {
    const event = TestTournament.seated([4], { buyIn: 10, reEntries: 1 })
      .bust('1.1')
      .bust('1.2')
      .enter('late');
    expect(placesIn(event)).toMatchObject({ '1.1': 5, '1.2': 4 });
    event.send('reEnter', { playerId: '1.1' });
    expect(event.standing('1.1')).toMatchObject({
      status: 'unseated',
      place: null,
      entries: 2,
      chipCount: 10_000,
    });
    expect([placesIn(event)['1.2'], event.view.prizePool]).toEqual([5, 60]);
    expect(event.bust('1.1').refusal('reEnter', { playerId: '1.1' })).toBe('NO_RE_ENTRIES');
  });

  test('the last bust ends it, and taking that bust back reopens it', () => {
    const event = TestTournament.seated([2], { buyIn: 10 }).send('start').wait(1000).bust('1.2');
    expect(event.view).toMatchObject({
      status: 'finished',
      winner: { id: '1.1' },
      clock: { status: 'stopped' },
    });
    expect(event.standings).toMatchObject([
      { place: 1, prize: 20, chipCount: 20_000 },
      { place: 2, prize: 0 },
    ]);
    expect(event.refusal('addTables', { tables: [] })).toBe('TOURNAMENT_OVER');
    event.wait(60_000).send('undoBust', { playerId: '1.2' });
    expect(event.view).toMatchObject({
      status: 'running',
      winner: null,
      clock: { status: 'running', remainingMs: 1_199_000 },
    });
    expect(event.standing('1.2')).toMatchObject({ status: 'seated', seat: 2, place: null });
  });

  test('a bust that is taken back does not push anyone out of the seat', () => {
    const event = TestTournament.seated([3])
      .bust('1.2')
      .sit(1, 2, 'new')
      .send('undoBust', { playerId: '1.2' });
    expect([event.standing('1.2').status, event.standing('new').seat]).toEqual(['unseated', 2]);
  });
});

describe('prizes', () => {
  const { settings } = new TestTournament().state;
  const prizes = (buyIn: number, players: number, payouts: number[] = [], entries = players) =>
    prizesOf({ settings: { ...settings, buyIn, payouts }, players, entries, rebuys: 0, addOns: 0 });

  test.each([
    [100, 3, [], [300]],
    [100, 6, [], [390, 210]],
    [100, 9, [], [450, 270, 180]],
    [0, 9, [], []],
    [1, 101, [50, 30, 20], [51, 30, 20]],
    [10, 10, [33.34, 33.33, 33.33], [34, 33, 33]],
    [40, 2, [50, 30, 20], [50, 30]],
  ])('a buy-in of %i from %i players with payouts %j pays %j', (buyIn, players, payouts, expected) => {
    expect(prizes(buyIn, players, payouts)).toEqual(expected);
  });

  test('a large field pays 15 in 100, none of them less than the buy-in', () => {
    const paid = prizes(100, 20_000);
    expect([paid.length, paid.at(-1)! >= 100]).toEqual([3000, true]);
  });

  test('add up to the pool, and never rise down the places', () => {
    const payouts = fc
      .array(fc.integer({ min: 1, max: 10_000 }), { maxLength: 30 })
      .map((weights) => weights.sort((a, b) => b - a).map((weight) => (100 * weight) / sum(weights)));
    const property = fc.property(
      fc.integer({ min: 1, max: 1e9 }),
      fc.integer({ min: 1, max: 20_000 }),
      fc.nat(2_000_000),
      payouts,
      (buyIn, players, reEntries, shares) => {
        const paid = prizes(buyIn, players, shares, players + reEntries);
        expect(sum(paid)).toBe(buyIn * (players + reEntries));
        expect(paid.every((prize, at) => Number.isInteger(prize) && prize <= (paid[at - 1] ?? prize))).toBe(
          true,
        );
      },
    );
    fc.assert(property, { seed: 5, numRuns: 100 });
  });

  test('follow the field', () => {
    const event = new TestTournament({ buyIn: 10 }).enter(...named(3));
    expect(event.view.topPrizes).toEqual([30]);
    expect(event.enter('another').view.topPrizes).toEqual([26, 14]);
  });
});
