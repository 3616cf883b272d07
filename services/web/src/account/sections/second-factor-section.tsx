import type { Player } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../design/confirm.js';
import { DialogButton } from '../../design/dialog.js';
import { textOf } from '../../design/form.js';
import { Failure, Notice } from '../../design/notice.js';
import { Panel } from '../../design/panel.js';
import { client } from '../../state/client.js';
import { refresh, routeQuery } from '../../state/queries.js';
import { useStore } from '../../state/store.js';
import { when } from '../../state/when.js';
import { EnrolmentDialog } from '../second-factor/enrolment-dialog.js';
import { OneTimeCodeField } from '../second-factor/one-time-code-field.js';

/** Shown to staff, and to former staff who still have a second factor. */
export function SecondFactorSection({ me }: { me: Player }): ReactNode {
  const factor = useQuery(routeQuery('secondFactor', {}));
  const unused = useQuery(routeQuery('recoveryCodesLeft', {}));
  const isStaff = useStore(client.session)?.roles.some((role) => role !== 'player');
  const turnOff = (data: FormData): Promise<void> =>
    client.api.endSecondFactor({ oneTimeCode: textOf(data, 'oneTimeCode') }).then(() => refresh());
  const since = factor.data?.since;
  if (!isStaff && !since) return null;
  return (
    <Panel title="Second factor">
      <p className="soft">
        With it on, signing in needs a one-time code from an authenticator app as well as your password. If
        you lose the phone, sign in with a recovery code instead, or ask another admin to clear it.
      </p>
      <Failure error={factor.failureReason ?? unused.failureReason} />
      {unused.data?.left === 0 && (
        <Notice tone="brass">You have no recovery codes. Make some, in case you lose the phone.</Notice>
      )}
      {since && <Notice tone="gain">It has been on since {when(since)}.</Notice>}
      {since && (
        <ConfirmButton
          label="Turn it off"
          title="Turn off the second factor"
          action="Yes, turn it off"
          onSubmit={turnOff}
        >
          <p>Your password alone will sign you in.</p>
          <OneTimeCodeField />
        </ConfirmButton>
      )}
      {since === null && (
        <DialogButton dialog={(close) => <EnrolmentDialog name={me.name} onClose={close} />}>
          Set up a second factor
        </DialogButton>
      )}
    </Panel>
  );
}
