import type { Role } from '@cardroom/client';
import { type ReactNode, useRef, useState } from 'react';
import { CopyButton } from '../../design/copy-button.js';
import { Checkbox, Field } from '../../design/field.js';
import { Form, textOf } from '../../design/form.js';
import { change } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { type RoleChoice, STAFF_ROLES } from '../players/roles-button.js';

const ROLES: readonly RoleChoice<Role>[] = [
  { role: 'site', label: 'Site', hint: 'Signs in a site’s own users, but never staff' },
  { role: 'player', label: 'Player', hint: 'Plays. With no other role, it gets an account and a wallet' },
  ...STAFF_ROLES,
];

/** Asks what a key is for, and then shows it for the only time. */
export function NewKey(): ReactNode {
  const [key, setKey] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const make = (data: FormData): Promise<void> => {
    const wanted = { name: textOf(data, 'name'), roles: data.getAll('roles') as Role[] };
    return change(
      client.api.createKey(wanted).then((made) => setKey(made.key)),
      'The key is made.',
    );
  };
  if (key !== undefined)
    return (
      <>
        <p>Copy it now, since it is not shown again. Keep it on your server, and never put it in a page.</p>
        <Field ref={field} label="The key" readOnly value={key} onFocus={({ target }) => target.select()} />
        <CopyButton field={field} tone="primary" size="large">
          Copy the key
        </CopyButton>
      </>
    );
  return (
    <Form action="Make the key" onSubmit={make}>
      <Field
        label="Name"
        name="name"
        hint="The admin log shows it."
        required
        maxLength={50}
        autoComplete="off"
      />
      {ROLES.map(({ role, label, hint }) => (
        <Checkbox
          key={role}
          name="roles"
          value={role}
          label={label}
          hint={hint}
          defaultChecked={role === 'site'}
        />
      ))}
    </Form>
  );
}
