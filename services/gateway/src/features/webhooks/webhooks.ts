import type { FeedCursor } from '@cardroom/contracts';
import {
  type InputOf,
  type Webhook,
  WebhookEventType,
  WEBHOOKS_MAX,
  type WebhookSecret,
} from '@cardroom/contracts/api';
import { Keyring } from '@cardroom/event-log';
import { Injectable } from '@nestjs/common';
import { Kysely, type Selectable, sql, type Transaction } from 'kysely';
import { idFrom } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Deliveries } from './deliveries.js';
import { Feeds } from './feeds.js';
import { newSealedSecret, openSecret, secretText } from './signing.js';

const OLD_SECRET_SIGNS_FOR = sql`interval '24 hours'`;

type Trx = Transaction<GatewayTables>;
type WebhookRow = Selectable<GatewayTables['webhooks']>;
type Starts = ReadonlyMap<WebhookEventType, FeedCursor | null>;

export function noSuchWebhook(): Refusal {
  return new Refusal('WEBHOOK_NOT_FOUND', 'No webhook has that id.', { field: 'id' });
}

/** Changes to one webhook go one at a time, while its events are still queued. */
function lock(trx: Trx, id: string): Promise<WebhookRow> {
  const query = trx.selectFrom('webhooks').selectAll().where('id', '=', id);
  return query.forNoKeyUpdate().executeTakeFirstOrThrow(noSuchWebhook);
}

/** A type that the webhook takes already keeps its cursor. */
async function subscribe(trx: Trx, id: string, starts: Starts): Promise<void> {
  for (const [type, cursor] of starts)
    await trx
      .insertInto('webhook_subscriptions')
      .values({ webhook_id: id, type, cursor: cursor && JSON.stringify(cursor) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** The webhooks that admins have set. */
@Injectable()
export class Webhooks {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly keyring: Keyring,
    private readonly feeds: Feeds,
    private readonly deliveries: Deliveries,
  ) {}

  async list(): Promise<Webhook[]> {
    const countOf = (state: string): unknown =>
      sql`(select count(*) from webhook_deliveries where webhook_id = id and state = ${state})`;
    const { rows } = await sql<Webhook>`
      select id, url,
        array(select type from webhook_subscriptions where webhook_id = id
          order by array_position(${WebhookEventType.options}, type)) as events,
        is_paused as "isPaused", floor(extract(epoch from created_at) * 1000)::bigint as "createdAt",
        ${countOf('pending')} as pending, ${countOf('failed')} as failed, dropped
      from webhooks order by created_at, id`.execute(this.db);
    return rows;
  }

  async mustFind(id: string): Promise<Webhook> {
    const webhook = (await this.list()).find((each) => each.id === id);
    if (!webhook) throw noSuchWebhook();
    return webhook;
  }

  subscriptions(): Promise<{ id: string; type: WebhookEventType }[]> {
    return this.db.selectFrom('webhook_subscriptions').select(['webhook_id as id', 'type']).execute();
  }

  /** A repeat of the request gets the same webhook and secret. */
  async create({ url, events }: InputOf<'createWebhook'>['body'], commandId: string): Promise<WebhookSecret> {
    const id = idFrom(commandId);
    const starts = await this.startsOf(events);
    return this.db.transaction().execute(async (trx) => {
      await sql`select pg_advisory_xact_lock(hashtext('webhooks'))`.execute(trx);
      const all = await trx.selectFrom('webhooks').selectAll().execute();
      const first = all.find((each) => each.id === id);
      if (first?.url === url && first.secret_made_under === id) return this.shown(first);
      if (first) throw new Refusal('ID_REUSED', 'This Idempotency-Key has made a webhook already.');
      if (all.length >= WEBHOOKS_MAX)
        throw new Refusal(
          'TOO_MANY_WEBHOOKS',
          `A room has up to ${WEBHOOKS_MAX} webhooks. Delete one first.`,
        );
      const made = { id, url, secret: newSealedSecret(this.keyring, id), secret_made_under: id };
      await trx.insertInto('webhooks').values(made).execute();
      await subscribe(trx, id, starts);
      return this.shown(made);
    });
  }

  async change(id: string, { url, events, isPaused }: InputOf<'changeWebhook'>['body']): Promise<Webhook> {
    const starts = await this.startsOf(events ?? []);
    await this.db.transaction().execute(async (trx) => {
      const old = await lock(trx, id);
      const changed = { url: url ?? old.url, is_paused: isPaused ?? old.is_paused };
      await trx.updateTable('webhooks').set(changed).where('id', '=', id).execute();
      await subscribe(trx, id, starts);
      const own = trx.deleteFrom('webhook_subscriptions').where('webhook_id', '=', id);
      if (events) await own.where('type', 'not in', events).execute();
      if (changed.url !== old.url || (old.is_paused && !changed.is_paused))
        await this.deliveries.retryAll(id, ['pending'], trx);
    });
    return this.mustFind(id);
  }

  renewSecret(id: string, commandId: string): Promise<WebhookSecret> {
    const secret_made_under = idFrom(commandId);
    return this.db.transaction().execute(async (trx) => {
      const old = await lock(trx, id);
      if (old.secret_made_under === secret_made_under) return this.shown(old);
      const secret = newSealedSecret(this.keyring, id);
      const old_secret_until = sql<Date>`now() + ${OLD_SECRET_SIGNS_FOR}`;
      await trx
        .updateTable('webhooks')
        .set({ secret, secret_made_under, old_secret: old.secret, old_secret_until })
        .where('id', '=', id)
        .execute();
      return this.shown({ id, secret });
    });
  }

  /** Says whether there was one. */
  async delete(id: string): Promise<boolean> {
    const { numDeletedRows } = await this.db.deleteFrom('webhooks').where('id', '=', id).executeTakeFirst();
    return numDeletedRows > 0n;
  }

  private async startsOf(types: readonly WebhookEventType[]): Promise<Starts> {
    const starts = [...new Set(types)].map(async (type) => [type, await this.feeds.present(type)] as const);
    return new Map(await Promise.all(starts));
  }

  private shown({ id, secret }: Pick<WebhookRow, 'id' | 'secret'>): WebhookSecret {
    const opened = openSecret(this.keyring, id, secret);
    if (!opened) throw new Error(`The secret of webhook ${id} is sealed under no key of the gateway's.`);
    return { id, secret: secretText(opened) };
  }
}
