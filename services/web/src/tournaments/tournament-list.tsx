import type { TournamentSummary } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { chips, shortChips } from '../chips/amounts.js';
import { Facts } from '../design/facts.js';
import { Badge } from '../design/notice.js';
import { Empty } from '../design/page.js';
import { Paged } from '../design/paged.js';
import { Segments } from '../design/segments.js';
import { pagesQuery } from '../state/queries.js';
import { when } from '../state/when.js';
import { cancelWords } from './club-words.js';
import { FormatBadges } from './format-badges.js';
import { StatusBadge } from './status-badge.js';
import { costWords, gameWords, kindWords } from './tournament-words.js';
import { useEntry } from './use-tournament.js';
import '../lobby/table-list.css';
import './tournament-list.css';

const POLL_MS = 4000;
const SHELVES = { open: 'Open and running', finished: 'Finished', cancelled: 'Cancelled' };
type Shelf = keyof typeof SHELVES;

export function TournamentList({ pathOf }: { pathOf: (id: string) => string }): ReactNode {
  const [shelf, setShelf] = useState<Shelf>('open');
  const filter = shelf === 'open' ? { active: true } : { status: shelf };
  return (
    <section className="stack">
      <div className="cluster">
        <Segments label="Show" options={SHELVES} value={shelf} onChange={setShelf} />
      </div>
      <Paged
        query={{ ...pagesQuery('tournaments', { ...filter, limit: 50 }), refetchInterval: POLL_MS }}
        empty={
          <Empty title="No tournaments here">
            {shelf === 'open' && <p>One appears as soon as a director creates it.</p>}
          </Empty>
        }
      >
        {(tournaments) => <TournamentCards tournaments={tournaments} pathOf={pathOf} />}
      </Paged>
    </section>
  );
}

interface CardsProps {
  tournaments: readonly TournamentSummary[];
  pathOf: (id: string) => string;
}

export function TournamentCards({ tournaments, pathOf }: CardsProps): ReactNode {
  return (
    <ul className="table-list">
      {tournaments.map((tournament) => (
        <li key={tournament.id}>
          <TournamentCard tournament={tournament} href={pathOf(tournament.id)} />
        </li>
      ))}
    </ul>
  );
}

function TournamentCard({ tournament, href }: { tournament: TournamentSummary; href: string }): ReactNode {
  const entry = useEntry(tournament.id);
  const isOpen = tournament.status === 'registering' || tournament.status === 'running';
  const figures = {
    'Buy-in': costWords(tournament),
    Players: fieldWords(tournament),
    'Prize pool': tournament.status === 'cancelled' ? undefined : shortChips(tournament.prizePool),
  };
  return (
    <Link href={href} className="table-card surface tournament-card">
      <p className="spread">
        <bdi className="clipped">{tournament.name}</bdi>
        {isOpen && entry && entry.status !== 'withdrawn' && entry.status !== 'finished' ? (
          <Badge tone="brass">You are in</Badge>
        ) : (
          <StatusBadge tournament={tournament} />
        )}
      </p>
      <p className="clipped">
        {kindWords(tournament)} · {gameWords(tournament)}
      </p>
      <p className="soft clipped">{startWords(tournament)}</p>
      <FormatBadges tournament={tournament} />
      <Facts facts={figures} />
    </Link>
  );
}

function fieldWords({ status, format, players, playersLeft, maxPlayers }: TournamentSummary): string {
  if (status === 'running') return `${chips(playersLeft)} of ${chips(players)}`;
  return status === 'registering' && format === 'sit_and_go' ? `${players} of ${maxPlayers}` : chips(players);
}

export function startWords(tournament: TournamentSummary): string {
  const { status, format, startsAt, startedAt, winner, fillsWithBots, isPrivate } = tournament;
  if (winner) return `Won by ${winner.name}`;
  if (status === 'cancelled') return cancelWords(tournament);
  if (startedAt !== null) return `Started ${when(startedAt)}`;
  if (format === 'sit_and_go') return fillsWithBots ? 'Bots fill it when you register' : 'Starts when full';
  return startsAt === null ? `The ${isPrivate ? 'host' : 'director'} starts it` : `Starts ${when(startsAt)}`;
}
