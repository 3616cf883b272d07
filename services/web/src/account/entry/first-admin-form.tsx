import type { AnswerOf, Session } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Button } from '../../design/button.js';
import { Form, textOf } from '../../design/form.js';
import { Notice } from '../../design/notice.js';
import { client } from '../../state/client.js';
import { useStore } from '../../state/store.js';
import { useAccountKind } from '../account-kind.js';
import { NewPasswordField, PasswordOwner } from '../password-fields.js';
import { EntryFrame } from './entry-frame.js';
import { NameField } from './name-field.js';
import { SignInForm } from './sign-in-form.js';

export type NewAdmin = AnswerOf<'becomeFirstAdmin'>;

interface Props {
  code: string;
  onDone: (admin: NewAdmin) => void;
}

/** A new room's owner opens an account. The owner of a room that had players before may have one. */
export function FirstAdminForm(props: Props): ReactNode {
  const session = useStore(client.session);
  // An operator's token has no account to promote.
  const own = session?.roles.includes('player') && session.refreshToken ? session : null;
  const [isNew, setNew] = useState(!own);
  const [name, onName] = useState('');
  const register = async (data: FormData): Promise<void> =>
    props.onDone(
      await client.registerFirstAdmin({ code: props.code, name, password: textOf(data, 'password') }),
    );
  return (
    <EntryFrame heading="Become this room’s admin.">
      <p className="entry-lead">An admin sets the room up, lets members in, and gives staff their roles.</p>
      {isNew && (
        <Form action="Create the admin’s account" onSubmit={register}>
          <NameField name={name} onName={onName} />
          <NewPasswordField label="Password" />
          {own && (
            <Notice tone="brass">
              This signs <bdi>{own.player.name}</bdi> out of this browser.
            </Notice>
          )}
        </Form>
      )}
      {!isNew && (own ? <Promotion {...props} session={own} /> : <SignInForm name={name} onName={onName} />)}
      <Button tone="quiet" onClick={() => setNew(!isNew)}>
        {isNew ? 'I have an account here' : 'Open a new account instead'}
      </Button>
    </EntryFrame>
  );
}

function Promotion({ code, onDone, session: { player } }: Props & { session: Session }): ReactNode {
  const isGuest = useAccountKind() === 'guest';
  const promote = async (data: FormData): Promise<void> =>
    onDone(
      await client.api.becomeFirstAdmin({ code, password: isGuest ? textOf(data, 'password') : undefined }),
    );
  return (
    <Form action="Make me the admin" onSubmit={promote}>
      <p>
        You are signed in as <bdi>{player.name}</bdi>
        {isGuest && ', a guest. An admin needs a password, to sign in again'}.
      </p>
      {isGuest && <PasswordOwner name={player.name} />}
      {isGuest && <NewPasswordField label="Password" />}
    </Form>
  );
}
