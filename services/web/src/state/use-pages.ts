import type { Page } from '@cardroom/client';
import { useEffect, useState } from 'react';
import { keepAsking } from './keep-asking.js';

export interface Pages<Item> {
  /** null until the first page is in. */
  items: readonly Item[] | null;
  failure: string | null;
  more: (() => void) | null;
  retry: () => void;
}

type Load<Item> = (cursor: string | undefined) => Promise<Page<Item>>;

interface Request<Item> {
  after?: { load: Load<Item>; revision: unknown; page: Page<Item> };
}

/** Starts again from the first page when `load` or `revision` changes; the old rows stay up meanwhile. */
export function usePages<Item>(load: Load<Item>, revision?: unknown): Pages<Item> {
  const [request, setRequest] = useState<Request<Item>>({});
  const [page, setPage] = useState<Page<Item> | null>(null);
  const [failure, setFailure] = useState<string | null>(null);

  useEffect(() => {
    const { after } = request;
    const earlier = after?.load === load && after.revision === revision ? after.page : null;
    return keepAsking(
      () => load(earlier?.nextCursor ?? undefined),
      ({ items, nextCursor }) => {
        setPage({ items: [...(earlier?.items ?? []), ...items], nextCursor });
        setFailure(null);
      },
      setFailure,
    );
  }, [load, revision, request]);

  return {
    items: page?.items ?? null,
    failure,
    more: page?.nextCursor ? () => setRequest({ after: { load, revision, page } }) : null,
    retry: () => setRequest({ ...request }),
  };
}
