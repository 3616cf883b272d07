import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type Column, DataTable, mainColumn } from '../../design/data-table.js';
import { Field } from '../../design/field.js';
import { Form } from '../../design/form.js';
import { QueryStatus } from '../../design/page.js';
import { Panel } from '../../design/panel.js';
import { change } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { PAGE } from '../../state/query-client.js';
import { useRoom } from '../../state/room.js';
import { AskingButton } from '../asking-button.js';

const COLUMNS: Column<string>[] = [
  mainColumn('Site', (origin) => (
    <div className="admin-subject">
      <b>{origin}</b>
    </div>
  )),
];

/** Reads the list again first, so that it undoes nothing that another admin has changed meanwhile. */
async function editOrigins(edit: (origins: string[]) => string[]): Promise<void> {
  const { origins } = await client.api.roomSettings();
  await client.api.changeRoom({ origins: edit(origins) });
}

export function OriginsPage(): ReactNode {
  // The room's profile is in the key, so the list is read again when another admin changes it.
  const settings = useQuery(routeQuery('roomSettings', {}, [...PAGE, useRoom()]));
  const origins = settings.data?.origins;
  return (
    <div className="panels">
      <Panel title="Sites that may use the room">
        <p className="soft">
          Their pages may call the API and show the room in a frame. List only sites that you trust.
        </p>
        <QueryStatus query={settings} />
        {origins?.length === 0 && <p>None yet. Only the room’s own pages can use it from a browser.</p>}
        {origins && origins.length > 0 && (
          <DataTable
            label="Origins"
            rows={origins}
            columns={COLUMNS}
            keyOf={(origin) => origin}
            actions={(origin) => <RemoveButton origin={origin} />}
          />
        )}
      </Panel>
      <Panel title="Add a site">
        <NewOrigin />
      </Panel>
    </div>
  );
}

function RemoveButton({ origin }: { origin: string }): ReactNode {
  return (
    <AskingButton
      verb="Remove"
      subject={origin}
      done="The site is removed."
      isDanger
      act={() => editOrigins((origins) => origins.filter((other) => other !== origin))}
    >
      Its pages lose the room at once, even in the middle of a hand. Its players keep their accounts and
      chips, and you can add it again.
    </AskingButton>
  );
}

function NewOrigin(): ReactNode {
  const [typed, setTyped] = useState('');
  const add = async (): Promise<void> => {
    await change(
      editOrigins((origins) => [...origins, typed]),
      'The site is listed.',
    );
    setTyped('');
  };
  return (
    <Form action="Add the site" onSubmit={add}>
      <Field
        label="The site’s address"
        name="origins"
        hint="Such as https://club.example, with no path. Its www name is another site, and so is another port."
        required
        inputMode="url"
        autoCapitalize="none"
        autoComplete="off"
        value={typed}
        onChange={setTyped}
      />
    </Form>
  );
}
