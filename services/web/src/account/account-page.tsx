import type { Player } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Loading, Page } from '../design/page.js';
import { KIND_WORDS, useAccountKind } from './account-kind.js';
import { DataSection } from './sections/data-section.js';
import { NameSection } from './sections/name-section.js';
import { PasswordSection } from './sections/password-section.js';
import { RecoverySection } from './sections/recovery-section.js';
import { SecondFactorSection } from './sections/second-factor-section.js';
import { SessionsSection } from './sections/sessions-section.js';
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
      {(kind === 'guest' || kind === 'member') && (
        <div className="panels">
          <PasswordSection me={me} isGuest={kind === 'guest'} />
          {kind === 'member' && <RecoverySection me={me} />}
          {kind === 'member' && <SecondFactorSection me={me} />}
          {kind === 'member' && <SessionsSection />}
          <NameSection me={me} />
          <DataSection me={me} isGuest={kind === 'guest'} />
        </div>
      )}
    </Page>
  );
}
