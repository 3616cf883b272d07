import type { Player } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Panel } from '../../design/panel.js';
import { toast } from '../../design/toasts.js';
import { refresh } from '../../state/queries.js';
import { PasswordForm } from '../password-form.js';
import { RecoveryCodesDialog } from '../recovery-codes-dialog.js';

export function PasswordSection({ me, isFirst }: { me: Player; isFirst: boolean }): ReactNode {
  const [codes, setCodes] = useState<string[]>();
  const [timesSet, setTimesSet] = useState(0);
  const onSet = (recoveryCodes: string[] | undefined): void => {
    setCodes(recoveryCodes);
    setTimesSet(timesSet + 1);
    refresh();
    toast(isFirst ? 'Your password is set.' : 'Your password is changed.', 'gain');
  };
  return (
    <Panel title="Password">
      <p className="soft">
        {isFirst
          ? 'With a password you can sign in anywhere, and keep your name, chips and history.'
          : 'Changing it signs you out everywhere but here.'}
      </p>
      {/* A new key empties the form, which also tells a password manager that the change worked. */}
      <PasswordForm key={timesSet} me={me} isFirst={isFirst} onSet={onSet} />
      {codes && <RecoveryCodesDialog name={me.name} codes={codes} onClose={() => setCodes(undefined)} />}
    </Panel>
  );
}
