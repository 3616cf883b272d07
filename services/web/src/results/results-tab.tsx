import type { Timeline } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { Net } from '../chips/net.js';
import { type Column, DataTable, figureColumn, mainColumn } from '../design/data-table.js';
import { FieldRow, SelectField } from '../design/field.js';
import { Empty, QueryStatus } from '../design/page.js';
import { routeQuery } from '../state/queries.js';
import { type Line, NetGraph } from './net-graph.js';
import { PlayingStyles } from './playing-style.js';
import { gameName, playedWords } from './results-words.js';
import { ALL_GAMES, runningNetsOf } from './series.js';
import './results.css';

const DAY_MS = 86_400_000;
const PERIODS = { day: 'Last 24 hours', month: 'Last 30 days', year: 'Last 12 months', all: 'All time' };
const PERIOD_DAYS = { day: 1, month: 30, year: 365, all: Infinity };
const COLOURS = ['#93cbf5', '#d7a6f2', '#7fdcaa', '#ff9d8f', '#6fd6dc', '#f2a6cc', '#b9c46f'];

const COLUMNS: Column<Line>[] = [
  mainColumn('Game', (line) => (
    <>
      <p className="clipped">
        <span className="results-swatch" style={{ background: line.colour }} /> {gameName(line.game)}
      </p>
      {line.game !== ALL_GAMES && <p className="soft clipped">{playedWords(line)}</p>}
    </>
  )),
  figureColumn('Net', ({ net }) => <Net amount={net} />),
];

export default function ResultsTab(): ReactNode {
  const [period, setPeriod] = useState<keyof typeof PERIODS>('all');
  const [chosen, choose] = useState(ALL_GAMES);
  const since = useMemo(() => Math.max(0, Date.now() - PERIOD_DAYS[period] * DAY_MS), [period]);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const query = useQuery(routeQuery('timeline', { since, timeZone }));
  const games = [ALL_GAMES, ...new Set(query.data?.points.map(({ game }) => game))];
  const game = games.includes(chosen) ? chosen : ALL_GAMES;
  return (
    <>
      <FieldRow>
        <SelectField<keyof typeof PERIODS>
          label="Period"
          options={PERIODS}
          value={period}
          onChange={setPeriod}
        />
        <SelectField
          label="Game"
          options={Object.fromEntries(games.map((each) => [each, gameName(each)]))}
          value={game}
          onChange={choose}
        />
      </FieldRow>
      <QueryStatus query={query} />
      {query.data && <Results timeline={query.data} game={game} />}
      <p className="soft">
        Only you can see this page. Tournaments count as prizes less entries, in wallet chips.
      </p>
    </>
  );
}

function Results({ timeline, game }: { timeline: Timeline; game: string }): ReactNode {
  const { steps, total, games } = runningNetsOf(timeline);
  const styles = timeline.styles.filter(
    ({ gameType, isCash }) => game === ALL_GAMES || game === (isCash ? gameType : 'tournaments'),
  );
  const lines = games.map((each, index) => ({ ...each, colour: COLOURS[index % COLOURS.length] ?? '' }));
  const all = { ...total, colour: 'var(--brass)' };
  // With one game, the total would lie on top of its line.
  const main = lines.find((line) => line.game === game || lines.length === 1) ?? all;
  return (
    <>
      {steps.length === 0 ? (
        <Empty title="Nothing won or lost in this period" />
      ) : (
        <>
          <NetGraph step={timeline.step} steps={steps} main={main} others={main === all ? lines : []} />
          <DataTable
            label="Net by game"
            columns={COLUMNS}
            rows={lines.length > 1 ? [...lines, all] : lines}
          />
        </>
      )}
      <PlayingStyles styles={styles} />
    </>
  );
}
