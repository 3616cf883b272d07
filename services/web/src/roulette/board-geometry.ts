import { BOARD_SIZE, type Spot, spotAt, spotsOf, type Wheel } from '@cardroom/client';

const NUMBER_ROWS = 3;
/** The two lanes of outside bets are this much of a number's cell, which leaves the numbers more room. */
const OUTSIDE_LANE = 0.62;
/** How far from an edge or a corner a tap still means it, in cells. */
const REACH = 0.25;
/** How far from the end of a long cell its chips lie, in cells. */
const BESIDE_NAME = 0.3;
/** An arrow key would sooner go this many cells ahead than one cell aside. */
const STRAYING_COST = 10;

/** On a phone the board stands upright: the zeros at the top and the outside bets on the left. */
export type Orientation = 'wide' | 'upright';

/** In fractions of the board's width and height on the screen. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

function squeezed(y: number, by = OUTSIDE_LANE): number {
  return y <= NUMBER_ROWS ? y : NUMBER_ROWS + (y - NUMBER_ROWS) * by;
}

const BREADTH = squeezed(BOARD_SIZE.height);

/** The double zero crowds five spots into one cell's edge, and they share it. */
function reachAcross(wheel: Wheel, spot: Spot): number {
  const beside = spotsOf(wheel).filter((other) => other !== spot && other.width === 0 && other.x === spot.x);
  return Math.min(REACH, ...beside.map(({ y }) => Math.abs(y - spot.y) / 2));
}

/** A cell, or the patch around an edge or a corner. */
export function boxOf(wheel: Wheel, spot: Spot, orientation: Orientation): Box {
  const [halfX, halfY] =
    spot.width > 0 ? [spot.width / 2, spot.height / 2] : [REACH, reachAcross(wheel, spot)];
  const [along, length] = [(spot.x - halfX) / BOARD_SIZE.width, (2 * halfX) / BOARD_SIZE.width];
  const [near, far] = [squeezed(spot.y - halfY) / BREADTH, squeezed(spot.y + halfY) / BREADTH];
  return orientation === 'wide'
    ? { left: along, top: near, width: length, height: far - near }
    : { left: 1 - far, top: along, width: far - near, height: length };
}

/** In fractions of the spot's box. Chips lie beside an outside bet's name, and others' marker in a number's corner. */
export function chipPlaceIn(
  { width }: Spot,
  orientation: Orientation,
  isOwn: boolean,
): [across: number, down: number] {
  if (width <= 1) return width === 0 || isOwn ? [0.5, 0.5] : [0.78, 0.78];
  const along = 1 - BESIDE_NAME / width;
  return orientation === 'wide' ? [along, 0.5] : [0.5, along];
}

export function spotUnder(
  wheel: Wheel,
  left: number,
  top: number,
  orientation: Orientation,
): Spot | undefined {
  const [along, across] = orientation === 'wide' ? [left, top] : [top, 1 - left];
  return spotAt(wheel, along * BOARD_SIZE.width, squeezed(across * BREADTH, 1 / OUTSIDE_LANE), REACH);
}

const HEADINGS: Record<Orientation, Partial<Record<string, readonly [x: number, y: number]>>> = {
  wide: { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] },
  upright: { ArrowDown: [1, 0], ArrowUp: [-1, 0], ArrowLeft: [0, 1], ArrowRight: [0, -1] },
};

/** The next of `spots` in an arrow key's direction. At the board's end, it stays where it is. */
export function spotToward(spots: readonly Spot[], from: Spot, key: string, orientation: Orientation): Spot {
  const [dx, dy] = HEADINGS[orientation][key] ?? [0, 0];
  let best = { spot: from, cost: Infinity };
  for (const spot of spots) {
    const ahead = (spot.x - from.x) * dx + (spot.y - from.y) * dy;
    const [offset, size] = dx === 0 ? [spot.x - from.x, spot.width] : [spot.y - from.y, spot.height];
    const aside = Math.max(0, Math.abs(offset) - size / 2);
    const cost = ahead + aside * STRAYING_COST + Math.abs(offset) / 2;
    if (ahead > 0 && aside < 0.5 && cost < best.cost) best = { spot, cost };
  }
  return best.spot;
}
