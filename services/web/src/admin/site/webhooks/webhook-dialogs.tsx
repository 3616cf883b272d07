import type { Webhook, WebhookEventType, WebhookSecret } from '@cardroom/client';
import { type ReactNode, useRef, useState } from 'react';
import { Confirm } from '../../../design/confirm.js';
import { CopyButton } from '../../../design/copy-button.js';
import { Dialog } from '../../../design/dialog.js';
import { Checkbox, Field } from '../../../design/field.js';
import { Form, textOf } from '../../../design/form.js';
import { change } from '../../../design/toasts.js';
import { client } from '../../../state/client.js';
import { EVENT_WORDS } from './webhook-words.js';

type Target = Pick<Webhook, 'url' | 'events'>;

function targetIn(data: FormData): Target {
  return { url: textOf(data, 'url'), events: data.getAll('events') as WebhookEventType[] };
}

function TargetFields({ url, events }: Target): ReactNode {
  return (
    <>
      <Field
        label="URL"
        name="url"
        type="url"
        hint="Where your server takes the requests. A redirect is not followed."
        defaultValue={url}
        required
        maxLength={2000}
        autoComplete="off"
      />
      {(Object.keys(EVENT_WORDS) as WebhookEventType[]).map((type) => (
        <Checkbox
          key={type}
          name="events"
          value={type}
          label={EVENT_WORDS[type]}
          hint={type}
          defaultChecked={events.includes(type)}
        />
      ))}
    </>
  );
}

interface SecretDialogProps {
  title: string;
  action: string;
  done: string;
  make: (data: FormData) => Promise<WebhookSecret>;
  onClose: () => void;
  children: ReactNode;
}

/** Shows a form, and then the new secret, which cannot be shown again. */
function SecretDialog({ title, action, done, make, onClose, children }: SecretDialogProps): ReactNode {
  const [secret, setSecret] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const submit = (data: FormData): Promise<void> =>
    change(
      make(data).then((made) => setSecret(made.secret)),
      done,
    );
  return (
    <Dialog title={title} onClose={onClose}>
      {secret === undefined ? (
        <Form action={action} onSubmit={submit}>
          {children}
        </Form>
      ) : (
        <>
          <p>
            Copy it now, since it is not shown again. Your server checks each request’s signature with it.
          </p>
          <Field
            ref={field}
            label="The secret"
            readOnly
            value={secret}
            onFocus={({ target }) => target.select()}
          />
          <CopyButton field={field} tone="primary" size="large">
            Copy the secret
          </CopyButton>
        </>
      )}
    </Dialog>
  );
}

export function NewWebhookDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <SecretDialog
      title="New webhook"
      action="Add the webhook"
      done="The webhook is added."
      make={(data) => client.api.createWebhook(targetIn(data))}
      onClose={onClose}
    >
      <TargetFields url="" events={['hand.finished']} />
    </SecretDialog>
  );
}

interface Props {
  webhook: Webhook;
  onClose: () => void;
}

export function NewSecretDialog({ webhook: { id }, onClose }: Props): ReactNode {
  return (
    <SecretDialog
      title="New secret"
      action="Make a new secret"
      done="The webhook has a new secret."
      make={() => client.api.renewWebhookSecret({ id })}
      onClose={onClose}
    >
      <p>For a day, requests are signed with the present secret too. Give your server the new one by then.</p>
    </SecretDialog>
  );
}

export function EditWebhookDialog({ webhook: { id, url, events }, onClose }: Props): ReactNode {
  const save = (data: FormData): Promise<void> =>
    change(client.api.changeWebhook({ id, ...targetIn(data) }), 'The webhook is changed.');
  return (
    <Confirm title="Edit webhook" action="Save" onSubmit={save} onClose={onClose}>
      <TargetFields url={url} events={events} />
    </Confirm>
  );
}
