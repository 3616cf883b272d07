import { pocketsOf, spotsOf } from '@cardroom/client';
import { boxOf, spotToward, spotUnder } from './board-geometry.js';
import { trackOf } from './track-geometry.js';

const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];

describe.each([
  ['single', 'wide'],
  ['single', 'upright'],
  ['double', 'wide'],
  ['double', 'upright'],
] as const)('the %s-zero board, %s', (wheel, orientation) => {
  const spots = spotsOf(wheel);

  test('a tap in the middle of any spot means that spot', () => {
    const meant = spots.map((spot) => {
      const { left, top, width, height } = boxOf(wheel, spot, orientation);
      return spotUnder(wheel, left + width / 2, top + height / 2, orientation)?.bet.target;
    });
    expect(meant).toEqual(spots.map(({ bet }) => bet.target));
  });

  test('the arrow keys reach every spot', () => {
    const reached = new Set(spots.slice(0, 1));
    for (const spot of reached)
      for (const key of ARROWS) reached.add(spotToward(spots, spot, key, orientation));
    expect(spots.filter((spot) => !reached.has(spot)).map(({ bet }) => bet.target)).toEqual([]);
  });
});

test.each(['wide', 'upright'] as const)(
  "the %s racetrack runs clockwise in the wheel's order",
  (orientation) => {
    const { width, height, patches } = trackOf(orientation);
    const bearing = ([x, y]: readonly [number, number]) => Math.atan2(y - height / 2, x - width / 2);
    const clockwise = patches
      .filter(({ pocket }) => pocket !== null)
      .sort((a, b) => bearing(a.centre) - bearing(b.centre))
      .map(({ pocket }) => pocket);
    const zero = clockwise.indexOf('0');
    expect([...clockwise.slice(zero), ...clockwise.slice(0, zero)]).toEqual(pocketsOf('single'));
  },
);
