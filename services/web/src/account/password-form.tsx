import type { Player } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Form, textOf } from '../design/form.js';
import { client } from '../state/client.js';
import { CurrentPasswordField, NewPasswordField, PasswordOwner } from './password-fields.js';

interface Props {
  me: Player;
  isFirst: boolean;
  /** A first password comes with recovery codes. */
  onSet: (recoveryCodes: string[] | undefined) => void;
}

/** Adds a guest's password, or changes a member's. */
export function PasswordForm({ me, isFirst, onSet }: Props): ReactNode {
  const set = async (data: FormData): Promise<void> => {
    const currentPassword = isFirst ? undefined : textOf(data, 'currentPassword');
    const { recoveryCodes } = await client.setPassword({
      password: textOf(data, 'password'),
      currentPassword,
    });
    onSet(recoveryCodes);
  };
  return (
    <Form action={isFirst ? 'Add a password' : 'Change password'} onSubmit={set}>
      <PasswordOwner name={me.name} />
      {!isFirst && <CurrentPasswordField />}
      <NewPasswordField />
    </Form>
  );
}
