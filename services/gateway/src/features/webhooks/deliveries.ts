import type { DeliveryState, WebhookEvent } from '@cardroom/contracts/api';
import { Injectable } from '@nestjs/common';
import {
  Kysely,
  type Selectable,
  type SelectQueryBuilder,
  sql,
  type UpdateQueryBuilder,
  type UpdateResult,
} from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';
import type { Result } from './post.js';

const BACKOFF_MAX_SECONDS = 600;
const GIVE_UP_AFTER = sql`interval '24 hours'`;
const KEPT_FOR = sql`interval '30 days'`;
const UNDELIVERED_KEPT = 100_000;
const DELIVERED_KEPT = 1000;

export type DeliveryRow = Selectable<GatewayTables['webhook_deliveries']>;

/** A delivery whose turn has come, with its webhook as that is now. */
export interface Due {
  readonly number: number;
  readonly webhookId: string;
  readonly aggregate: string;
  readonly event: WebhookEvent;
  readonly url: string;
  readonly sealedSecrets: readonly Uint8Array[];
}

type Update = UpdateQueryBuilder<GatewayTables, 'webhook_deliveries', 'webhook_deliveries', UpdateResult>;

/** Gives the deliveries a new day of tries, beginning now. */
async function restartTries(update: Update): Promise<number> {
  const now = sql<Date>`now()`;
  const done = update.set({ state: 'pending', queued_at: now, due_at: now, failures: 0 });
  return Number((await done.executeTakeFirst()).numUpdatedRows);
}

/** The queue of each webhook, and what came of it. Postgres's clock is the only one that it reads. */
@Injectable()
export class Deliveries {
  constructor(private readonly db: Kysely<GatewayTables>) {}

  /** To keep the order, only an aggregate's oldest pending delivery is due, and not while the aggregate is `busy`. */
  async due(webhookId: string, busy: readonly string[], limit: number): Promise<Due[]> {
    // One pass over what waits. Asked row by row, Postgres may choose a plan that takes seconds for a long queue.
    const firsts = sql`array(
      select min(number) from webhook_deliveries
      where webhook_id = ${webhookId} and state = 'pending' and aggregate <> all (${busy}) group by aggregate)`;
    const { rows } = await sql<Due>`
      select number, id as "webhookId", aggregate, event, url,
        array_remove(array[secret, case when old_secret_until > now() then old_secret end], null) as "sealedSecrets"
      from webhooks, lateral (
        select * from webhook_deliveries where number = any (${firsts}) and due_at <= now()
        order by number limit ${limit}) due
      where id = ${webhookId} and not is_paused`.execute(this.db);
    return rows;
  }

  /** Gives the state that the try leads to, or nothing if the delivery has gone. */
  async record(number: number, { status, failure }: Result): Promise<DeliveryState | undefined> {
    const outcome =
      failure === null
        ? sql`state = 'delivered'`
        : sql`state = case when queued_at < now() - ${GIVE_UP_AFTER} then 'failed' else 'pending' end,
          due_at = now() + least(2 ^ least(failures, 20), ${BACKOFF_MAX_SECONDS}) * interval '1 second',
          failures = failures + 1`;
    const { rows } = await sql<{ state: DeliveryState }>`
      update webhook_deliveries set ${outcome}, tries = tries + 1, tried_at = now(), status = ${status}, failure = ${failure}
      where number = ${number} and state = 'pending' returning state`.execute(this.db);
    return rows[0]?.state;
  }

  async hasAtLeast(webhookId: string, pending: number): Promise<boolean> {
    const waiting = this.of(webhookId).select('number').where('state', '=', 'pending');
    return (
      (
        await waiting
          .offset(pending - 1)
          .limit(1)
          .execute()
      ).length > 0
    );
  }

  /** Newest first. */
  list(
    webhookId: string,
    wanted: { state?: DeliveryState; before?: number; limit: number },
  ): Promise<DeliveryRow[]> {
    const { state, before = Number.MAX_SAFE_INTEGER, limit } = wanted;
    const all = this.of(webhookId).selectAll().where('number', '<', before);
    return (state ? all.where('state', '=', state) : all).orderBy('number', 'desc').limit(limit).execute();
  }

  /** Says whether there is such a delivery. */
  async retryOne(webhookId: string, eventId: string): Promise<boolean> {
    const update = this.db.updateTable('webhook_deliveries').where('webhook_id', '=', webhookId);
    return (await restartTries(update.where('event_id', '=', eventId))) > 0;
  }

  retryAll(webhookId: string, states: readonly DeliveryState[], db = this.db): Promise<number> {
    const update = db.updateTable('webhook_deliveries').where('webhook_id', '=', webhookId);
    return restartTries(update.where('state', 'in', states));
  }

  /** Keeps the queue within its bounds. Gives how many went without being delivered, which the webhook counts too. */
  async prune(webhookId: string): Promise<number> {
    const beyond = (kept: number, isDelivered: boolean): unknown => sql`number <= (
      select number from webhook_deliveries where webhook_id = ${webhookId} and (state = 'delivered') = ${isDelivered}
      order by number desc offset ${kept} limit 1)`;
    const { rows } = await sql<{ dropped: number }>`
      with gone as (
        delete from webhook_deliveries where webhook_id = ${webhookId} and (
          queued_at < now() - ${KEPT_FOR}
          or case state when 'delivered' then ${beyond(DELIVERED_KEPT, true)} else ${beyond(UNDELIVERED_KEPT, false)} end)
        returning state),
      lost as (select count(*) from gone where state <> 'delivered')
      update webhooks set dropped = dropped + count from lost where id = ${webhookId} and count > 0
      returning count as dropped`.execute(this.db);
    return rows[0]?.dropped ?? 0;
  }

  async counts(): Promise<{ state: DeliveryState; count: number }[]> {
    const { rows } = await sql<{ state: DeliveryState; count: number }>`
      select state, (select count(*) from webhook_deliveries d where d.state = states.state)
      from unnest(array['pending', 'failed']) as states (state)`.execute(this.db);
    return rows;
  }

  private of(webhookId: string): SelectQueryBuilder<GatewayTables, 'webhook_deliveries', object> {
    return this.db.selectFrom('webhook_deliveries').where('webhook_id', '=', webhookId);
  }
}
