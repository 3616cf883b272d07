/** A place on the stage, in its units at its least size. */
export type Point = readonly [x: number, y: number];

export interface SeatPoints {
  plate: Point;
  bet: Point;
  button: Point;
  side: 'left' | 'middle' | 'right';
}

/** One way to draw the table. The stage is scaled to fit, and may then stretch up to `stretch` times. */
export interface Shape {
  name: 'wide' | 'squat' | 'tall';
  width: number;
  height: number;
  stretch: Point;
  plate: Point;
  /** From the middle of a plate to the dealer's button. */
  button: Point;
  /** Card widths, and the most that a player's cards may span. In a draw game their own spread out to be tapped. */
  cards: Record<'other' | 'own' | 'board' | 'twoBoards' | 'otherSpan' | 'ownSpan' | 'drawSpan', number>;
  potY: number;
  boardY: number;
  /** How many winning hands there is room to name under the board. */
  resultHands: number;
  own: Slot;
  top: Slot;
  /** By how many seats the table has: the left side's seats, clockwise. The right side mirrors them. */
  left: Readonly<Record<number, readonly Slot[]>>;
}

type Slot = readonly [plateX: number, plateY: number, betX: number, betY: number];

const WIDE: Shape = {
  name: 'wide',
  width: 1040,
  height: 640,
  stretch: [1.12, 1.08],
  plate: [160, 48],
  button: [98, 2],
  cards: { other: 46, own: 62, board: 66, twoBoards: 46, otherSpan: 164, ownSpan: 250, drawSpan: 326 },
  potY: 214,
  boardY: 292,
  resultHands: 4,
  own: [520, 572, 520, 440],
  top: [520, 84, 520, 156],
  // prettier-ignore
  left: {
    2: [],
    3: [[170, 160, 270, 215]],
    4: [[90, 330, 200, 296]],
    5: [[120, 460, 225, 405], [300, 92, 300, 168]],
    6: [[150, 490, 250, 420], [150, 176, 250, 226]],
    7: [[240, 540, 300, 434], [92, 300, 200, 270], [350, 84, 335, 160]],
    8: [[240, 540, 300, 434], [90, 330, 200, 296], [250, 102, 290, 178]],
    9: [[275, 552, 305, 444], [98, 424, 205, 378], [110, 206, 215, 248], [385, 84, 360, 158]],
    10: [[275, 552, 305, 444], [98, 424, 205, 378], [102, 222, 210, 258], [290, 94, 300, 170]],
  },
};

const shrink = ([x, y, betX, betY]: Slot): Slot => [x * 0.68, y * 0.7, betX * 0.68, betY * 0.7];

/** The wide table with a phone's pieces: for a phone on its side, and for tiles. */
const SQUAT: Shape = {
  name: 'squat',
  width: 707,
  height: 456,
  stretch: [1.25, 1.08],
  plate: [100, 38],
  button: [64, 2],
  cards: { other: 31, own: 42, board: 44, twoBoards: 31, otherSpan: 110, ownSpan: 170, drawSpan: 222 },
  potY: 150,
  boardY: 204,
  resultHands: 4,
  own: shrink(WIDE.own),
  top: shrink(WIDE.top),
  left: Object.fromEntries(Object.entries(WIDE.left).map(([seats, slots]) => [seats, slots.map(shrink)])),
};

/** No seat is level with the board, which needs nearly the whole width. */
const TALL: Shape = {
  name: 'tall',
  width: 390,
  height: 620,
  stretch: [1.3, 1.15],
  plate: [100, 38],
  button: [50, 14],
  cards: { other: 31, own: 48, board: 44, twoBoards: 31, otherSpan: 106, ownSpan: 166, drawSpan: 252 },
  potY: 232,
  boardY: 284,
  resultHands: 3,
  own: [195, 556, 195, 458],
  top: [195, 60, 195, 110],
  // prettier-ignore
  left: {
    2: [],
    3: [[56, 160, 118, 160]],
    4: [[56, 200, 118, 192]],
    5: [[56, 410, 118, 398], [56, 150, 118, 154]],
    6: [[56, 420, 118, 406], [56, 190, 118, 184]],
    7: [[56, 420, 118, 406], [56, 208, 118, 196], [112, 76, 112, 134]],
    8: [[56, 420, 118, 406], [56, 210, 118, 198], [56, 116, 118, 140]],
    9: [[56, 474, 118, 430], [56, 378, 118, 366], [56, 208, 118, 196], [112, 76, 112, 134]],
    10: [[56, 474, 118, 430], [56, 378, 118, 366], [56, 210, 118, 198], [56, 116, 118, 140]],
  },
};

/** A phone's browser leaves less height than the tall table wants. Up to six seats fit this one at full size. */
const STUBBY: Shape = {
  ...TALL,
  height: 494,
  potY: 180,
  boardY: 230,
  resultHands: 1,
  own: [195, 432, 195, 336],
  top: [195, 60, 195, 110],
  // prettier-ignore
  left: {
    2: [],
    3: [[56, 130, 118, 136]],
    4: [[56, 150, 118, 146]],
    5: [[56, 322, 118, 302], [56, 126, 118, 134]],
    6: [[56, 322, 118, 302], [56, 150, 118, 146]],
},
};

export const SHAPES = [WIDE, SQUAT, TALL, STUBBY];

export interface Stage {
  shape: Shape;
  scale: number;
  width: number;
  height: number;
}

const SCALE_MAX = 1.6;
/** Below this, the wide table's words are smaller than the squat one's. */
const WIDE_SCALE_MIN = 0.8;
const TALL_SCALE_MIN = 0.92;

export function stageFor(width: number, height: number, seatCount: number): Stage {
  const fit = (shape: Shape): number => Math.min(width / shape.width, height / shape.height, SCALE_MAX);
  const upright = seatCount in STUBBY.left && fit(TALL) < TALL_SCALE_MIN ? STUBBY : TALL;
  const sideways = fit(WIDE) >= WIDE_SCALE_MIN ? WIDE : SQUAT;
  const shape = fit(upright) > fit(SQUAT) ? upright : sideways;
  const scale = fit(shape);
  return {
    shape,
    scale,
    width: Math.min(width / scale, shape.width * shape.stretch[0]),
    height: Math.min(height / scale, shape.height * shape.stretch[1]),
  };
}

/** Seats run clockwise from `bottomSeat`. */
export function placeOf(shape: Shape, seatCount: number, bottomSeat: number, seat: number): SeatPoints {
  const turn = (seat - bottomSeat + seatCount) % seatCount;
  const isRight = turn > seatCount / 2;
  const sideSlot = shape.left[seatCount]?.[(isRight ? seatCount - turn : turn) - 1];
  const [x, y, betX, betY] = turn === 0 ? shape.own : (sideSlot ?? shape.top);
  const at = (leftX: number, atY: number): Point => [isRight ? shape.width - leftX : leftX, atY];
  return {
    plate: at(x, y),
    bet: at(betX, betY),
    button: at(x + shape.button[0], y + shape.button[1]),
    side: sideSlot ? (isRight ? 'right' : 'left') : 'middle',
  };
}

/** How far each card is from the one before it. Backs have nothing to show, so they close up. */
export function fanSteps(faces: readonly boolean[], cardWidth: number, span: number): number[] {
  const weights = faces.slice(0, -1).map((isFace) => (isFace ? 1 : 0.42));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const step = Math.min(cardWidth * 1.06, (span - cardWidth) / total);
  return [cardWidth, ...weights.map((weight) => weight * step)];
}
