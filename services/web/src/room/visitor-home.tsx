import type { ReactNode } from 'react';
import { LinkButton } from '../design/button.js';
import { Empty, Page } from '../design/page.js';
import { useRoom } from '../state/room.js';
import { readSaved } from '../state/saved.js';
import { VISITED_KEY } from './visiting.js';

/** Stands in for every page that a visitor does not reach. */
export function VisitorHome(): ReactNode {
  const signUp = useRoom()?.signUp;
  const link = readSaved(VISITED_KEY);
  const what = typeof link === 'string' && link.startsWith('/tournaments/') ? 'tournament' : 'table';
  return (
    <Page title="Visiting">
      <Empty title={`You are here by a ${what}’s link`}>
        <p>
          The rest of the room is for its members.
          {signUp === 'invitation' && ' With an invitation from its staff, you can join and keep your chips.'}
        </p>
        <div className="cluster">
          {typeof link === 'string' && (
            <LinkButton href={link} tone="primary">
              Back to the {what}
            </LinkButton>
          )}
          {signUp !== 'closed' && <LinkButton href="/account">Become a member</LinkButton>}
        </div>
      </Empty>
    </Page>
  );
}
