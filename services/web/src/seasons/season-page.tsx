import type { Season } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useHasRole } from '../account/roles.js';
import { SendButton } from '../design/button.js';
import { DeadEnd, Empty, Page, QueryStatus } from '../design/page.js';
import { Paged } from '../design/paged.js';
import { Segments } from '../design/segments.js';
import { client } from '../state/client.js';
import { downloadCsv } from '../state/download.js';
import { nullIf, pagesQuery, routeQuery } from '../state/queries.js';
import { TournamentCards } from '../tournaments/tournament-list.js';
import { SeasonStandings } from './season-standings.js';
import { datesWords, ruleWords } from './season-words.js';

const SeasonButtons = lazy(() => import('../director/seasons/season-buttons.js'));

const TABS = { standings: 'Standings', events: 'Events', points: 'Points' };

export function SeasonPage({ id }: { id: string }): ReactNode {
  const { queryKey, queryFn } = routeQuery('season', { id });
  const query = useQuery({
    queryKey,
    queryFn: (context) => queryFn(context).catch(nullIf(({ code }) => code === 'SEASON_NOT_FOUND')),
  });
  if (query.data) return <Shown season={query.data} />;
  return (
    <Page title="Season">
      <QueryStatus query={query} />
      {query.data === null && (
        <DeadEnd title="There is no such season" href="/tournaments/seasons" action="See the seasons" />
      )}
    </Page>
  );
}

function Shown({ season }: { season: Season }): ReactNode {
  const { id, name } = season;
  const [tab, setTab] = useState<keyof typeof TABS>('standings');
  const save = async (): Promise<void> => downloadCsv(name, await client.api.exportSeason({ id }));
  return (
    <Page
      title={name}
      actions={
        <>
          <SendButton icon="download" aria-label="Standings as CSV" send={save}>
            CSV
          </SendButton>
          <Suspense>{useHasRole('director') && <SeasonButtons season={season} />}</Suspense>
        </>
      }
    >
      {datesWords(season) && <p className="soft">{datesWords(season)}</p>}
      <section className="stack">
        <div className="cluster">
          <Segments label="Show" options={TABS} value={tab} onChange={setTab} />
        </div>
        {tab === 'standings' && <SeasonStandings season={season} />}
        {tab === 'events' && (
          <Paged
            query={pagesQuery('seasonEvents', { id })}
            empty={
              <Empty title="No events yet">
                <p>A director chooses the season in an event’s settings, or in a schedule.</p>
              </Empty>
            }
          >
            {(events) => <TournamentCards tournaments={events} pathOf={(each) => `/tournaments/${each}`} />}
          </Paged>
        )}
        {tab === 'points' && (
          <ul className="bullets">
            {ruleWords(season.points).map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        )}
      </section>
    </Page>
  );
}
