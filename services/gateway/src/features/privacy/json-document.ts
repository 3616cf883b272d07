import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@cardroom/contracts/api';

/** A list that is fetched as it is written. */
export type PageAt = (cursor: string | undefined) => Promise<Page<unknown>>;

/**
 * One JSON object, a page at a time. The next page is fetched only when the reader has taken this one, and after a
 * rest as long as the fetch, which leaves the services half their time for play. A failure throws before the object
 * is closed, so a part of it never parses.
 */
export async function* jsonDocument(fields: object, lists: Record<string, PageAt>): AsyncIterable<string> {
  yield JSON.stringify(fields, null, 2).slice(0, -2);
  for (const [key, pageAt] of Object.entries(lists)) {
    yield `,\n  ${JSON.stringify(key)}: [`;
    let [cursor, between]: [string | undefined, string] = [undefined, ''];
    do {
      const startedMs = performance.now();
      const { items, nextCursor }: Page<unknown> = await pageAt(cursor);
      const tookMs = performance.now() - startedMs;
      if (items.length > 0) {
        yield between + items.map((item) => `\n    ${JSON.stringify(item)}`).join();
        between = ',';
      }
      cursor = nextCursor ?? undefined;
      if (cursor !== undefined) await sleep(tookMs);
    } while (cursor !== undefined);
    yield between === '' ? ']' : '\n  ]';
  }
  yield '\n}\n';
}
