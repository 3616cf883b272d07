import type { TournamentEntry } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { chips } from '../chips/amounts.js';
import { Net } from '../chips/net.js';
import { LinkButton } from '../design/button.js';
import { type Column, figureColumn, mainColumn, minor } from '../design/data-table.js';
import { Empty } from '../design/page.js';
import { PagedTable } from '../design/paged.js';
import { pagesQuery } from '../state/queries.js';
import { when } from '../state/when.js';
import { cancelWords, recordWords } from '../tournaments/club-words.js';
import { ordinal } from '../tournaments/tournament-words.js';

const COLUMNS: Column<TournamentEntry>[] = [
  mainColumn('Tournament', (entry) => (
    <>
      <p className="clipped">
        <Link href={`/tournaments/${entry.tournamentId}`}>
          <bdi>{entry.tournamentName}</bdi>
        </Link>
      </p>
      <p>{[outcomeWords(entry), ...recordWords(entry)].join(' · ')}</p>
      {entry.startedAt !== null && <p className="soft clipped">{when(entry.startedAt)}</p>}
      {entry.mode === 'live' && <p className="soft">Live: not paid through your wallet</p>}
    </>
  )),
  minor(figureColumn('Paid', ({ paid }) => chips(paid))),
  minor(figureColumn('Prize', ({ prize }) => chips(prize))),
  minor(figureColumn('Bounties', ({ bountiesWon }) => chips(bountiesWon))),
  figureColumn('Net', ({ paid, prize, bountiesWon }) => <Net amount={prize + bountiesWon - paid} />),
];

/** An online event's figures are wallet chips. The chips that were played with appear only in the hands, each with its proof. */
export function TournamentsTab(): ReactNode {
  const empty = (
    <Empty title="No tournaments yet">
      <p>Every online tournament that you enter is kept here, with your place and your hands.</p>
    </Empty>
  );
  return (
    <PagedTable
      query={pagesQuery('myTournaments', { limit: 10 })}
      empty={empty}
      label="Tournaments"
      columns={COLUMNS}
      keyOf={({ tournamentId }) => tournamentId}
      actions={(entry) => <EntryLink entry={entry} />}
    />
  );
}

function EntryLink({ entry }: { entry: TournamentEntry }): ReactNode {
  const { tournamentId, tournamentName, tournamentStatus, mode, startedAt, status } = entry;
  if (status === 'withdrawn') return null;
  if (mode === 'live') {
    return (
      tournamentStatus !== 'finished' && (
        <LinkButton
          size="small"
          href={`/tournaments/${tournamentId}/seat`}
          aria-label={`Your seat in ${tournamentName}`}
        >
          Your seat
        </LinkButton>
      )
    );
  }
  return (
    startedAt !== null && (
      <LinkButton
        size="small"
        href={`/history?tournament=${tournamentId}`}
        aria-label={`Hands of ${tournamentName}`}
      >
        Hands
      </LinkButton>
    )
  );
}

function outcomeWords(entry: TournamentEntry): string {
  const { tournamentStatus, status, place, isTied, players, refunded } = entry;
  if (tournamentStatus === 'cancelled')
    return cancelWords(entry) + (refunded > 0 ? ` · ${chips(refunded)} refunded` : '');
  if (status === 'withdrawn') return 'Withdrawn, and refunded';
  if (tournamentStatus === 'registering') return 'Registered';
  if (place === null) return status === 'finished' ? 'Out' : 'Still in';
  return `${isTied ? 'Tied for ' : ''}${ordinal(place)} of ${chips(players)}`;
}
