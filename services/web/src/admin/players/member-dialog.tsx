import type { AccountRecord } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ResetLinkButton } from '../../account/reset-link-button.js';
import { useHasRole } from '../../account/roles.js';
import { LinkButton } from '../../design/button.js';
import { Dialog } from '../../design/dialog.js';
import { Failure } from '../../design/notice.js';
import { statementPath } from '../../finance/account-link.js';
import { PostingButton } from '../../finance/posting-button.js';
import { StaffMuteButton, StaffMuteNote } from '../../moderation/staff-mute-button.js';
import { routeQuery } from '../../state/queries.js';
import { when } from '../../state/when.js';
import { ChatLink } from '../chat-tab.js';
import { BanButton, BanNote } from './ban-button.js';
import { ClearSecondFactorButton } from './clear-second-factor-button.js';
import { DataButtons } from './data-buttons.js';
import { FormerNames } from './former-names.js';
import { MemberBadges } from './member-badges.js';
import { RolesButton } from './roles-button.js';
import { SiteLink } from './site-link.js';

/** One account, and all that staff can do with it. It reads the account itself, which a change may take off the list. */
export function MemberDialog({ listed, onClose }: { listed: AccountRecord; onClose: () => void }): ReactNode {
  const { id } = listed.player;
  const { data: account = listed, failureReason } = useQuery(routeQuery('inspectAccount', { id }));
  const isAdmin = useHasRole('admin');
  const keepsBooks = useHasRole('finance');
  const { name, isBot } = account.player;
  return (
    <Dialog title={name} onClose={onClose}>
      <div className="admin-subject">
        <span className="cluster">
          <MemberBadges account={account} />
        </span>
        <span className="soft">Joined {when(account.createdAt)}</span>
        <FormerNames player={account.player} />
        <code className="admin-code">{id}</code>
      </div>
      <BanNote account={account} />
      <StaffMuteNote player={account.player} />
      <Failure error={failureReason} />
      <Actions title="Play">
        <LinkButton size="small" href={`/admin/tables?search=${id}`} aria-label={`Tables of ${name}`}>
          Tables
        </LinkButton>
        <LinkButton size="small" href={`/admin/hands?player=${id}`} aria-label={`Hands of ${name}`}>
          Hands
        </LinkButton>
        {isAdmin && (
          <LinkButton size="small" href={`/casino/players/${id}`} aria-label={`Casino rounds of ${name}`}>
            Casino rounds
          </LinkButton>
        )}
        <ChatLink of="playerId" id={id} name={name} />
        {(isAdmin || !account.roles.includes('admin')) && <StaffMuteButton player={account.player} />}
        {isAdmin && <BanButton account={account} />}
      </Actions>
      {keepsBooks && !isBot && (
        <Actions title="Wallet">
          <PostingButton call="deposit" player={account.player} />
          <PostingButton call="withdraw" player={account.player} />
          <LinkButton size="small" href={statementPath(`player:${id}`)} aria-label={`Statement of ${name}`}>
            Statement
          </LinkButton>
        </Actions>
      )}
      {isAdmin && !isBot && (
        <Actions title="Access">
          <RolesButton account={account} />
          <ResetLinkButton account={account} />
          <ClearSecondFactorButton account={account} />
        </Actions>
      )}
      {isAdmin && !isBot && (
        <Actions title="Site">
          <SiteLink account={account} />
        </Actions>
      )}
      {isAdmin && (
        <Actions title="Data">
          <DataButtons account={account} onErased={onClose} />
        </Actions>
      )}
    </Dialog>
  );
}

function Actions({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="member-actions" aria-label={title}>
      <h3>{title}</h3>
      <div className="cluster">{children}</div>
    </section>
  );
}
