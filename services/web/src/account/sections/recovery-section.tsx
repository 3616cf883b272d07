import type { Player } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ConfirmButton } from '../../design/confirm.js';
import { textOf } from '../../design/form.js';
import { Failure, Notice } from '../../design/notice.js';
import { Panel } from '../../design/panel.js';
import { client } from '../../state/client.js';
import { refresh, routeQuery } from '../../state/queries.js';
import { CurrentPasswordField, PasswordOwner } from '../password-fields.js';
import { offerRecoveryCodes } from '../recovery-codes-banner.js';
import { RecoveryCodesDialog } from '../recovery-codes-dialog.js';
import { OneTimeCodeField } from '../second-factor/one-time-code-field.js';

export function RecoverySection({ me }: { me: Player }): ReactNode {
  const unused = useQuery(routeQuery('recoveryCodesLeft', {}));
  const factor = useQuery(routeQuery('secondFactor', {}));
  const left = unused.data?.left;
  const hasSecondFactor = !!factor.data?.since;
  const [codes, setCodes] = useState<string[]>();
  const renew = async (data: FormData): Promise<void> => {
    const currentPassword = textOf(data, 'currentPassword');
    const oneTimeCode = hasSecondFactor ? textOf(data, 'oneTimeCode') : undefined;
    setCodes((await client.api.renewRecoveryCodes({ currentPassword, oneTimeCode })).recoveryCodes);
    // New codes replace those from registration, so the banner must stop offering the old ones.
    offerRecoveryCodes(undefined);
    refresh();
  };
  return (
    <Panel title="Recovery codes">
      <p className="soft">
        Each lets you set a new password once, if you forget yours. Make new ones if someone else may have
        seen them, or has known your password.
      </p>
      <Failure error={unused.failureReason ?? factor.failureReason} />
      {left !== undefined && (
        <Notice tone={left > 1 ? 'plain' : 'brass'}>
          You have {left === 0 ? 'no' : left} unused {left === 1 ? 'code' : 'codes'}.
        </Notice>
      )}
      <ConfirmButton
        label="Make new codes"
        title="Make new recovery codes"
        action="Make the codes"
        onSubmit={renew}
      >
        <p>The codes that you have now will stop working.</p>
        <PasswordOwner name={me.name} />
        <CurrentPasswordField />
        {hasSecondFactor && <OneTimeCodeField />}
      </ConfirmButton>
      {codes && <RecoveryCodesDialog name={me.name} codes={codes} onClose={() => setCodes(undefined)} />}
    </Panel>
  );
}
