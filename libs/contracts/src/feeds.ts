import { z } from 'zod';
import type { WebhookEvent, WebhookPlayer } from './api/index.js';
import { type Call, call, checked, json } from './call.js';

/**
 * How far a feed has been read: a sequence for each shard of its log, or the ledger's position. It stays valid after a
 * rebuild.
 */
export type FeedCursor = readonly number[];

export interface FeedPage {
  /** In order within each aggregate. */
  readonly events: readonly WebhookEvent[];
  readonly cursor: FeedCursor;
}

/** A player with only an id. The other fields are filled in from their account when the event is sent. */
export function unnamedPlayer(id: string): WebhookPlayer {
  return { id, name: '', isBot: false, externalId: null };
}

const FeedRequest = z.object({ after: z.array(z.int().min(0)).max(32).readonly().optional() });

function feed(subject: string): Call<z.infer<typeof FeedRequest>, FeedPage> {
  return call(subject, checked(FeedRequest), json());
}

/**
 * The feeds that webhooks are made from. Asked with no cursor, a feed gives no events, and the cursor of this moment.
 */
export const feedCalls = {
  'hand.finished': feed('table.finished-hands'),
  'tournament.finished': feed('seating.finished-tournaments'),
  'posting.made': feed('wallet.made-postings'),
};
