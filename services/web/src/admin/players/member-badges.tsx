import type { AccountRecord } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Badge } from '../../design/notice.js';

export function MemberBadges({ account }: { account: AccountRecord }): ReactNode {
  const { roles, hasSecondFactor, ban } = account;
  return (
    <>
      <KindBadge account={account} />
      {roles
        .filter((role) => role !== 'player')
        .map((role) => (
          <Badge key={role} tone="brass">
            {role}
          </Badge>
        ))}
      {hasSecondFactor && <Badge tone="gain">Second factor</Badge>}
      {ban && <Badge tone="loss">Banned</Badge>}
    </>
  );
}

function KindBadge({
  account: { kind, roles, hasPassword, isLinked },
}: {
  account: AccountRecord;
}): ReactNode {
  if (kind === 'bot') return <Badge tone="info">Bot</Badge>;
  if (kind === 'guest') return <Badge>{roles.length === 0 ? 'Visitor' : 'Guest'}</Badge>;
  return hasPassword || isLinked ? <Badge>Member</Badge> : <Badge tone="info">No password yet</Badge>;
}
