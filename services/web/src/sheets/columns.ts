import {
  headsChips,
  headsOtherWords,
  headsPeople,
  isHeading,
  isOtherHeading,
  nameColumnsUnder,
  wordsOf,
} from './headings.js';
import { type Row, SAMPLE_ROWS, usualWidth } from './rows.js';
import { looksLikeAmount } from './amounts.js';

const COLUMNS_MAX = 100;

/** What one use of the reader wants from a sheet, beside a name on each row. */
export interface Wanted {
  nameLengthMax: number;
  rowsMax: number;
  /** Where they are optional, a blank cell or a missing column means none. */
  chips?: 'required' | 'optional';
  texts?: Readonly<Record<string, TextColumn>>;
  /** The text that tells two rows with one name apart. */
  repeatsDifferBy?: string;
}

export interface TextColumn {
  label: string;
  /** Tried on a heading's words, in small letters. */
  heading: RegExp;
  /** Finds the column by its cells, where no heading does. */
  cell?: RegExp;
}

/** Where things are. `null` is a column that the sheet does not have. */
export interface Columns {
  hasHeading: boolean;
  /** Joined by spaces; `line` takes each line whole. Empty when the sheet does not show which. */
  nameColumns: readonly number[] | 'line';
  /** Undefined when the sheet does not show which. */
  chipsColumn: number | null | undefined;
  textColumns: Readonly<Partial<Record<string, number | null>>>;
}

export interface SheetLayout extends Columns {
  heading: Row | undefined;
  body: readonly Row[];
  width: number;
  /** The headings, or else the first row. */
  labels: string[];
}

/** Finds whatever the user has not chosen. */
export function layoutOf(rows: readonly Row[], wanted: Wanted, chosen: Partial<Columns>): SheetLayout {
  const found = headingIndex(rows);
  const hasHeading = chosen.hasHeading ?? found >= 0;
  const at = hasHeading ? Math.max(0, found) : -1;
  const heading = rows[at];
  const body = rows.slice(at + 1);
  const width = heading?.cells.length ?? usualWidth(body).width;
  const first = heading ?? body.find(({ cells }) => cells.length === width);
  const labels = first?.cells.slice(0, COLUMNS_MAX) ?? [];

  const texts = Object.entries(wanted.texts ?? {}).map(([key, text]) => [
    key,
    textColumnOf(text, labels, body, hasHeading),
  ]);
  const textColumns = { ...(Object.fromEntries(texts) as Columns['textColumns']), ...chosen.textColumns };
  const free = [...labels.keys()].filter((column) => !Object.values(textColumns).includes(column));
  const headed = wanted.chips && hasHeading ? free.filter((column) => headsChips(labels[column] ?? '')) : [];
  const others = free.filter((column) => !headed.includes(column));
  const nameColumns = chosen.nameColumns ?? nameColumnsOf(labels, others, body, hasHeading);
  const layout = { hasHeading, heading, body, width, labels, nameColumns, textColumns };

  if (!wanted.chips) return { ...layout, chipsColumn: null };
  if (chosen.chipsColumn !== undefined) return { ...layout, chipsColumn: chosen.chipsColumn };
  if (headed.length > 0) return { ...layout, chipsColumn: headed.length === 1 ? headed[0] : undefined };
  const unnamed = nameColumns === 'line' ? [] : others.filter((column) => !nameColumns.includes(column));
  // A column with no heading lies past the labels if it is the last.
  const wider = Array.from(
    { length: Math.max(0, usualWidth(body).width - width) },
    (_, more) => width + more,
  );
  const [only, ...more] = [...unnamed, ...wider].filter((column) =>
    filledIn(body, column).some(looksLikeAmount),
  );
  if (only === undefined) return { ...layout, chipsColumn: wanted.chips === 'optional' ? null : undefined };
  // Numbers under another heading may be telephones, and those before the names may count the rows.
  const isPlain = !hasHeading && more.length === 0 && only > Number(nameColumns[0]);
  return { ...layout, chipsColumn: isPlain ? only : undefined };
}

function textColumnOf(
  { heading, cell }: TextColumn,
  labels: readonly string[],
  body: readonly Row[],
  hasHeading: boolean,
): number | null {
  const headed = hasHeading ? labels.findIndex((label) => heading.test(wordsOf(label).join(' '))) : -1;
  if (headed >= 0) return headed;
  return [...labels.keys()].find((column) => cell && mostly(body, column, (text) => cell.test(text))) ?? null;
}

/** By a heading's words, or else by words that stand over a column of numbers. -1 if there is none. */
function headingIndex(rows: readonly Row[]): number {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const known = sample.filter(({ cells }) => isHeading(cells));
  // A title such as "Players" can pass for a heading, so the widest row of headings is taken.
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
    const areNumbers = filled.every((each) => /^\P{L}*\d\P{L}*$/u.test(each) || looksLikeAmount(each));
    return /\p{L}/u.test(cell) && !looksLikeAmount(cell) && areNumbers && filled.length > (width > 1 ? 0 : 1);
  };
  return tops[0]?.cells.some(isOverNumbers) ? at : -1;
}

function filledIn(rows: readonly Row[], column: number): string[] {
  return rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[column] || []);
}

export function mostly(rows: readonly Row[], column: number, test: (cell: string) => boolean): boolean {
  const filled = filledIn(rows, column);
  return filled.filter(test).length > filled.length / 2;
}

function nameColumnsOf(
  labels: readonly string[],
  among: readonly number[],
  body: readonly Row[],
  hasHeading: boolean,
): number[] {
  if (labels.length === 1) return hasHeading && labels.some(isOtherHeading) ? [] : [...among];
  const wordy = among.filter((column) =>
    mostly(body, column, (cell) => /\p{L}/u.test(cell) && !cell.includes('@') && !looksLikeAmount(cell)),
  );
  if (!hasHeading) return wordy.length > 1 ? [] : wordy;
  // Where a heading says "Name" over no names, the one other column of words may be clubs or notes.
  if (wordy.length > 1 || isHeading(labels)) return nameColumnsUnder(labels, wordy);
  // Under a heading that is not known, only a first and a last name show that these are people.
  return wordy.filter((column) => {
    const heading = labels[column] ?? '';
    const isOfPeople = headsPeople(heading) || mostly(body, column, (cell) => /\S\s+\S/.test(cell));
    return isOfPeople && !headsOtherWords(heading);
  });
}
