import type { FeedCursor, FeedPage } from '@cardroom/contracts';
import type { WebhookEvent } from '@cardroom/contracts/api';
import type { Shard } from '@cardroom/event-log';

/** The sequences of one shard after `from`, up to and including `to`. */
export interface FeedStretch {
  readonly shard: number;
  readonly from: number;
  readonly to: number;
}

/** One commit as a projection holds it. An item with no event only moves the cursor on. */
export interface FeedItem {
  readonly sequence: number;
  readonly event: WebhookEvent | undefined;
}

/**
 * Reads a page of a feed from a projection. `read` gives the first few items of a stretch, in order. A projection stores
 * each shard's commits in order, so no earlier item can appear behind the cursor, even during a rebuild.
 */
export async function feedPage(
  shards: readonly Shard[],
  after: FeedCursor | undefined,
  read: (stretch: FeedStretch) => Promise<FeedItem[]>,
): Promise<FeedPage> {
  const parts = await Promise.all(
    shards.map(async (shard) => {
      const to = await shard.head();
      // A log that has lost its tail ends before the cursor.
      const from = Math.min(after?.[shard.index] ?? to, to);
      const items = from < to ? await read({ shard: shard.index, from, to }) : [];
      return { items, reached: items.at(-1)?.sequence ?? from };
    }),
  );
  return {
    events: parts.flatMap(({ items }) => items.flatMap(({ event }) => event ?? [])),
    cursor: parts.map(({ reached }) => reached),
  };
}
