import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useHasRole } from '../account/roles.js';
import { LinkButton } from '../design/button.js';
import { Badge } from '../design/notice.js';
import { Empty, QueryStatus } from '../design/page.js';
import { GAME_NAMES } from '../games/game-words.js';
import { TallyTable } from '../history/tally-table.js';
import { pagesQuery, routeQuery } from '../state/queries.js';
import { when } from '../state/when.js';
import { ChatLink } from './chat-tab.js';
import { GameLogLink } from './game-log-tab.js';
import { HandOutlines } from './hand-outlines.js';

/** One poker table, open or closed, with its tally and its hands. */
export function TableRecordTab({ id }: { id: string }): ReactNode {
  const record = useQuery(routeQuery('tableRecord', { id }));
  const isAdmin = useHasRole('admin');
  if (!record.data) return <QueryStatus query={record} />;
  const { name, gameType, isPrivate, tournamentId, openedAt, closedAt } = record.data;
  return (
    <>
      <section className="admin-subject" aria-label="Table">
        <div className="cluster">
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <Badge tone={closedAt === null ? 'gain' : 'plain'}>{closedAt === null ? 'open' : 'closed'}</Badge>
          {isPrivate && <Badge>Private</Badge>}
        </div>
        <span className="soft">
          {GAME_NAMES[gameType]} · Opened {when(openedAt)}
          {closedAt !== null && `, closed ${when(closedAt)}`}
        </span>
        <code className="admin-code">{id}</code>
        <div className="cluster">
          {closedAt === null && (
            <LinkButton size="small" href={`/admin/tables?search=${id}`}>
              Controls
            </LinkButton>
          )}
          {tournamentId !== null && (
            <LinkButton size="small" href={`/tournaments/${tournamentId}`}>
              Tournament
            </LinkButton>
          )}
          <ChatLink of="tableId" id={id} name={name} />
          {isAdmin && <GameLogLink log="table" id={id} name={name} />}
        </div>
      </section>
      <TallyTable query={pagesQuery('inspectTally', { id })} />
      <HandOutlines
        query={pagesQuery('tableHands', { id })}
        empty={<Empty title="No hand has been finished here" />}
      />
    </>
  );
}
