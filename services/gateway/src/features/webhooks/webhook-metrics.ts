import { counter } from '@cardroom/event-log';

const OUTCOMES = ['delivered', 'retried', 'given_up', 'dropped'] as const;

const count = counter('webhook.deliveries', 'Tries at webhooks by what came of them, and deliveries dropped');

export function countDeliveries(outcome: (typeof OUTCOMES)[number], amount = 1): void {
  count(amount, { outcome });
}

export function countDeliveriesFromZero(): void {
  for (const outcome of OUTCOMES) countDeliveries(outcome, 0);
}
