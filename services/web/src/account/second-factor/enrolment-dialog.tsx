import type { Enrolment } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../design/dialog.js';
import { Form, textOf } from '../../design/form.js';
import { client } from '../../state/client.js';
import { refresh } from '../../state/queries.js';
import { CurrentPasswordField, PasswordOwner } from '../password-fields.js';
import { OneTimeCodeField } from './one-time-code-field.js';
import { QrCode } from '../../design/qr-code.js';
import './enrolment-dialog.css';

/** Asks for the password, shows the secret for the authenticator app, and then checks a code from the app. */
export function EnrolmentDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const [enrolment, setEnrolment] = useState<Enrolment>();
  const begin = async (data: FormData): Promise<void> =>
    setEnrolment(await client.api.beginSecondFactor({ currentPassword: textOf(data, 'currentPassword') }));
  const confirm = async (data: FormData): Promise<void> => {
    await client.api.confirmSecondFactor({ oneTimeCode: textOf(data, 'oneTimeCode') });
    onClose();
    refresh();
  };
  return (
    <Dialog title="Set up a second factor" onClose={onClose}>
      {enrolment ? (
        <Form key="confirm" action="Turn it on" onSubmit={confirm}>
          <p>
            Scan this with an authenticator app. If the app is on this device,{' '}
            <a href={enrolment.uri}>open it there</a>, or type in the key below.
          </p>
          <QrCode text={enrolment.uri} label="A QR code of the key" />
          <p className="enrolment-key">{enrolment.secret.replace(/.{4}(?!$)/g, '$& ')}</p>
          <OneTimeCodeField hint="From the app. Turning it on signs you out everywhere else." />
        </Form>
      ) : (
        <Form key="begin" action="Continue" onSubmit={begin}>
          <PasswordOwner name={name} />
          <CurrentPasswordField />
        </Form>
      )}
    </Dialog>
  );
}
