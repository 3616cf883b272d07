import { z } from 'zod';
import { Done, NumberedPage, OfId, type Route } from './route.js';
import { Id, line, pageOf, Timestamp } from './values.js';
import { WebhookEvent, WebhookEventType } from './webhook-events.js';

export const WEBHOOKS_MAX = 10;

const ReceiverUrl = line(2000)
  .refine((text) => /^https?:\/\/[^\s/]\S*$/i.test(text) && URL.canParse(text), {
    error: 'Give a whole URL that begins with https:// or http://.',
    abort: true,
  })
  .refine((text) => {
    const { username, password } = new URL(text);
    return username === '' && password === '';
  }, 'A URL cannot hold a name or a password. Check the signature instead.')
  .describe('Where each event is sent by POST: http or https, with no name or password in it');

const Events = z
  .array(WebhookEventType)
  .min(1, 'Choose at least one event.')
  .max(20)
  .describe('The types to send. A type that is added begins with what happens next');

export const Webhook = z
  .object({
    id: Id,
    url: z.string(),
    events: z.array(WebhookEventType),
    isPaused: z.boolean().describe('Events wait until it is resumed'),
    createdAt: Timestamp,
    pending: z.int().describe('Deliveries that wait for a try'),
    failed: z.int().describe('Deliveries that were given up, and can be retried'),
    dropped: z.int().describe('Deliveries that were never made, and were kept too long to be retried now'),
  })
  .meta({ id: 'Webhook' });
export type Webhook = z.infer<typeof Webhook>;

export const WebhookSecret = z
  .object({
    id: Id.describe("The webhook's"),
    secret: z.string().describe('whsec_ and then base64, as Standard Webhooks has it. It is not shown again'),
  })
  .meta({ id: 'WebhookSecret' });
export type WebhookSecret = z.infer<typeof WebhookSecret>;

export const DeliveryState = z.enum(['pending', 'delivered', 'failed']);
export type DeliveryState = z.infer<typeof DeliveryState>;

export const DeliveryFailure = z.enum([
  'status',
  'redirect',
  'timeout',
  'dns',
  'tls',
  'connection',
  'secret',
]);
export type DeliveryFailure = z.infer<typeof DeliveryFailure>;

export const WebhookDelivery = z
  .object({
    id: Id.describe("The event's"),
    state: DeliveryState.describe('One that has failed is tried no more unless an admin retries it'),
    tries: z.int().describe('How often it has been sent'),
    triedAt: Timestamp.nullable().describe('The last try'),
    nextTryAt: Timestamp.nullable().describe('After a failed try, the earliest time of the next'),
    status: z.int().nullable().describe("The HTTP status of the last try's answer, whose body is never kept"),
    failure: DeliveryFailure.nullable().describe(
      'Why the last try failed. `secret` means that the room lacks the key which sealed the secret',
    ),
    event: WebhookEvent,
  })
  .meta({ id: 'WebhookDelivery' });
export type WebhookDelivery = z.infer<typeof WebhookDelivery>;

export const webhookRoutes = {
  webhooks: {
    method: 'GET',
    path: '/admin/webhooks',
    summary: 'List the webhooks',
    description:
      'Oldest first, each with how many of its deliveries wait or have failed. Secrets are left out.',
    errors: [],
    access: 'admin',
    answer: z.object({ items: z.array(Webhook) }),
  },
  createWebhook: {
    method: 'POST',
    path: '/admin/webhooks',
    summary: 'Add a webhook',
    description: `It is sent what happens from now on, signed with the secret in this answer. A room has up to ${WEBHOOKS_MAX}.`,
    errors: ['TOO_MANY_WEBHOOKS', 'ID_REUSED'],
    access: 'admin',
    body: z.object({ url: ReceiverUrl, events: Events }),
    status: 201,
    answer: WebhookSecret,
  },
  changeWebhook: {
    method: 'PATCH',
    path: '/admin/webhooks/:id',
    summary: 'Change, pause or resume a webhook',
    description:
      'A field that is left out stays as it is. After a new URL or a resume, whatever waits is tried at once.',
    errors: ['WEBHOOK_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    body: z.object({ url: ReceiverUrl, events: Events, isPaused: Webhook.shape.isPaused }).partial(),
    answer: Webhook,
  },
  deleteWebhook: {
    method: 'DELETE',
    path: '/admin/webhooks/:id',
    summary: 'Delete a webhook',
    description: 'Its deliveries go with it, those that wait too. To stop it for a while, pause it instead.',
    errors: ['WEBHOOK_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    answer: Done,
  },
  renewWebhookSecret: {
    method: 'POST',
    path: '/admin/webhooks/:id/secret',
    summary: 'Give a webhook a new secret',
    description:
      'For a day each request is signed with the secret before it too, so the receiver misses nothing.',
    errors: ['WEBHOOK_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    answer: WebhookSecret,
  },
  testWebhook: {
    method: 'POST',
    path: '/admin/webhooks/:id/test',
    summary: 'Send a webhook a test event',
    description: "Queues a `webhook.test`. How it went shows among the webhook's deliveries.",
    errors: ['WEBHOOK_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    status: 202,
    answer: z.object({ id: Id.describe("The event's") }),
  },
  webhookDeliveries: {
    method: 'GET',
    path: '/admin/webhooks/:id/deliveries',
    summary: "List a webhook's recent deliveries",
    description: 'Newest first, each with its event and the outcome of its last try.',
    errors: ['WEBHOOK_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    query: NumberedPage.extend({ state: DeliveryState.optional().describe('Every state by default') }),
    answer: pageOf(WebhookDelivery),
  },
  retryDelivery: {
    method: 'POST',
    path: '/admin/webhooks/:id/deliveries/:deliveryId/retry',
    summary: 'Send one delivery again',
    description:
      'It is tried as soon as no earlier one of its table, tournament or player waits, whatever its state. Its id stays the same.',
    errors: ['DELIVERY_NOT_FOUND'],
    access: 'admin',
    params: OfId.extend({ deliveryId: Id.describe("The event's id") }),
    answer: Done,
  },
  retryDeliveries: {
    method: 'POST',
    path: '/admin/webhooks/:id/retry',
    summary: 'Retry all that a webhook has not delivered',
    description: 'Those that have failed and those that wait are tried at once, in their order.',
    errors: ['WEBHOOK_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    answer: z.object({ count: z.int().describe('How many will be tried') }),
  },
} as const satisfies Record<string, Route>;
