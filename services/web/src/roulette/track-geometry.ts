import { arcsOf, callBets, neighborsOf, type RouletteBet } from '@cardroom/client';
import type { Orientation } from './board-geometry.js';

/** Clockwise, with 26 in the middle, at the tip. */
const POCKETS = neighborsOf('single', '26', 18);
const STEPS_PER_POCKET = 6;

const SIZES = {
  wide: { length: 720, breadth: 168, lane: 38 },
  upright: { length: 672, breadth: 276, lane: 56 },
};

export type Point = readonly [x: number, y: number];

/** One place to tap: a pocket, which bets its neighbors, or a series in the infield. */
export interface Patch {
  bet: RouletteBet;
  pocket: string | null;
  outline: readonly Point[];
  centre: Point;
}

export interface Track {
  width: number;
  height: number;
  /** The series from the round end to the tip, and then the pockets clockwise. */
  patches: Patch[];
}

/** `at` counts pockets clockwise from the end opposite 26; `depth` is 0 at the outer edge and 1 at the inner. */
function pointOn(orientation: Orientation, at: number, depth: number): Point {
  const { length, breadth, lane } = SIZES[orientation];
  const [half, straight] = [breadth / 2, length - breadth];
  const bend = ((half - lane / 2) * Math.PI) / 2;
  const isHomeward = at > POCKETS.length / 2;
  const run = ((isHomeward ? POCKETS.length - at : at) / POCKETS.length) * 2 * (straight + 2 * bend);
  const along = Math.min(Math.max(run - bend, 0), straight);
  const angle = ((run - along) / bend) * (Math.PI / 2);
  const radius = half - lane * depth;
  const x = half + along - radius * Math.cos(angle);
  const y = half + radius * Math.sin(angle) * (isHomeward ? 1 : -1);
  return orientation === 'wide' ? [x, y] : [breadth - y, x];
}

function edge(orientation: Orientation, from: number, count: number, depth: number): Point[] {
  return Array.from({ length: count * STEPS_PER_POCKET + 1 }, (_, step) =>
    pointOn(orientation, (from + step / STEPS_PER_POCKET) % POCKETS.length, depth),
  );
}

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** The infield between the stretches of the lane that have these pockets. */
function infield(orientation: Orientation, bet: RouletteBet): Omit<Patch, 'bet' | 'pocket'> {
  const edges = arcsOf(bet).map((arc) => edge(orientation, POCKETS.indexOf(arc[0] ?? ''), arc.length, 1));
  const ends = edges.flatMap((points) => [...points.slice(0, 1), ...points.slice(-1)]);
  const outline = edges.flat();
  const tip = outline.slice(outline.length >> 1).slice(0, 1);
  return { outline, centre: middleOf(edges.length > 1 ? ends : [...ends, ...tip, ...tip]) };
}

export function trackOf(orientation: Orientation): Track {
  const { length, breadth } = SIZES[orientation];
  const bets = callBets();
  const series = bets
    .filter(({ kind }) => kind !== 'neighbors')
    .map((bet) => ({ bet, pocket: null, ...infield(orientation, bet) }));
  // Jeu Zéro lies over the end of Voisins, whose name goes in the part that is left.
  const [voisins, zero] = series.slice(-2);
  if (voisins && zero) {
    const ends = [voisins, zero].flatMap(({ outline }) => [...outline.slice(0, 1), ...outline.slice(-1)]);
    voisins.centre = middleOf(ends);
  }
  // Every name lies on the track's middle line, though the divider of Tiers slants.
  for (const patch of series) {
    const [x, y] = patch.centre;
    patch.centre = orientation === 'wide' ? [x, breadth / 2] : [breadth / 2, y];
  }
  const pockets = POCKETS.flatMap((pocket, at) =>
    bets
      .filter(({ target }) => target === `neighbors ${pocket}`)
      .map((bet) => ({
        bet,
        pocket,
        outline: [...edge(orientation, at, 1, 0), ...edge(orientation, at, 1, 1).reverse()],
        centre: pointOn(orientation, at + 0.5, 0.5),
      })),
  );
  const [width, height] = orientation === 'wide' ? [length, breadth] : [breadth, length];
  return { width, height, patches: [...series, ...pockets] };
}
