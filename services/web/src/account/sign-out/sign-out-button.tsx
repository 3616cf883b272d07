import type { AccountKind, Player } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Button } from '../../design/button.js';
import { Confirm } from '../../design/confirm.js';
import { client } from '../../state/client.js';
import { RecoveryCodesDialog } from '../recovery-codes-dialog.js';
import { GuestSignOut } from './guest-sign-out.js';

export function SignOutButton({ me, kind }: { me: Player; kind: AccountKind }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const [codes, setCodes] = useState<string[]>();
  const close = (): void => setAsking(false);
  const dialog = (): ReactNode => {
    if (codes)
      return <RecoveryCodesDialog name={me.name} codes={codes} onClose={() => setCodes(undefined)} />;
    if (kind === 'guest') return <GuestSignOut me={me} onPasswordSet={setCodes} onClose={close} />;
    return (
      <Confirm title="Sign out?" action="Sign out now" onSubmit={() => client.logout()} onClose={close}>
        <p>
          {kind === 'member'
            ? 'You can sign in again with your name and password.'
            : 'This token will stop working.'}{' '}
          Signing out does not leave any table.
        </p>
      </Confirm>
    );
  };
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        Sign out
      </Button>
      {isAsking && dialog()}
    </>
  );
}
