import type { GameLogName, LoggedCommit } from '@cardroom/client';
import { Fragment, type ReactNode } from 'react';
import { LinkButton } from '../design/button.js';
import { Field, SelectField } from '../design/field.js';
import { Badge } from '../design/notice.js';
import { Empty } from '../design/page.js';
import { Paged } from '../design/paged.js';
import { pagesQuery } from '../state/queries.js';
import { SearchField, SearchForm, useSought } from './search-form.js';

const LOGS: Record<GameLogName, string> = {
  table: 'Poker table',
  seating: 'Tournament',
  casino: 'Casino game',
};

export function GameLogLink({ log, id, name }: { log: string; id: string; name: string }): ReactNode {
  return (
    <LinkButton size="small" href={`/admin/game-log?log=${log}&id=${id}`} aria-label={`Game log of ${name}`}>
      Game log
    </LinkButton>
  );
}

export function GameLogTab(): ReactNode {
  const log = (useSought('log') ?? 'table') as GameLogName;
  const id = useSought('id');
  const version = Number(useSought('version')) || undefined;
  return (
    <>
      <SearchForm action="Read">
        <SelectField key={log} label="Of a" name="log" options={LOGS} defaultValue={log} />
        <SearchField label="Id" name="id" required maxLength={64} />
        <Field
          label="From version"
          name="version"
          type="number"
          min={1}
          placeholder="Newest"
          defaultValue={version}
        />
      </SearchForm>
      {id === undefined ? (
        <Empty title="Every step of a game, as the room recorded it">
          <p>
            This is for tracing a fault. Give an id, or choose Game log beside a table. Decks and hole cards
            stay sealed.
          </p>
        </Empty>
      ) : (
        <Commits key={`${log}/${id}`} log={log} id={id} version={version} />
      )}
    </>
  );
}

function Commits({ log, id, version }: { log: GameLogName; id: string; version?: number }): ReactNode {
  return (
    <Paged
      query={pagesQuery('inspectLog', { log, id, version })}
      empty={<Empty title="Nothing is recorded" />}
    >
      {(commits) => (
        <ol className="stack tight" aria-label="Commits">
          {commits.map((commit) => (
            <Commit key={commit.sequence} {...commit} />
          ))}
        </ol>
      )}
    </Paged>
  );
}

function Commit({ version, at, commandId, traceId, events }: LoggedCommit): ReactNode {
  return (
    <li className="admin-card surface">
      <div className="cluster">
        <Badge tone="info">Version {version}</Badge>
        <time className="soft figure">{new Date(at).toISOString()}</time>
        <code className="admin-code">
          {commandId}
          {traceId && ` · trace ${traceId}`}
        </code>
      </div>
      <dl>
        {events.map(({ type, data }, index) => (
          <Fragment key={index}>
            <dt>{type === 'sealed' ? <Badge tone="brass">Sealed</Badge> : type}</dt>
            <dd className="admin-code">{JSON.stringify(data, null, 1)}</dd>
          </Fragment>
        ))}
      </dl>
    </li>
  );
}
