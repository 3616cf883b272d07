import type { DeliveryState, Webhook, WebhookDelivery } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { counted } from '../../../chips/amounts.js';
import { Button, SendButton } from '../../../design/button.js';
import { type Column, mainColumn } from '../../../design/data-table.js';
import { Badge, type Tone } from '../../../design/notice.js';
import { Empty } from '../../../design/page.js';
import { PagedTable } from '../../../design/paged.js';
import { Segments } from '../../../design/segments.js';
import { client } from '../../../state/client.js';
import { pagesQuery, refresh } from '../../../state/queries.js';
import { when } from '../../../state/when.js';
import { changeQueue } from './change-queue.js';
import { outcomeWords, subjectOf } from './webhook-words.js';

const STATES = { pending: 'Waiting', delivered: 'Delivered', failed: 'Given up' };
const TONES: Readonly<Record<DeliveryState, Tone>> = { pending: 'info', delivered: 'gain', failed: 'loss' };
const FILTERS = { all: 'All', ...STATES };

const COLUMNS: Column<WebhookDelivery>[] = [mainColumn('Event', (delivery) => <Summary {...delivery} />)];

export function DeliveryList({ webhook: { id, pending, failed } }: { webhook: Webhook }): ReactNode {
  const [filter, setFilter] = useState<keyof typeof FILTERS>('all');
  const state = filter === 'all' ? undefined : filter;
  return (
    <>
      <div className="spread">
        <h3>Recent deliveries</h3>
        <div className="cluster">
          {pending + failed > 0 && (
            <SendButton
              size="small"
              send={() => changeQueue(client.api.retryDeliveries({ id }), 'They will be tried again.')}
            >
              Retry all undelivered
            </SendButton>
          )}
          <Button size="small" onClick={() => refresh()}>
            Refresh
          </Button>
        </div>
      </div>
      <Segments wraps label="Which deliveries" options={FILTERS} value={filter} onChange={setFilter} />
      <PagedTable
        query={pagesQuery('webhookDeliveries', { id, state })}
        empty={<Empty title={state ? 'There are none of these' : 'Nothing has been sent yet'} />}
        label="Deliveries"
        columns={COLUMNS}
        actions={(delivery) => <RetryButton webhookId={id} delivery={delivery} />}
        keyOf={(delivery) => delivery.id}
      />
    </>
  );
}

function Summary(delivery: WebhookDelivery): ReactNode {
  const { state, tries, triedAt, nextTryAt, event } = delivery;
  return (
    <div className="admin-subject">
      <span className="cluster">
        <b dir="auto">{subjectOf(event)}</b>
        <Badge tone={TONES[state]}>{STATES[state]}</Badge>
        <span className="soft">{when(event.at)}</span>
      </span>
      <span className="soft">
        {triedAt === null
          ? 'Not tried yet.'
          : `${outcomeWords(delivery)}. Sent ${counted(tries, 'time')}, last ${when(triedAt)}.`}
        {nextTryAt !== null && ` Next try ${when(nextTryAt)}.`}
      </span>
      <details>
        <summary className="soft">Payload of {event.type}</summary>
        <pre className="admin-code webhook-payload">{JSON.stringify(event, null, 2)}</pre>
      </details>
    </div>
  );
}

function RetryButton({
  webhookId: id,
  delivery,
}: {
  webhookId: string;
  delivery: WebhookDelivery;
}): ReactNode {
  const verb = delivery.state === 'delivered' ? 'Resend' : 'Retry';
  return (
    <SendButton
      size="small"
      aria-label={`${verb}: ${subjectOf(delivery.event)}`}
      send={() =>
        changeQueue(client.api.retryDelivery({ id, deliveryId: delivery.id }), 'It will be sent again.')
      }
    >
      {verb}
    </SendButton>
  );
}
