import type { ReactNode } from 'react';
import { Form } from '../../design/form.js';
import { client } from '../../state/client.js';
import { type Named, NameField } from './name-field.js';

export interface TableLink {
  tableId: string;
  invite: string;
}

export function VisitForm({ tableId, invite, ...named }: Named & TableLink): ReactNode {
  return (
    <Form action="Join the table" onSubmit={() => client.visit(named.name, tableId, invite)}>
      <NameField {...named} autoComplete="nickname" />
    </Form>
  );
}
