import { feedCalls, type FeedCursor } from '@cardroom/contracts';
import type { WebhookEventType } from '@cardroom/contracts/api';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { valueOf } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { queueFor } from '../../base/webhook-queue.js';
import { Deliveries } from './deliveries.js';
import { Payloads } from './payloads.js';

/** With this many waiting, a webhook's feeds are read no further. The owners keep the rest until there is room. */
const PENDING_MAX = 10_000;
const RETRIES = { retryForMs: 3000 };

export type FeedType = keyof typeof feedCalls;

export function hasFeed(type: WebhookEventType): type is FeedType {
  return type in feedCalls;
}

/** Copies the other services' events into a webhook's queue. Each webhook has its own cursors, so none waits for another. */
@Injectable()
export class Feeds {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly bus: Bus,
    private readonly deliveries: Deliveries,
    private readonly payloads: Payloads,
  ) {}

  /** Where a subscription that is made now begins. */
  async present(type: WebhookEventType): Promise<FeedCursor | null> {
    return hasFeed(type) ? valueOf(await this.bus.call(feedCalls[type], {}, RETRIES)).cursor : null;
  }

  /** Queues the next page together with its cursor, and says whether there was one. */
  async collect(webhookId: string, type: FeedType): Promise<boolean> {
    const own = this.db.selectFrom('webhook_subscriptions').select('cursor');
    const found = await own.where('webhook_id', '=', webhookId).where('type', '=', type).executeTakeFirst();
    if (!found?.cursor || (await this.deliveries.hasAtLeast(webhookId, PENDING_MAX))) return false;
    const page = valueOf(await this.bus.call(feedCalls[type], { after: found.cursor }));
    const [from, to] = [JSON.stringify(found.cursor), JSON.stringify(page.cursor)];
    if (from === to) return false;
    const events = await this.payloads.toQueue(page.events);
    await this.db.transaction().execute(async (trx) => {
      // A delete locks the webhook before its subscriptions, and so must this.
      await sql`select from webhooks where id = ${webhookId} for key share`.execute(trx);
      const { rows } = await sql`
        update webhook_subscriptions set cursor = ${to}
        where webhook_id = ${webhookId} and type = ${type} and cursor = ${from} returning 1`.execute(trx);
      if (rows.length > 0) await queueFor(trx, webhookId, events);
    });
    return true;
  }
}
