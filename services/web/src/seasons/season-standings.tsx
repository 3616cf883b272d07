import type { Season, SeasonResult, SeasonStanding } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { chips, counted } from '../chips/amounts.js';
import { type Column, figureColumn, mainColumn, minor, textColumn } from '../design/data-table.js';
import { Dialog, DialogButton } from '../design/dialog.js';
import { Badge } from '../design/notice.js';
import { Empty } from '../design/page.js';
import { PagedTable } from '../design/paged.js';
import { PlayerName } from '../design/player-name.js';
import { useMe } from '../state/client.js';
import { pagesQuery } from '../state/queries.js';
import { when } from '../state/when.js';
import { ordinal } from '../tournaments/tournament-words.js';
import { pointsWords } from './season-words.js';

/** Points come in as players go out, so the page follows a night that is being played. */
const POLL_MS = 10_000;

const RESULT_COLUMNS: Column<SeasonResult>[] = [
  mainColumn('Event', (result) => (
    <>
      <p className="clipped">
        <Link href={`/tournaments/${result.tournamentId}`}>
          <bdi>{result.tournamentName}</bdi>
        </Link>
      </p>
      <p className="clipped">{placeWords(result)}</p>
      <p className="soft clipped">
        {result.mode === 'live' ? 'Live' : 'Online'} · {when(result.at)}
      </p>
    </>
  )),
  figureColumn('Points', ({ points, isDropped, isFinal }) => (
    <>
      <p>{isDropped ? <s>{pointsWords(points)}</s> : pointsWords(points)}</p>
      {isDropped ? <Badge>Dropped</Badge> : !isFinal && <Badge tone="info">So far</Badge>}
    </>
  )),
];

function placeWords({ place, isTied, players, knockouts }: SeasonResult): string {
  const finish = `${isTied ? 'Tied for ' : ''}${ordinal(place)} of ${chips(players)}`;
  return knockouts > 0 ? `${finish} · ${counted(knockouts, 'knockout')}` : finish;
}

export function SeasonStandings({ season: { id } }: { season: Season }): ReactNode {
  const myId = useMe()?.id;
  const columns: Column<SeasonStanding>[] = [
    textColumn('Rank', ({ rank, isTied }) => (
      <span className="figure">{(isTied ? '=' : '') + chips(rank)}</span>
    )),
    mainColumn('Player', ({ playerId, name, results, bestPlace }) => (
      <>
        <p className="player-name">
          <PlayerName player={{ id: playerId, name, isBot: false }} />
          {playerId === myId && <Badge tone="brass">You</Badge>}
        </p>
        <p className="soft clipped">
          {counted(results, 'event')} · best {ordinal(bestPlace)}
        </p>
      </>
    )),
    minor(figureColumn('Wins', ({ wins }) => chips(wins))),
    minor(figureColumn('Knockouts', ({ knockouts }) => chips(knockouts))),
    figureColumn('Points', ({ points }) => <b>{pointsWords(points)}</b>),
  ];
  return (
    <PagedTable
      query={{ ...pagesQuery('seasonStandings', { id }), refetchInterval: POLL_MS }}
      empty={
        <Empty title="No results yet">
          <p>A player gets points as soon as they have a place in one of the season’s events.</p>
        </Empty>
      }
      label="Season standings"
      columns={columns}
      keyOf={({ playerId }) => playerId}
      actions={({ playerId, name }) => (
        <DialogButton
          icon="forward"
          tone="quiet"
          data-square
          aria-label={`Results of ${name}`}
          title="Results"
          dialog={(close) => (
            <Dialog title={name} onClose={close}>
              <PagedTable
                dense
                query={pagesQuery('seasonResults', { id, playerId })}
                label="Results"
                columns={RESULT_COLUMNS}
              />
            </Dialog>
          )}
        />
      )}
    />
  );
}
