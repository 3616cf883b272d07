import type { SsoIdentity } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Form } from '../../design/form.js';
import { Segments } from '../../design/segments.js';
import { useRoom } from '../../state/room.js';
import { NameField } from '../entry/name-field.js';
import { SignInForm } from '../entry/sign-in-form.js';
import { InvitationField, invitationIn } from '../invitation-field.js';

const WAYS = { open: 'I’m new here', link: 'I have an account' };

interface Props {
  identity: SsoIdentity;
  invitation: string;
  onOpen: (fields: { name: string; invitation?: string }) => Promise<void>;
  onPassword: (password: string) => void;
}

/** Asks whether the user is new even if their name is free, since a member may have another name at the provider. */
export function NewcomerForms({ identity, invitation, onOpen, onPassword }: Props): ReactNode {
  const [way, setWay] = useState<keyof typeof WAYS>('open');
  const [name, onName] = useState(identity.name);
  const isShut = useRoom()?.signUp === 'closed' && !identity.isAdmitted;
  return (
    <>
      <p className="entry-lead">
        {isShut
          ? 'This room is not taking new members. If you have an account here, sign in to link it.'
          : 'Choose the name that other players will see, or link an account that you already have here.'}
      </p>
      {!isShut && <Segments label="Your account" options={WAYS} value={way} onChange={setWay} />}
      {isShut || way === 'link' ? (
        <SignInForm name={name} onName={onName} onPassword={onPassword} />
      ) : (
        <Form action="Create account" onSubmit={(data) => onOpen({ name, invitation: invitationIn(data) })}>
          <NameField name={name} onName={onName} autoComplete="nickname" />
          {!identity.isAdmitted && <InvitationField brought={invitation} />}
        </Form>
      )}
    </>
  );
}
