import { unnamedPlayer } from '@cardroom/contracts';
import type { WebhookEvent } from '@cardroom/contracts/api';
import { type Kysely, type RawBuilder, sql } from 'kysely';
import { idFrom } from './ids.js';
import type { GatewayTables } from './storage/schema.js';

/** Events with the same aggregate are delivered in the order in which they were queued. */
function aggregateOf(event: WebhookEvent): string {
  switch (event.type) {
    case 'hand.finished':
      return `table:${event.tableId}`;
    case 'tournament.finished':
      return `tournament:${event.tournamentId}`;
    case 'account.signed_up':
    case 'posting.made':
      return `player:${event.player?.id ?? ''}`;
    case 'report.filed':
      return `report:${event.reportId}`;
    case 'webhook.test':
      return `test:${event.id}`;
  }
}

/** The lock makes a webhook that is being deleted drop out, where its foreign key would fail the whole transaction. */
async function queue(
  db: Kysely<GatewayTables>,
  events: readonly WebhookEvent[],
  isWanted: RawBuilder<unknown>,
): Promise<void> {
  if (events.length === 0) return;
  const rows = events.map((event) => ({ aggregate: aggregateOf(event), event }));
  await sql`
    insert into webhook_deliveries (webhook_id, event_id, aggregate, event)
    select w.id, item -> 'event' ->> 'id', item ->> 'aggregate', item -> 'event'
    from (select id from webhooks where ${isWanted} for key share) w,
      json_array_elements(${JSON.stringify(rows)}) with ordinality as items (item, place)
    order by place on conflict do nothing`.execute(db);
}

/** Queues events for one webhook, in this order. One that it has already is passed over. */
export function queueFor(
  db: Kysely<GatewayTables>,
  webhookId: string,
  events: readonly WebhookEvent[],
): Promise<void> {
  return queue(db, events, sql`id = ${webhookId}`);
}

/** Queues events of one type for every webhook that takes it. Call it in the transaction that makes them true. */
export function announce(trx: Kysely<GatewayTables>, events: readonly WebhookEvent[]): Promise<void> {
  return queue(
    trx,
    events,
    sql`id in (select webhook_id from webhook_subscriptions where type = ${events[0]?.type})`,
  );
}

export function signedUp({ id, is_guest }: { id: string; is_guest: boolean }): WebhookEvent {
  const [kind, at] = [is_guest ? 'guest' : 'member', Date.now()] as const;
  return { type: 'account.signed_up', id: idFrom(`${kind} ${id}`), at, player: unnamedPlayer(id), kind };
}
