import { counter } from '@cardroom/event-log';

const OUTCOMES = ['delivered', 'retried', 'given_up', 'dropped'] as const;

const count = counter(
  'webhook.deliveries',
  'Tries at webhooks that were delivered, retried or given_up, and deliveries that were dropped unsent',
);

export function countDeliveries(outcome: (typeof OUTCOMES)[number], amount = 1): void {
  count(amount, { outcome });
}

export function countDeliveriesFromZero(): void {
  for (const outcome of OUTCOMES) countDeliveries(outcome, 0);
}
