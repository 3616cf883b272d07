import type { ResetTarget, SessionWithCodes } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Form, textOf } from '../../design/form.js';
import { Notice } from '../../design/notice.js';
import { client } from '../../state/client.js';
import { useStore } from '../../state/store.js';
import { NewPasswordField, PasswordOwner } from '../password-fields.js';
import { OneTimeCodeField } from '../second-factor/one-time-code-field.js';
import { EntryFrame } from './entry-frame.js';

interface Props {
  code: string;
  target: ResetTarget;
  onReset: (session: SessionWithCodes) => void;
}

export function ResetForm({
  code,
  target: { name, hasPassword, hasSecondFactor },
  onReset,
}: Props): ReactNode {
  const session = useStore(client.session);
  const displaced = session?.player.name === name ? null : session;
  const reset = async (data: FormData): Promise<void> => {
    const oneTimeCode = hasSecondFactor ? textOf(data, 'oneTimeCode') : undefined;
    onReset(await client.resetPassword({ code, password: textOf(data, 'password'), oneTimeCode }));
    // This browser has just replaced that session. If it cannot be ended now, its owner can end it from their own list.
    if (displaced?.refreshToken)
      client.api.logout({ refreshToken: displaced.refreshToken }).catch(() => undefined);
  };
  return (
    <EntryFrame heading={hasPassword ? 'Set a new password.' : 'Choose your password.'}>
      <p className="entry-lead">
        This is for <bdi>{name}</bdi>.{hasPassword && ' It signs that account out everywhere else.'}
      </p>
      {displaced && (
        <Notice tone="brass">
          This signs <bdi>{displaced.player.name}</bdi> out of this browser.
          {displaced.kind === 'guest' &&
            ' A guest cannot sign in again: to keep that name and its chips, use a private window for this.'}
        </Notice>
      )}
      <Form action="Set password" onSubmit={reset}>
        <PasswordOwner name={name} />
        <NewPasswordField />
        {hasSecondFactor && (
          <OneTimeCodeField hint="From your authenticator app. If that is lost too, ask an admin to turn it off." />
        )}
      </Form>
    </EntryFrame>
  );
}
