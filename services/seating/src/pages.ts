import type { Outcome } from '@cardroom/contracts';
import type { Page } from '@cardroom/contracts/api';
import type { Query } from '@cardroom/contracts/seating';
import { BAD_CURSOR, isNumberCursor } from '@cardroom/service-kit';

export function limitOf({ limit = 100 }: Query): number {
  return limit;
}

/** For a cursor that is a whole number. */
export function numberIn({ cursor }: Query, first: number): Outcome<number> {
  if (cursor === undefined) return { ok: true, value: first };
  return isNumberCursor(cursor) ? { ok: true, value: Number(cursor) } : BAD_CURSOR;
}

/** A page of a list that is in memory, by position. */
export function pageIn<Item>(all: readonly Item[], query: Query): Outcome<Page<Item>> {
  const from = numberIn(query, 0);
  if (!from.ok) return from;
  const to = from.value + limitOf(query);
  return {
    ok: true,
    value: { items: all.slice(from.value, to), nextCursor: to < all.length ? String(to) : null },
  };
}
