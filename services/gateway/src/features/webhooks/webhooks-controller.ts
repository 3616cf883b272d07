import type { AnswerOf, WebhookDelivery, WebhookEvent } from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { Kysely } from 'kysely';
import { idFrom } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { queueFor } from '../../base/webhook-queue.js';
import { AdminLog } from '../../members/admin-log/admin-log.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { Deliveries, type DeliveryRow } from './deliveries.js';
import { Payloads } from './payloads.js';
import { noSuchWebhook, Webhooks } from './webhooks.js';

function deliveryOf(row: DeliveryRow, event: WebhookEvent): WebhookDelivery {
  const { event_id: id, state, tries, status, failure } = row;
  const nextTryAt = state === 'pending' && row.failures > 0 ? row.due_at.getTime() : null;
  return { id, state, tries, triedAt: row.tried_at?.getTime() ?? null, nextTryAt, status, failure, event };
}

@Controller()
export class WebhooksController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly webhooks: Webhooks,
    private readonly deliveries: Deliveries,
    private readonly payloads: Payloads,
    private readonly adminLog: AdminLog,
  ) {}

  @Route('webhooks')
  async list(): Promise<AnswerOf<'webhooks'>> {
    return { items: await this.webhooks.list() };
  }

  @Route('createWebhook')
  create(@Ask() { body, commandId }: Asked<'createWebhook'>): Promise<AnswerOf<'createWebhook'>> {
    return this.webhooks.create(body, commandId);
  }

  @Route('changeWebhook')
  change(@Ask() { params, body }: Asked<'changeWebhook'>): Promise<AnswerOf<'changeWebhook'>> {
    return this.webhooks.change(params.id, body);
  }

  @Route('deleteWebhook')
  async delete(@Ask() { params, commandId }: Asked<'deleteWebhook'>): Promise<AnswerOf<'deleteWebhook'>> {
    if (await this.webhooks.delete(params.id)) return {};
    if (await this.adminLog.hasDone(commandId, 'deleteWebhook', params)) return {};
    throw noSuchWebhook();
  }

  @Route('renewWebhookSecret')
  renewSecret(
    @Ask() { params, commandId }: Asked<'renewWebhookSecret'>,
  ): Promise<AnswerOf<'renewWebhookSecret'>> {
    return this.webhooks.renewSecret(params.id, commandId);
  }

  @Route('testWebhook')
  async test(@Ask() { params, commandId }: Asked<'testWebhook'>): Promise<AnswerOf<'testWebhook'>> {
    await this.webhooks.mustFind(params.id);
    const id = idFrom(commandId);
    await queueFor(this.db, params.id, [{ type: 'webhook.test', id, at: Date.now() }]);
    return { id };
  }

  @Route('webhookDeliveries')
  async recent(@Ask() { params, query }: Asked<'webhookDeliveries'>): Promise<AnswerOf<'webhookDeliveries'>> {
    const { state, cursor, limit } = query;
    await this.webhooks.mustFind(params.id);
    const before = cursor === undefined ? undefined : Number(cursor);
    const rows = await this.deliveries.list(params.id, { state, before, limit: limit + 1 });
    const payloadOf = await this.payloads.among(rows.map(({ event }) => event));
    return paged(
      rows,
      limit,
      (row) => deliveryOf(row, payloadOf(row.event)),
      ({ number }) => String(number),
    );
  }

  @Route('retryDelivery')
  async retryOne(@Ask() { params }: Asked<'retryDelivery'>): Promise<AnswerOf<'retryDelivery'>> {
    if (await this.deliveries.retryOne(params.id, params.deliveryId)) return {};
    throw new Refusal('DELIVERY_NOT_FOUND', 'That webhook has no such delivery, or keeps it no longer.');
  }

  @Route('retryDeliveries')
  async retryAll(@Ask() { params }: Asked<'retryDeliveries'>): Promise<AnswerOf<'retryDeliveries'>> {
    await this.webhooks.mustFind(params.id);
    return { count: await this.deliveries.retryAll(params.id, ['pending', 'failed']) };
  }
}
