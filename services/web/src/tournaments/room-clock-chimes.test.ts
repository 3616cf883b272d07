import type { TournamentClock } from '@cardroom/client';
import { chimeBetween } from './room-clock-chimes.js';

const levelOf = (bigBlind: number) => ({
  ...{ number: null, isBreak: bigBlind === 0, seconds: 600 },
  ...{ smallBlind: bigBlind / 2, bigBlind, ante: null, bigBlindAnte: false },
});

/** A big blind of 0 is a break. */
function at(levelIndex: number, bigBlind: number, secondsLeft: number, rest: Partial<TournamentClock> = {}) {
  const clock: TournamentClock = {
    ...{ status: 'running', isPausedByDirector: false, haltedBy: null, nextBreakInMs: null },
    ...{ levelIndex, level: levelOf(bigBlind), nextLevel: levelOf(800), endsAt: null },
    remainingMs: secondsLeft * 1000,
    ...rest,
  };
  return { clock, nowMs: 0 };
}

test.each([
  ['a new level', at(0, 100, 0), at(1, 200, 600), 'level'],
  ['a new level at the same blinds', at(0, 100, 0), at(1, 100, 599), 'level'],
  ['a level that the director sets', at(0, 100, 300), at(2, 300, 200), 'level'],
  ['a break', at(0, 100, 0), at(1, 0, 600), 'break'],
  ['the end of a break', at(1, 0, 0), at(2, 200, 600), 'level'],
  ['the last minute of a level', at(0, 100, 60.2), at(0, 100, 59.9), 'lastMinute'],
  ['the last minute of a break', at(1, 0, 60.2), at(1, 0, 59.9), 'lastMinute'],
])('the clock chimes for %s', (_, before, after, chime) => {
  expect(chimeBetween(before, after)).toBe(chime);
});

test.each([
  ['within the last minute', at(0, 100, 59.9), at(0, 100, 59.6)],
  ['when it is set to the last seconds', at(0, 100, 300), at(0, 100, 5)],
  ['when it is set while paused', at(0, 100, 300), at(0, 100, 58, { status: 'paused' })],
  ['in the last level, which has no end', at(5, 900, 61), at(5, 900, 59, { nextLevel: null })],
  ['when a break is added earlier on', at(2, 300, 200), at(3, 300, 200)],
  ['when the tournament ends', at(2, 300, 200), at(0, 100, 600, { status: 'stopped' })],
])('the clock is silent %s', (_, before, after) => {
  expect(chimeBetween(before, after)).toBeNull();
});
