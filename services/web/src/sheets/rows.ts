import Papa from 'papaparse';
import { isHeading } from './headings.js';

export interface Row {
  /** Its number in a workbook's sheet, or the line of a text on which it begins. From 1. */
  line: number;
  /** As written. */
  text: string;
  /** Trimmed, without the empty ones at the end. */
  cells: string[];
  /** It opens a quotation that does not close as CSV's must. */
  isBroken: boolean;
  isHidden?: boolean;
  /** By column, the cells that a workbook stores as numbers. In those, a point is a decimal point. */
  numbers?: readonly (number | undefined)[];
}

/** A text, or one sheet of a workbook, as the rows that are not blank. */
export interface Grid {
  rows: readonly Row[];
  /** A workbook has none. */
  separator?: string;
}

/** How many rows show what a column holds. */
export const SAMPLE_ROWS = 50;

const SEPARATORS = ['\t', ';', ',', '|'];
/** A separator that no text holds, so that each line is read as one cell and its quotes are still understood. */
export const NO_SEPARATOR = '\u0001';

/** Bounded, because each stray quote makes the parser read the rest of the text again. */
const BROKEN_ROWS_MAX = 100;

/** Reads pasted text, or that of a CSV file. */
export function gridOf(written: string): Grid {
  const lines = written.replace(/^\uFEFF/, '').replace(/\r*\n|\r/g, '\n');
  // Excel's own way to name the separator. The line is left blank, so that the others keep their numbers.
  const stated = /^"?sep=([\t;,|])"?$/im.exec(lines.slice(0, 9))?.[1];
  const text = stated ? lines.replace(/^.*/, '') : lines;
  const separator = stated ?? separatorOf(text);
  return { rows: rowsOf(text, separator), separator };
}

/** The one that shows the most headings, or else the one that splits most rows alike. */
function separatorOf(text: string): string {
  const sample = text.split('\n', SAMPLE_ROWS).join('\n');
  const fits = SEPARATORS.map((separator) => {
    const rows = rowsOf(sample, separator);
    const { width, count } = usualWidth(rows);
    const split = rows.filter((row) => !row.isBroken && row.cells.join('') !== '' && isSplit(row, separator));
    const headings = rows.find(({ cells }) => isHeading(cells));
    return {
      separator,
      headings: headings && isSplit(headings, separator) ? headings.cells.length : 0,
      alike: split.length > rows.length / 2 ? count + Number(width > 1) : 0,
    };
  });
  const [best] = fits.sort((a, b) => b.headings - a.headings || b.alike - a.alike);
  return best && best.headings + best.alike > 0 ? best.separator : NO_SEPARATOR;
}

function isSplit({ cells, text }: Row, separator: string): boolean {
  return cells.length > 1 || text.endsWith(separator);
}

export function usualWidth(rows: readonly Row[]): { width: number; count: number } {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [width, count] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, 0];
  return { width, count };
}

/** `text` has \n line ends. */
function rowsOf(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  let rest = text;
  let line = 1;
  for (let broken = 0; rest !== ''; broken++) {
    const source = rest;
    let from = 0;
    rest = '';
    Papa.parse<string[]>(source, {
      delimiter: separator,
      newline: '\n',
      step: ({ data, errors, meta }, parser) => {
        const written = source.slice(from, meta.cursor).replace(/\n$/, '');
        const lines = written.split('\n');
        if (errors.length === 0) {
          const cells = data.map((cell) => cell.trim());
          cells.length = cells.findLastIndex(Boolean) + 1;
          if (cells.length > 0) rows.push({ line, text: written, cells, isBroken: false });
          line += lines.length;
          from = meta.cursor;
          return;
        }
        // A stray quote would swallow the lines below it, so reading starts again at the next.
        const first = lines[0] ?? '';
        rest = source.slice(from + first.length + 1);
        const isLast = broken === BROKEN_ROWS_MAX;
        rows.push({
          line: line++,
          text: isLast ? `${first} (and every line after it)` : first,
          cells: [first],
          isBroken: true,
        });
        if (isLast) rest = '';
        parser.abort();
      },
    });
  }
  return rows;
}
