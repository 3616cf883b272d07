import { Cause, type Page, REPORT_ROWS, type ReportName } from '@cardroom/contracts/api';
import Papa from 'papaparse';

type Row = Readonly<Record<string, unknown>>;

/** Without it a spreadsheet reads the file in its own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** What a spreadsheet would take for a formula, in either width. Such text gets an apostrophe; numbers are left alone. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
const TIMES = ['at', 'since', 'finishedAt'];

interface Column {
  readonly heading: string;
  readonly cell: (row: Row) => unknown;
}

function columnsOf(report: ReportName): Column[] {
  return Object.keys(REPORT_ROWS[report].shape).flatMap((field): Column[] => {
    const heading = snakeCase(field);
    if (TIMES.includes(field))
      return [{ heading, cell: (row) => new Date(Number(row[field])).toISOString() }];
    if (field !== 'cause') return [{ heading, cell: (row) => row[field] }];
    return Object.keys(Cause.shape).map((part) => ({
      heading: `cause_${snakeCase(part)}`,
      cell: ({ cause }) => (cause as Row | undefined)?.[part],
    }));
  });
}

function snakeCase(field: string): string {
  return field.replace(/[A-Z]/g, '_$&').toLowerCase();
}

/** A report as CSV, a page at a time. The next page is fetched only when the reader has taken this one. */
export async function* csvOf(
  report: ReportName,
  first: Page<Row>,
  pageAt: (cursor: string) => Promise<Page<Row>>,
): AsyncIterable<string> {
  const columns = columnsOf(report);
  yield `${BYTE_ORDER_MARK}${columns.map(({ heading }) => heading).join()}\r\n`;
  for (let page = first; page.items.length > 0; page = await pageAt(page.nextCursor)) {
    const cells = page.items.map((row) => columns.map(({ cell }) => cell(row)));
    yield `${Papa.unparse(cells, { escapeFormulae: FORMULA })}\r\n`;
    if (page.nextCursor === null) return;
  }
}
