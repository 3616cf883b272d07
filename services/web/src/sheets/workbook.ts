import { type UnzipFileInfo, unzipSync } from 'fflate';
import { type CellValue, readXlsx, type Sheet } from 'hucre/xlsx';
import type { Grid, Row } from './rows.js';

/** A sheet of 5,000 members and twenty columns unpacks to about 6 MB. */
const UNPACKED_BYTES_MAX = 64 * 1024 * 1024;
/** Even an empty part takes a few bytes once it is deflated. */
const PACKED_NOTHING_BYTES = 16;

export interface Tab extends Grid {
  name: string;
  isHidden: boolean;
}

/** The sheets of an xlsx file that have anything in them. It throws what to tell the user, to follow the file's name. */
export async function tabsOf(bytes: Uint8Array): Promise<Tab[]> {
  const parts = await Promise.resolve(bytes).then(partsOf).catch(damaged);
  const has = (pattern: RegExp): boolean => parts.some(({ name }) => pattern.test(name));
  if (has(/^content\.xml$/)) throw new Error('is an OpenDocument file. Save it as .xlsx or CSV.');
  if (has(/\.iwa$|Index\.zip$/)) throw new Error('is a Numbers file. In Numbers, export it to Excel or CSV.');
  if (has(/workbook\.bin$/)) throw new Error('is a binary workbook. Save it as .xlsx or CSV.');
  if (!has(/workbook\d*\.xml$/i)) throw new Error('is not a spreadsheet. Choose an .xlsx or CSV file.');
  // The reader unpacks no part past the size that it states, but takes a size of 0 for no limit.
  const sizes = parts.map(({ size, originalSize }) =>
    originalSize === 0 && size > PACKED_NOTHING_BYTES ? Infinity : originalSize,
  );
  if (sizes.reduce((sum, size) => sum + size, 0) > UNPACKED_BYTES_MAX)
    throw new Error('unpacks to over 64 MB. Copy the rows that you need to a new file.');

  const { sheets } = await readXlsx(bytes, { readStyles: true }).catch(damaged);
  return sheets
    .map((sheet) => ({
      name: sheet.name,
      isHidden: Boolean(sheet.hidden || sheet.veryHidden),
      rows: rowsOf(sheet),
    }))
    .filter(({ rows }) => rows.length > 0);
}

function damaged(cause: unknown): never {
  throw new Error('cannot be read, and may be damaged. Open it, and save it again as .xlsx or CSV.', {
    cause,
  });
}

/** From the zip's directory. Nothing is unpacked. */
function partsOf(bytes: Uint8Array): UnzipFileInfo[] {
  const parts: UnzipFileInfo[] = [];
  unzipSync(bytes, {
    filter: (part) => {
      parts.push(part);
      return false;
    },
  });
  return parts;
}

function rowsOf({ rows, cells: details, rowDefs, merges = [] }: Sheet): Row[] {
  const formulas = [...(details?.values() ?? [])].filter(({ formula }) => formula !== undefined);
  // Some programs write 0 for each result, and leave the sums to whoever opens the file.
  const isUncalculated = formulas.every(({ value }) => !value);
  const tall = merges.filter(({ startRow, endRow }) => endRow > startRow);

  const shown = (value: CellValue, row: number, column: number): string | number => {
    const { formula, style } = details?.get(`${row},${column}`) ?? {};
    if (formula !== undefined && (value === null || (value === 0 && isUncalculated))) return `=${formula}`;
    if (value instanceof Date) return value.toJSON().slice(0, 10);
    // A spreadsheet shows fifteen digits, which hides what binary fractions leave behind in a sum.
    if (typeof value === 'number')
      return style?.numFmt?.includes('%') ? `${value * 100}%` : Number(value.toPrecision(15));
    return String(value ?? '').trim();
  };

  return rows.flatMap((stored, row) => {
    if (stored.every((value, column) => value === null && !details?.has(`${row},${column}`))) return [];
    const values = stored.map((value, column) => shown(value, row, column));
    if (values.every((value) => value === '')) return [];
    // A value that spans several rows may be meant for each of them, or for all together.
    for (const { startRow, endRow, startCol } of tall)
      if (row > startRow && row <= endRow) values[startCol] = '#MERGED';
    const cells = Array.from(values, (value) => String(value));
    cells.length = cells.findLastIndex(Boolean) + 1;
    const numbers = values.map((value) => (typeof value === 'number' ? value : undefined));
    const isHidden = rowDefs?.get(row)?.hidden === true;
    return {
      line: row + 1,
      text: cells.filter(Boolean).join(' | '),
      cells,
      numbers,
      isHidden,
      isBroken: false,
    };
  });
}
