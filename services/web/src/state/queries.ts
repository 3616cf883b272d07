import {
  type AnswerOf,
  type Api,
  type ArgumentsOf,
  type CallOptions,
  CardroomError,
  everyItem,
  type Page,
} from '@cardroom/client';
import type { InfiniteData, QueryKey, UseInfiniteQueryOptions } from '@tanstack/react-query';
import { client } from './client.js';
import { createQueryClient, invalidate, PAGE } from './query-client.js';

export const queryClient = createQueryClient(client.session);

/** Options for a read that is costly, logged or random, so that `refresh` does not repeat it. */
export const READ_ONCE = { staleTime: 'static' } as const;

export function refresh(scope = PAGE): void {
  invalidate(queryClient, scope);
}

/** Takes the routes one at a time. `ArgumentsOf` all of them at once is too complex for the compiler. */
export type Arguments<Name> = Name extends keyof Api ? ArgumentsOf<Name> : never;

interface RouteQuery<Answer> {
  readonly queryKey: QueryKey;
  readonly queryFn: (context: { signal: AbortSignal }) => Promise<Answer>;
}

export type PagesQuery<Item> = UseInfiniteQueryOptions<
  Page<Item>,
  Error,
  Item[],
  QueryKey,
  string | undefined
>;
export type ListRoute = {
  [Name in keyof Api]: AnswerOf<Name> extends Page<unknown> ? Name : never;
}[keyof Api];
export type ItemOf<Name extends ListRoute> = AnswerOf<Name> extends Page<infer Item> ? Item : never;

/** The options that read one route. `scope` starts the key, so the route is read again if the scope changes. */
export function routeQuery<Name extends keyof Api>(
  name: Name,
  input: Arguments<Name>,
  scope = PAGE,
): RouteQuery<AnswerOf<Name>> {
  return {
    queryKey: [...scope, name, input],
    queryFn: ({ signal }) => call(name, input, { signal }),
  };
}

/** The same for a paged list, whose data are the items of all the pages that the reader has opened. */
export function pagesQuery<Name extends ListRoute>(
  name: Name,
  input: Arguments<Name>,
  scope = PAGE,
): PagesQuery<ItemOf<Name>> {
  return {
    queryKey: [...scope, name, input, 'pages'],
    queryFn: ({ pageParam: cursor, signal }) => call(name, { ...input, cursor }, { signal }),
    initialPageParam: undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: itemsOf,
  };
}

/** Reads a list to its end. */
export async function allItems<Item>(
  pageAt: (cursor: string | undefined) => Promise<Page<Item>>,
): Promise<Item[]> {
  const items = [];
  for await (const item of everyItem(pageAt)) items.push(item);
  return items;
}

/** For `catch`, where one refusal only means that there is no such thing. */
export function nullIf(isAbsent: (refusal: CardroomError) => boolean): (error: unknown) => null {
  return (error) => {
    if (error instanceof CardroomError && isAbsent(error)) return null;
    throw error;
  };
}

function itemsOf<Item>({ pages }: InfiniteData<Page<Item>>): Item[] {
  return pages.flatMap(({ items }) => items);
}

function call<Answer>(name: keyof Api, input: unknown, options: CallOptions): Promise<Answer> {
  return (client.api[name] as (input: unknown, options: CallOptions) => Promise<Answer>)(input, options);
}
