import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { PagesQuery } from '../state/queries.js';
import { Button } from './button.js';
import { DataTable, type DataTableProps } from './data-table.js';
import { QueryStatus } from './page.js';

interface Props<Item> {
  query: PagesQuery<Item>;
  empty?: ReactNode;
}

/** A paged list in each of its states: loading, failed, empty, and with more to fetch. */
export function Paged<Item>({
  query,
  empty,
  children,
}: Props<Item> & { children: (items: readonly Item[]) => ReactNode }): ReactNode {
  const list = useInfiniteQuery(query);
  const { data: items, isRefetching } = list;
  const more = async (): Promise<void> => {
    await list.fetchNextPage();
    // Fetching the next page cancels any refetch of the earlier pages.
    if (isRefetching) await list.refetch();
  };
  return (
    <div className="stack">
      {items && (items.length > 0 ? children(items) : empty)}
      <QueryStatus query={list} />
      {list.failureReason ? (
        <Button onClick={() => void (list.isFetchNextPageError ? more() : list.refetch())}>Try again</Button>
      ) : (
        list.hasNextPage && <Button onClick={() => void more()}>Show more</Button>
      )}
    </div>
  );
}

export function PagedTable<Row>({
  query,
  empty,
  ...table
}: Props<Row> & Omit<DataTableProps<Row>, 'rows'>): ReactNode {
  return (
    <Paged query={query} empty={empty}>
      {(rows) => <DataTable {...table} rows={rows} />}
    </Paged>
  );
}
