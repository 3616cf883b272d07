import type { StaffRole } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LinkButton } from '../design/button.js';
import { Loading, Page } from '../design/page.js';
import { NotInFramePage } from '../frame/frame-pages.js';
import { isFramed } from '../frame/framing.js';
import { ACCOUNT } from './account-kind.js';
import { TokenSignIn } from './token-sign-in.js';

/** Stands in for a page of the staff's until the account has its role. */
export function StaffOnlyPage({ role, title }: { role: StaffRole; title: string }): ReactNode {
  // The stored session may be older than the role.
  const { isPending, failureReason } = useQuery(ACCOUNT);
  if (isFramed) return <NotInFramePage />;
  if (isPending && !failureReason) return <Loading />;
  return (
    <Page isNarrow title={title}>
      <p>
        This page is for the room’s staff. Ask an admin to give you the{' '}
        {role === 'admin' ? 'admin or the floor' : role} role, and it will open by itself.
      </p>
      <LinkButton href="/" tone="primary">
        Go to the lobby
      </LinkButton>
      <TokenSignIn role={role} />
    </Page>
  );
}
