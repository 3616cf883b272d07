import type { Level } from '@cardroom/contracts/seating';
import { TestTournament } from './testing/test-tournament.js';

const BREAK = 0;
const OTHER = { id: 'other', name: 'Other' };

/** A minute each, by their big blinds. */
const levelsOf = (...bigBlinds: number[]): Level[] =>
  bigBlinds.map((bigBlind) =>
    bigBlind === BREAK ? { seconds: 60, isBreak: true } : { seconds: 60, bigBlind },
  );

const LEVELS = levelsOf(100, BREAK, 200, 300, BREAK, 400, 600);

/** Twenty seconds into the level at this index. */
const playing = (index: number) =>
  new TestTournament({ levels: LEVELS }).send('start').wait(index * 60_000 + 20_000);

function placeOf({ view: { clock } }: TestTournament) {
  return [clock.levelIndex, clock.level.bigBlind, clock.remainingMs / 1000];
}

describe('an edit of the levels', () => {
  test.each<[string, number[], number[]]>([
    ['adds an earlier break', [100, BREAK, 200, BREAK, 300, BREAK, 400, 600], [4, 300, 40]],
    ['removes an earlier break', [100, 200, 300, BREAK, 400, 600], [2, 300, 40]],
    ['moves an earlier break to later', [100, 200, 300, BREAK, 400, BREAK, 600], [2, 300, 40]],
    ['adds an earlier level', [100, 150, BREAK, 200, 300, BREAK, 400, 600], [4, 300, 40]],
    ['removes an earlier level', [100, BREAK, 300, BREAK, 400, 600], [2, 300, 40]],
    ['drops the levels that are over', [300, BREAK, 400, 600, 800, 1000, 1200], [0, 300, 40]],
    ["changes the running level's blinds", [100, BREAK, 200, 400, BREAK, 400, 600], [3, 400, 40]],
    ['changes them and removes a break', [100, 200, 350, BREAK, 400, 600], [2, 350, 40]],
    ['doubles every blind', [200, BREAK, 400, 600, BREAK, 800, 1200], [3, 600, 40]],
    ['replaces every blind and drops the breaks', [10, 20, 30, 40, 50], [2, 30, 40]],
    ['removes the running level', [100, BREAK, 200, BREAK, 400, 600], [3, 0, 60]],
    ['cuts the list short of it', [100], [0, 100, 60]],
  ])('that %s keeps the place in play', (_, bigBlinds, place) => {
    const event = playing(3);
    expect(event.edit({ levels: levelsOf(...bigBlinds) })).toBeUndefined();
    expect(placeOf(event)).toEqual(place);
  });

  test.each([
    [100, [3, 300, 80]],
    [30, [3, 300, 10]],
    [10, [4, 0, 60]],
  ])('that makes the running level %i seconds long keeps the time played', (seconds, place) => {
    const event = playing(3);
    event.edit({ levels: LEVELS.with(3, { seconds, bigBlind: 300 }) });
    expect(placeOf(event)).toEqual(place);
  });

  test('keeps a running break, and ends one that it removes', () => {
    const [kept, ended] = [playing(4), playing(4)];
    kept.edit({ levels: levelsOf(100, 200, 300, BREAK, 400, 600) });
    ended.edit({ levels: levelsOf(100, BREAK, 200, 300, 400, 600) });
    expect([placeOf(kept), placeOf(ended)]).toEqual([
      [3, 0, 40],
      [4, 400, 60],
    ]);
  });

  test('leaves a paused clock paused', () => {
    const event = playing(3).send('pauseClock').wait(500_000);
    event.edit({ levels: LEVELS.toSpliced(1, 1).with(2, { seconds: 90, bigBlind: 300 }) });
    expect([event.view.clock.status, ...placeOf(event)]).toEqual(['paused', 2, 300, 70]);
  });

  test('skips none of those that it adds after a last level which has run long', () => {
    const event = playing(6).wait(500_000);
    event.edit({ levels: [...LEVELS, ...levelsOf(800, 1000, 1200)] });
    expect(placeOf(event)).toEqual([7, 800, 60]);
  });

  test('may say where each level was, which outweighs their likeness', () => {
    const event = playing(3);
    const levels = levelsOf(300, 1000, 2000);
    expect(event.edit({ levels, former: { indexes: [3, 3, -1] } })).toBe('INVALID_INPUT');
    event.edit({ levels, former: { indexes: [2, 3, -1] } });
    expect(placeOf(event)).toEqual([1, 1000, 40]);
  });
});

describe("an edit from a copy older than another director's", () => {
  const theirs = LEVELS.with(5, { seconds: 90, bigBlind: 400 });
  const stale = LEVELS.with(6, { seconds: 60, bigBlind: 800 });
  const fresh = theirs.with(6, stale[6]!);

  function overtaken() {
    const event = playing(0);
    const { version } = event;
    event.edit({ levels: theirs, name: 'Theirs' }, OTHER);
    return { event: event.restore(), version };
  }

  test('is refused for a setting that has changed since its version, and taken for any other', () => {
    const { event, version } = overtaken();
    expect([
      event.edit({ levels: stale, version }),
      event.edit({ name: 'Mine', version }),
      event.edit({ name: 'Theirs', payouts: [60, 40], version }),
    ]).toEqual(['STALE_EDIT', 'STALE_EDIT', undefined]);
    expect(event.view).toMatchObject({ name: 'Theirs', payouts: [60, 40] });
    expect(event.view.levels[5]!.seconds).toBe(90);
  });

  test('is not made stale by play, or by levels that were only sent back', () => {
    const event = playing(0);
    const { version } = event;
    event.enter('ann').wait(200_000);
    event.edit({ name: 'Theirs', levels: LEVELS.map((level) => ({ ...level, bigBlindAnte: false })) }, OTHER);
    expect(event.edit({ levels: stale, version })).toBeUndefined();
  });

  test('is known without a version too, by levels that undo theirs', () => {
    const { event } = overtaken();
    expect([event.edit({ levels: stale }), event.edit({ levels: fresh })]).toEqual(['STALE_EDIT', undefined]);
  });

  test("does not stop a director from undoing their own edit, or another's with the version", () => {
    expect(overtaken().event.edit({ levels: LEVELS }, OTHER)).toBeUndefined();
    const { event } = overtaken();
    expect(event.edit({ levels: LEVELS, version: event.version })).toBeUndefined();
  });
});

test('the audit trail says what an edit changed, and names levels and tables as they were then', () => {
  const level = (bigBlind: number, seconds = 600) => ({ seconds, bigBlind });
  const event = TestTournament.seated([2], { levels: [level(100), level(200), level(400)] }).send('start');
  event.wait(600_000).button(1, 1).send('changeTable', { tableId: 'main-1', name: 'Feature', seatCount: 8 });
  const before = event.trail.map(({ text }) => text);
  expect(before.slice(-3)).toEqual([
    'The clock reached level 2.',
    'The button at Table 1 went to seat 1.',
    'Table 1 was renamed Feature. Feature went from 9 seats to 8.',
  ]);
  event.edit({
    name: 'Sunday',
    payouts: [60, 40],
    levels: [{ seconds: 300, isBreak: true }, level(200), level(400, 900)],
  });
  expect(event.trail.map(({ text }) => text)).toEqual([
    ...before,
    'The name went from Main Event to Sunday. The levels were changed: level 1 (50/100 for 10 minutes) was removed; ' +
      'the break before level 1 (5 minutes) was added; level 2 went from 200/400 for 10 minutes to 200/400 for 15 minutes. ' +
      'The payouts went from the standard ones to 60%, 40%.',
  ]);
});
