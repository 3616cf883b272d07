import type { Page } from '@cardroom/contracts/api';
import { guarded } from '@cardroom/contracts/spreadsheet-text';
import Papa from 'papaparse';

/** Without it a spreadsheet reads the file in its own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

export interface Column<Row> {
  readonly heading: string;
  readonly cell: (row: Row) => unknown;
}

/** For any value that may be text, which a spreadsheet must not run or convert. */
export function cellOf(value: unknown): unknown {
  return typeof value === 'string' ? guarded(value) : value;
}

/** A list as CSV, a page at a time. The next page is fetched only when the reader has taken this one. */
export async function* csvOf<Row>(
  columns: readonly Column<Row>[],
  first: Page<Row>,
  pageAt: (cursor: string) => Promise<Page<Row>>,
): AsyncIterable<string> {
  yield `${BYTE_ORDER_MARK}${columns.map(({ heading }) => heading).join()}\r\n`;
  for (let page = first; page.items.length > 0; page = await pageAt(page.nextCursor)) {
    const cells = page.items.map((row) => columns.map(({ cell }) => cell(row)));
    yield `${Papa.unparse(cells, { quotes: (cell) => String(cell).startsWith("'") })}\r\n`;
    if (page.nextCursor === null) return;
  }
}
