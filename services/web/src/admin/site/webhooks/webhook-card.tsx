import type { Webhook } from '@cardroom/client';
import type { ReactNode } from 'react';
import { SendButton } from '../../../design/button.js';
import { ConfirmButton } from '../../../design/confirm.js';
import { DialogButton } from '../../../design/dialog.js';
import { Badge } from '../../../design/notice.js';
import { change } from '../../../design/toasts.js';
import { client } from '../../../state/client.js';
import { when } from '../../../state/when.js';
import { changeQueue } from './change-queue.js';
import { EditWebhookDialog, NewSecretDialog } from './webhook-dialogs.js';

/** `children` are buttons that come before its own. */
export function WebhookCard({ webhook, children }: { webhook: Webhook; children: ReactNode }): ReactNode {
  const { id, url, events, isPaused, createdAt, pending, failed, dropped } = webhook;
  const setPaused = (): Promise<void> =>
    changeQueue(
      client.api.changeWebhook({ id, isPaused: !isPaused }),
      isPaused ? 'The webhook is resumed.' : 'The webhook is paused. Its events will wait.',
    );
  return (
    <article className="webhook admin-card surface admin-subject" aria-label={url}>
      <b>{url}</b>
      <span className="cluster">
        <Badge tone={isPaused ? 'brass' : 'gain'}>{isPaused ? 'Paused' : 'On'}</Badge>
        {pending > 0 && <Badge tone="info">{pending.toLocaleString()} waiting</Badge>}
        {failed > 0 && <Badge tone="loss">{failed.toLocaleString()} given up</Badge>}
        {dropped > 0 && <Badge tone="loss">{dropped.toLocaleString()} dropped unsent</Badge>}
        <span className="soft">Added {when(createdAt)}</span>
      </span>
      <code className="admin-code">{events.join(', ')}</code>
      <div className="cluster">
        {children}
        <SendButton size="small" send={setPaused}>
          {isPaused ? 'Resume' : 'Pause'}
        </SendButton>
        <DialogButton
          size="small"
          dialog={(close) => <EditWebhookDialog webhook={webhook} onClose={close} />}
        >
          Edit
        </DialogButton>
        <DialogButton size="small" dialog={(close) => <NewSecretDialog webhook={webhook} onClose={close} />}>
          New secret
        </DialogButton>
        <ConfirmButton
          label="Delete"
          size="small"
          tone="danger"
          title="Delete this webhook"
          action="Yes, delete"
          onSubmit={() => change(client.api.deleteWebhook({ id }), 'The webhook is deleted.')}
        >
          <p className="admin-subject">
            Nothing more is sent to {url}, not even what waits, and this cannot be undone. A pause would keep
            its events.
          </p>
        </ConfirmButton>
      </div>
    </article>
  );
}
