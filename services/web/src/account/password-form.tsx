import type { Player } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Form, textOf } from '../design/form.js';
import { Notice } from '../design/notice.js';
import { client } from '../state/client.js';
import { useRoom } from '../state/room.js';
import { useAccountKind } from './account-kind.js';
import { InvitationField, invitationIn } from './invitation-field.js';
import { CurrentPasswordField, NewPasswordField, PasswordOwner } from './password-fields.js';

interface Props {
  me: Player;
  isFirst: boolean;
  /** A password comes with new recovery codes, unless the member has a second factor. */
  onSet: (recoveryCodes: string[] | undefined) => void;
}

/** Adds a first password, or changes it. */
export function PasswordForm({ me, isFirst, onSet }: Props): ReactNode {
  const set = async (data: FormData): Promise<void> => {
    const currentPassword = isFirst ? undefined : textOf(data, 'currentPassword');
    const { recoveryCodes } = await client.setPassword({
      password: textOf(data, 'password'),
      currentPassword,
      invitation: invitationIn(data),
    });
    onSet(recoveryCodes);
  };
  // A member who signs in through a site or a provider has been admitted already, and needs no invitation.
  const isJoining = useAccountKind() === 'guest';
  const isClosed = useRoom()?.signUp === 'closed';
  if (isJoining && isClosed)
    return (
      <Notice tone="info">
        This room is not taking new members. To keep this account, ask an admin for a link that sets its
        password.
      </Notice>
    );
  return (
    <Form action={isFirst ? 'Add a password' : 'Change password'} onSubmit={set}>
      <PasswordOwner name={me.name} />
      {!isFirst && <CurrentPasswordField />}
      <NewPasswordField />
      {isJoining && <InvitationField />}
    </Form>
  );
}
