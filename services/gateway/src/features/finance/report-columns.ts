import { Cause, REPORT_ROWS, type ReportName } from '@cardroom/contracts/api';
import { isoTimeOf } from '@cardroom/contracts/zoned-time';
import { cellOf, type Column } from '../../transport/http/csv.js';

type Row = Readonly<Record<string, unknown>>;

const TIMES = ['at', 'since', 'finishedAt'];

export function columnsOf(report: ReportName, timeZone: string): Column<Row>[] {
  return Object.keys(REPORT_ROWS[report].shape).flatMap((field): Column<Row>[] => {
    const heading = snakeCase(field);
    if (TIMES.includes(field)) return [{ heading, cell: (row) => isoTimeOf(Number(row[field]), timeZone) }];
    if (field === 'day') return [{ heading, cell: (row) => row[field] }];
    if (field !== 'cause') return [{ heading, cell: (row) => cellOf(row[field]) }];
    return Object.keys(Cause.shape).map((part) => ({
      heading: `cause_${snakeCase(part)}`,
      cell: ({ cause }) => cellOf((cause as Row | undefined)?.[part]),
    }));
  });
}

function snakeCase(field: string): string {
  return field.replace(/[A-Z]/g, '_$&').toLowerCase();
}
