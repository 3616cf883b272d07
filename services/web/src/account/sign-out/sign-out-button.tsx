import type { AccountKind, Player } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Button } from '../../design/button.js';
import { Confirm } from '../../design/confirm.js';
import { isSignedInBySite } from '../../frame/framing.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { RecoveryCodesDialog } from '../recovery-codes-dialog.js';
import { GuestSignOut } from './guest-sign-out.js';

function Afterwards({ kind }: { kind: AccountKind }): ReactNode {
  const ways = useQuery({ ...routeQuery('myWaysIn', {}), enabled: kind === 'member' }).data;
  if (kind === 'key') return 'The key goes on working until an admin revokes it.';
  if (kind !== 'member') return 'This token will stop working.';
  return `You can sign in again ${ways?.hasPassword ? 'with your name and password' : 'as you did before'}.`;
}

export function SignOutButton({ me, kind }: { me: Player; kind: AccountKind }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const [codes, setCodes] = useState<string[]>();
  // The player signs out on the site.
  if (isSignedInBySite) return null;
  const close = (): void => setAsking(false);
  const dialog = (): ReactNode => {
    if (codes)
      return <RecoveryCodesDialog name={me.name} codes={codes} onClose={() => setCodes(undefined)} />;
    if (kind === 'guest') return <GuestSignOut me={me} onPasswordSet={setCodes} onClose={close} />;
    return (
      <Confirm title="Sign out?" action="Sign out now" onSubmit={() => client.logout()} onClose={close}>
        <p>
          <Afterwards kind={kind} /> Signing out does not leave any table.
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
