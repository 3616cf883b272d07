import type { SessionRecord } from '@cardroom/client';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SendButton } from '../../design/button.js';
import { Badge } from '../../design/notice.js';
import { Paged } from '../../design/paged.js';
import { Panel } from '../../design/panel.js';
import { change } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { pagesQuery } from '../../state/queries.js';
import { when } from '../../state/when.js';

const SESSIONS = pagesQuery('sessions', {});

export function SessionsSection({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const sessions = useInfiniteQuery(SESSIONS).data;
  return (
    <Panel title="Sessions">
      <p className="soft">
        Where you are signed in. If you do not know one of them,{' '}
        {hasPassword ? 'change your password' : 'end it'}.
      </p>
      <Paged query={SESSIONS}>
        {(items) => (
          <ul className="stack">
            {items.map((session) => (
              <SessionLine key={session.id} session={session} />
            ))}
          </ul>
        )}
      </Paged>
      {sessions?.some(({ isCurrent }) => !isCurrent) && (
        <SendButton send={() => change(client.api.endOtherSessions(), 'Your other sessions have ended.')}>
          End all other sessions
        </SendButton>
      )}
    </Panel>
  );
}

function SessionLine({ session }: { session: SessionRecord }): ReactNode {
  const { id, isCurrent, beganAt, usedAt, address } = session;
  const device = session.device ?? 'Unknown device';
  return (
    <li className="spread">
      <div className="clipped">
        <b>{device}</b>
        {address && <div className="soft clipped">{address}</div>}
        {beganAt !== null && <div className="soft">Signed in {when(beganAt)}</div>}
        <div className="soft">Last used {when(usedAt)}</div>
      </div>
      {isCurrent ? (
        <Badge tone="gain">This session</Badge>
      ) : (
        <SendButton
          size="small"
          aria-label={`End the session of ${device}, last used ${when(usedAt)}`}
          send={() => change(client.api.endSession({ id }), 'That session has ended.')}
        >
          End
        </SendButton>
      )}
    </li>
  );
}
