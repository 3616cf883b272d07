import { IN_PLAIN_WORDS } from '@cardroom/contracts';
import type { RefusedRow } from '@cardroom/contracts/api';
import type { z } from 'zod';
import { Refusal } from '../../base/refusal.js';

/** A sheet's rows, sorted into those that pass and those that are refused. */
export interface Sifted<Row> {
  readonly passed: readonly (Row & { readonly row: number })[];
  readonly refused: readonly RefusedRow[];
}

/** Numbers the rows that have no number, and holds each to a schema. */
export function sifted<Row>(
  rows: readonly { row?: number | undefined }[],
  schema: z.ZodType<Row>,
): Sifted<Row> {
  const passed: (Row & { row: number })[] = [];
  const refused: RefusedRow[] = [];
  for (const [at, { row = at + 1, ...cells }] of rows.entries()) {
    const { data, error } = schema.safeParse(cells, IN_PLAIN_WORDS);
    const issue = error?.issues[0];
    if (issue)
      refused.push({ row, field: issue.path.join('.'), code: 'INVALID_INPUT', message: issue.message });
    else if (data) passed.push({ ...data, row });
  }
  return { passed, refused };
}

/** Moves more rows to the refused. */
export function without<Row>({ passed, refused }: Sifted<Row>, more: readonly RefusedRow[]): Sifted<Row> {
  const rows = new Set(more.map(({ row }) => row));
  return {
    passed: passed.filter(({ row }) => !rows.has(row)),
    refused: [...refused, ...more].sort((a, b) => a.row - b.row),
  };
}

/** The refusal of a whole sheet, by its first row at fault. */
export function sheetRefusal(
  rows: readonly { row?: number | undefined }[],
  refused: readonly RefusedRow[],
): Refusal | undefined {
  const [first] = refused;
  if (!first) return undefined;
  const at = rows.findIndex(({ row }, index) => (row ?? index + 1) === first.row);
  const count =
    refused.length > 1 ? ` In all, ${refused.length} rows are refused, and a check names each.` : '';
  return new Refusal(first.code, `Row ${first.row}: ${first.message}${count} Nothing was done.`, {
    field: `rows.${at}.${first.field}`,
  });
}

export function sumOf(amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}
