import type { DeliveryFailure, WebhookDelivery, WebhookEvent, WebhookEventType } from '@cardroom/client';

export const EVENT_WORDS: Readonly<Record<WebhookEventType, string>> = {
  'hand.finished': 'Finished hands',
  'tournament.finished': 'Finished tournaments',
  'account.signed_up': 'Sign-ups',
  'posting.made': 'Deposits, withdrawals and reversals',
  'report.filed': 'Players’ reports',
};

const FAILURE_WORDS: Readonly<Record<DeliveryFailure, string>> = {
  status: 'The receiver did not take it',
  redirect: 'The receiver sent a redirect, which is not followed',
  timeout: 'The receiver did not answer in time',
  dns: 'The receiver’s name was not found',
  tls: 'The secure connection failed: check the receiver’s certificate',
  connection: 'The connection was refused or broken',
  secret: 'The room has lost the key to this webhook’s secret: make a new secret',
};

/** What came of the last try. */
export function outcomeWords({ status, failure }: WebhookDelivery): string {
  const words = failure ? FAILURE_WORDS[failure] : 'The receiver took it';
  return status === null ? words : `${words} (${status})`;
}

export function subjectOf(event: WebhookEvent): string {
  switch (event.type) {
    case 'hand.finished':
      return `Hand ${event.handNumber} at ${event.tableName}`;
    case 'tournament.finished':
      return `Result of ${event.tournamentName}`;
    case 'account.signed_up':
      return `${event.player.name} signed up`;
    case 'posting.made':
      return `Posting ${event.position}${event.player ? ` for ${event.player.name}` : ''}`;
    case 'report.filed':
      return `Report about ${event.about.name}`;
    case 'webhook.test':
      return 'Test';
  }
}
