import { ok, type Outcome } from '@cardroom/contracts';
import type { Page } from '@cardroom/contracts/api';
import { BAD_CURSOR, isNumberCursor } from '@cardroom/service-kit';

export interface Paging {
  readonly cursor?: string | undefined;
  readonly limit: number;
}

/** Reads a cursor that is a whole number, or gives `first` if there is none. */
export function numberIn({ cursor }: Paging, first: number): Outcome<number> {
  if (cursor === undefined) return ok(first);
  return isNumberCursor(cursor) ? ok(Number(cursor)) : BAD_CURSOR;
}

/** A page of a list that is in memory, by position. */
export function pageIn<Item>(all: readonly Item[], paging: Paging): Outcome<Page<Item>> {
  const from = numberIn(paging, 0);
  if (!from.ok) return from;
  const to = from.value + paging.limit;
  return ok({ items: all.slice(from.value, to), nextCursor: to < all.length ? String(to) : null });
}

interface Ordered<Row> {
  offset(rows: number): { limit(rows: number): { execute(): Promise<Row[]> } };
}

/** A page of a query's rows, by position. It is for lists that stay short. */
export async function pageFrom<Row>(query: Ordered<Row>, paging: Paging): Promise<Outcome<Page<Row>>> {
  const from = numberIn(paging, 0);
  if (!from.ok) return from;
  const { limit } = paging;
  const rows = await query
    .offset(from.value)
    .limit(limit + 1)
    .execute();
  return ok({
    items: rows.slice(0, limit),
    nextCursor: rows.length > limit ? String(from.value + limit) : null,
  });
}

export function mapPage<Row, Item>(
  page: Outcome<Page<Row>>,
  itemOf: (row: Row) => Item,
): Outcome<Page<Item>> {
  return page.ok ? ok({ ...page.value, items: page.value.items.map(itemOf) }) : page;
}
