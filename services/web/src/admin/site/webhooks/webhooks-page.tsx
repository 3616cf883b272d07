import type { Webhook } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, Redirect, useRoute } from 'wouter';
import { LinkButton, SendButton } from '../../../design/button.js';
import { DialogButton } from '../../../design/dialog.js';
import { Empty, QueryStatus } from '../../../design/page.js';
import { client } from '../../../state/client.js';
import { routeQuery } from '../../../state/queries.js';
import { changeQueue } from './change-queue.js';
import { DeliveryList } from './delivery-list.js';
import { WebhookCard } from './webhook-card.js';
import { NewWebhookDialog } from './webhook-dialogs.js';
import './webhooks.css';

const PATH = '/admin/site/webhooks';

export function WebhooksPage(): ReactNode {
  const [, params] = useRoute(`${PATH}/:id`);
  // A new key remounts the page, so the counts are read again when a webhook is opened.
  return <Webhooks key={params?.id} id={params?.id} />;
}

function Webhooks({ id }: { id: string | undefined }): ReactNode {
  const isOne = id !== undefined;
  const query = useQuery(routeQuery('webhooks', {}));
  const webhooks = query.data?.items;
  const shown = webhooks?.find((webhook) => webhook.id === id);
  if (isOne && webhooks && !shown) return <Redirect to={PATH} replace />;
  return (
    <section className="stack">
      {isOne ? shown && <OneWebhook webhook={shown} /> : <AllWebhooks webhooks={webhooks} />}
      <QueryStatus query={query} />
    </section>
  );
}

function AllWebhooks({ webhooks }: { webhooks: readonly Webhook[] | undefined }): ReactNode {
  return (
    <>
      <div className="spread">
        <h2>Webhooks</h2>
        <DialogButton tone="primary" dialog={(close) => <NewWebhookDialog onClose={close} />}>
          New webhook
        </DialogButton>
      </div>
      <p className="soft">
        A webhook tells your server what happens in the room, at private tables too. It never holds a player’s
        cards. A request that fails is tried again for a day.
      </p>
      {webhooks?.length === 0 && <Empty title="No webhooks yet" />}
      {webhooks?.map((webhook) => (
        <WebhookCard key={webhook.id} webhook={webhook}>
          <LinkButton size="small" href={`${PATH}/${webhook.id}`}>
            Deliveries
          </LinkButton>
        </WebhookCard>
      ))}
    </>
  );
}

function OneWebhook({ webhook }: { webhook: Webhook }): ReactNode {
  const { id, isPaused } = webhook;
  const done = isPaused ? 'The test will be sent when the webhook is resumed.' : 'The test is on its way.';
  return (
    <>
      <div className="spread">
        <h2>Webhook</h2>
        <Link href={PATH}>All webhooks</Link>
      </div>
      <WebhookCard webhook={webhook}>
        <SendButton size="small" send={() => changeQueue(client.api.testWebhook({ id }), done)}>
          Send a test
        </SendButton>
      </WebhookCard>
      <DeliveryList webhook={webhook} />
    </>
  );
}
