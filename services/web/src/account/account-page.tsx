import type { Player } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Failure } from '../design/notice.js';
import { Loading, Page } from '../design/page.js';
import { routeQuery } from '../state/queries.js';
import { KIND_WORDS, useAccountKind } from './account-kind.js';
import { DataSection } from './sections/data-section.js';
import { NameSection } from './sections/name-section.js';
import { PasswordSection } from './sections/password-section.js';
import { RecoverySection } from './sections/recovery-section.js';
import { SecondFactorSection } from './sections/second-factor-section.js';
import { SessionsSection } from './sections/sessions-section.js';
import { SiteSection } from './sections/site-section.js';
import { SsoSection } from './sections/sso-section.js';
import { SignOutButton } from './sign-out/sign-out-button.js';

export default function AccountPage({ me }: { me: Player }): ReactNode {
  const kind = useAccountKind();
  if (!kind) return <Loading />;
  return (
    <Page title="Your account" actions={<SignOutButton me={me} kind={kind} />}>
      <p>
        <b>
          <bdi>{me.name}</bdi>
        </b>{' '}
        <span className="soft">{KIND_WORDS[kind]}</span>
      </p>
      {(kind === 'guest' || kind === 'member') && <Sections me={me} isMember={kind === 'member'} />}
    </Page>
  );
}

function Sections({ me, isMember }: { me: Player; isMember: boolean }): ReactNode {
  // A visitor may not call this route, and a guest has no ways of signing in to list.
  const { data: ways, failureReason } = useQuery({ ...routeQuery('myWaysIn', {}), enabled: isMember });
  // After a guest adds a password, the guest's sections stay mounted, so that the new recovery codes stay in sight.
  const [wasGuest] = useState(!isMember);
  if (!ways && !wasGuest) return failureReason ? <Failure error={failureReason} /> : <Loading />;
  const hasPassword = ways?.hasPassword ?? isMember;
  const siteLink = ways?.identities.find(({ provider }) => provider === 'site');
  return (
    <div className="panels">
      {siteLink && <SiteSection link={siteLink} hasPassword={hasPassword} />}
      {(hasPassword || !siteLink) && <PasswordSection me={me} isFirst={!hasPassword} />}
      {hasPassword && <RecoverySection me={me} />}
      {hasPassword && <SecondFactorSection me={me} />}
      {isMember && <SsoSection />}
      {isMember && <SessionsSection hasPassword={hasPassword} />}
      <NameSection me={me} />
      <DataSection me={me} hasPassword={hasPassword} />
    </div>
  );
}
