import type { Player } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Form, textOf } from '../../design/form.js';
import { Panel } from '../../design/panel.js';
import { toast } from '../../design/toasts.js';
import { NewNameField } from '../../privacy/name-field.js';
import { client } from '../../state/client.js';

async function rename(data: FormData): Promise<void> {
  const { player } = await client.api.changeName({ name: textOf(data, 'name') });
  await client.readAccount();
  toast(`Your name is now ${player.name}.`, 'gain');
}

export function NameSection({ me }: { me: Player }): ReactNode {
  return (
    <Panel title="Name">
      <p className="soft">
        The room knows you by it. A seat or an entry that you have now keeps the old name, and for 30 days
        nobody else can take that. Staff can see your former names.
      </p>
      <Form key={me.name} action="Change name" onSubmit={rename}>
        <NewNameField name={me.name} />
      </Form>
    </Panel>
  );
}
