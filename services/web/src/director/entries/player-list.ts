import { doubtAbout, sameness, tidied } from './doubts.js';
import { headsOtherWords, headsPeople, isHeading, isOtherHeading, nameColumnsUnder } from './headings.js';
import { NO_SEPARATOR, type Row, rowsOf, SEPARATORS } from './rows.js';

const SAMPLE_LINES = 50;
const COLUMNS_MAX = 100;
const BULLET = /^(\d{1,5}[.)]|[-*•])\s+/;

/** What the director has settled. The rest is read from the list. */
export interface Choice {
  /** Joined by spaces; `line` takes each line whole. */
  nameColumns?: readonly number[] | 'line';
  hasHeading?: boolean;
}

export interface PlayerList {
  /** The headings, or else the first row. */
  columns: string[];
  /** Empty when the list does not show which; nobody is read until the director says. */
  nameColumns: readonly number[] | 'line';
  hasHeading: boolean;
  players: { line: number; name: string }[];
  /** Every row that is not a player, blank or the heading. */
  doubtful: { line: number; text: string; reason: string }[];
}

/** Reads a pasted list or a CSV file's text. `entered` are the names that the tournament has already. */
export function readPlayerList(
  written: string,
  entered: readonly string[] = [],
  choice: Choice = {},
): PlayerList {
  const lines = written.replace(/^\uFEFF/, '').replace(/\r*\n|\r/g, '\n');
  // Excel's own way to name the separator. The line is left blank, so that the others keep their numbers.
  const stated = /^"?sep=([\t;,|])"?$/im.exec(lines.slice(0, 9))?.[1];
  const text = stated ? lines.replace(/^.*/, '') : lines;
  const separator = stated ?? separatorOf(text);
  const rows = rowsOf(text, separator);

  const found = headingIndex(rows);
  const hasHeading = choice.hasHeading ?? found >= 0;
  const at = hasHeading ? Math.max(0, found) : -1;
  const heading = rows[at];
  const body = rows.slice(at + 1);
  const width = heading?.cells.length ?? usualWidth(body).width;
  const first = heading ?? body.find(({ cells }) => cells.length === width);
  const columns = first?.cells.slice(0, COLUMNS_MAX) ?? [];
  const nameColumns = choice.nameColumns ?? nameColumnsOf(columns, body, hasHeading);
  const list: PlayerList = { columns, nameColumns, hasHeading, players: [], doubtful: [] };
  if (nameColumns.length === 0) return list;

  const nameIn = ({ cells, text: line }: Row): string => {
    if (nameColumns === 'line') return tidied(cells.length === 1 ? cells.join('') : line).replace(BULLET, '');
    const name = tidied(nameColumns.map((column) => cells[column] ?? '').join(' '));
    return width === 1 ? name.replace(BULLET, '') : name;
  };
  const misfit = (row: Row): string | undefined => {
    if (heading && row.line < heading.line) return 'It is above the headings.';
    if (heading?.text === row.text) return 'It repeats the headings.';
    if (nameColumns === 'line') return undefined;
    if (row.isBroken) return 'Its quotation marks do not pair up as CSV’s do.';
    if (row.cells.length > width) return 'It has more cells than the other rows.';
    // Spreadsheets write every separator, so a line with none was added by hand: a note, or a name.
    if (width > 1 && !row.text.includes(separator)) return 'It is not in columns like the other rows.';
    if (separator === NO_SEPARATOR && !row.text.startsWith('"') && /[\t;,|]/.test(row.text.trim()))
      return 'It has a separator, so it may be more than a name.';
    return undefined;
  };

  const seen = new Map(entered.map((name) => [sameness(name), 'This player is already entered.']));
  for (const row of rows.filter((other) => other !== heading)) {
    const name = nameIn(row);
    const reason = misfit(row) ?? doubtAbout(name) ?? seen.get(sameness(name));
    if (reason) {
      list.doubtful.push({ line: row.line, text: row.text, reason });
    } else {
      list.players.push({ line: row.line, name });
      seen.set(sameness(name), `Line ${row.line} has the same name.`);
    }
  }
  return list;
}

/** The one that shows the most headings, or else the one that splits most rows alike. */
function separatorOf(text: string): string {
  const sample = text.split('\n', SAMPLE_LINES).join('\n');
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

function usualWidth(rows: readonly Row[]): { width: number; count: number } {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [width, count] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, 0];
  return { width, count };
}

/** By a heading's words, or else by words that stand over a column of numbers. -1 if there is none. */
function headingIndex(rows: readonly Row[]): number {
  const sample = rows.slice(0, SAMPLE_LINES);
  const known = sample.filter(({ cells }) => isHeading(cells));
  // A title may be "Players"; the headings under it are wider.
  const [widest] = known.sort((a, b) => b.cells.length - a.cells.length);
  if (widest) return rows.indexOf(widest);
  // Any rows above the first of full width are titles.
  const { width } = usualWidth(sample);
  const at = sample.findIndex(({ cells }) => cells.length >= width);
  // A sheet may have a row that groups its columns, over their own headings.
  const tops = sample.slice(at, at + (width > 1 ? 2 : 1));
  const other = tops.find(({ cells }) => cells.some(isOtherHeading));
  if (other) return rows.indexOf(other);
  const isOverNumbers = (cell: string, column: number): boolean => {
    const filled = filledIn(sample.slice(at + 1), column);
    const areNumbers = filled.every((each) => /^\P{L}*\d\P{L}*$/u.test(each));
    return /\p{L}/u.test(cell) && areNumbers && filled.length > (width > 1 ? 0 : 1);
  };
  return tops[0]?.cells.some(isOverNumbers) ? at : -1;
}

function filledIn(rows: readonly Row[], column: number): string[] {
  return rows.slice(0, SAMPLE_LINES).flatMap(({ cells }) => cells[column] || []);
}

function nameColumnsOf(columns: readonly string[], body: readonly Row[], hasHeading: boolean): number[] {
  const mostly = (column: number, test: (cell: string) => boolean): boolean => {
    const filled = filledIn(body, column);
    return filled.filter(test).length > filled.length / 2;
  };
  if (columns.length === 1) return hasHeading && columns.some(isOtherHeading) ? [] : [0];
  const wordy = [...columns.keys()].filter((column) =>
    mostly(column, (cell) => /\p{L}/u.test(cell) && !cell.includes('@')),
  );
  if (!hasHeading) return wordy.length > 1 ? [] : wordy;
  // Where a heading says "Name" over no names, the one other column of words may be clubs or notes.
  if (wordy.length > 1 || isHeading(columns)) return nameColumnsUnder(columns, wordy);
  // Under a heading that is not known, only a first and a last name show that these are people.
  return wordy.filter((column) => {
    const heading = columns[column] ?? '';
    return (
      !headsOtherWords(heading) && (headsPeople(heading) || mostly(column, (cell) => /\S\s+\S/.test(cell)))
    );
  });
}
