import type { ReactNode } from 'react';
import { Form, textOf } from '../../design/form.js';
import { client } from '../../state/client.js';
import { InvitationField, invitationIn } from '../invitation-field.js';
import { NewPasswordField } from '../password-fields.js';
import { offerRecoveryCodes } from '../recovery-codes-banner.js';
import { type Named, NameField } from './name-field.js';

export function RegisterForm(named: Named): ReactNode {
  const register = async (data: FormData): Promise<void> => {
    const { recoveryCodes } = await client.register(named.name, textOf(data, 'password'), invitationIn(data));
    offerRecoveryCodes(recoveryCodes);
  };
  return (
    <Form action="Create account" onSubmit={register}>
      <NameField {...named} />
      <NewPasswordField label="Password" />
      <InvitationField />
    </Form>
  );
}
