import type { LinkedIdentity } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Panel } from '../../design/panel.js';
import { when } from '../../state/when.js';

export function SiteSection({
  link,
  hasPassword,
}: {
  link: LinkedIdentity;
  hasPassword: boolean;
}): ReactNode {
  return (
    <Panel title="Signing in">
      <p className="soft">The club’s site signs you in, and has done since {when(link.linkedAt)}.</p>
      {!hasPassword && (
        <p className="soft">
          You need no password here. If you want one, to sign in without the site, ask an admin for a link
          that sets it.
        </p>
      )}
    </Panel>
  );
}
