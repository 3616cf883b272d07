import { type Cell, type Line, type Tone, toned } from './line.js';
import type { Look } from './look.js';

export type Point = readonly [x: number, y: number];

const [UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8];

/** The box-drawing characters, indexed by the sum of the directions in which lines leave a cell. */
const STROKES = { square: ' │││─┘┐┤─└┌├─┴┬┼', round: ' │││─╯╮┤─╰╭├─┴┬┼', ascii: ' |||-+++-+++-+++' };

interface Pen {
  readonly tone?: Tone;
  readonly round?: boolean;
}

/** A grid to draw on. Lines that meet are joined with the right corner, tee or cross. */
export class Canvas {
  readonly #rows: ((Cell | undefined)[] | undefined)[] = [];
  readonly #directions = new Map<string, number>();

  constructor(private readonly look: Pick<Look, 'unicode'>) {}

  write([x, y]: Point, text: Line): void {
    for (const [index, cell] of text.entries()) (this.#rows[y] ??= [])[x + index] = cell;
  }

  /** Centers text between two columns. It writes no padding, so it never paints over a line beside it. */
  center(left: number, right: number, y: number, text: Line): void {
    this.write([left + 1 + Math.floor((right - left - 1 - text.length) / 2), y], text);
  }

  /** Colors the inside of the box with these corners. */
  fill([left, top]: Point, [right, bottom]: Point, tone: Tone): void {
    for (let y = top + 1; y < bottom; y++)
      this.write([left + 1, y], toned(tone, ' '.repeat(right - left - 1)));
  }

  /** Draws a horizontal or a vertical line. */
  rule([fromX, fromY]: Point, [toX, toY]: Point, pen: Pen): void {
    for (let x = Math.min(fromX, toX); x < Math.max(fromX, toX); x++) {
      this.#stroke([x, toY], RIGHT, pen);
      this.#stroke([x + 1, toY], LEFT, pen);
    }
    for (let y = Math.min(fromY, toY); y < Math.max(fromY, toY); y++) {
      this.#stroke([toX, y], DOWN, pen);
      this.#stroke([toX, y + 1], UP, pen);
    }
  }

  path(points: readonly Point[], pen: Pen = {}): void {
    for (const [index, to] of points.slice(1).entries()) this.rule(points[index] ?? to, to, pen);
  }

  box(from: Point, to: Point, pen: Pen = {}): void {
    this.path([from, [to[0], from[1]], to, [from[0], to[1]], from], pen);
  }

  lines(): Line[] {
    return Array.from(this.#rows, (row = []) =>
      Array.from(row, (cell) => cell ?? { glyph: ' ', tone: 'plain' }),
    );
  }

  #stroke(at: Point, direction: number, { tone = 'frame', round = false }: Pen): void {
    const directions = (this.#directions.get(at.join()) ?? 0) | direction;
    this.#directions.set(at.join(), directions);
    const strokes = STROKES[this.look.unicode ? (round ? 'round' : 'square') : 'ascii'];
    this.write(at, toned(tone, strokes.charAt(directions)));
  }
}
