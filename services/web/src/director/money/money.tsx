import type { Standing, TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips } from '../../chips/amounts.js';
import { type Column, DataTable, figureColumn, mainColumn, minor } from '../../design/data-table.js';
import { Empty } from '../../design/page.js';
import { PagedTable } from '../../design/paged.js';
import { PlayerName } from '../../design/player-name.js';
import { recordWords } from '../../tournaments/club-words.js';
import { tournamentPages } from '../../tournaments/tournament-queries.js';
import { whereWords } from '../../tournaments/tournament-words.js';
import { accountOf, type Line, spentBy } from './account.js';
import './money.css';

/** The night's account: what came in, where it goes, and each player's part. */
export function Money({ view }: { view: TournamentView }): ReactNode {
  const { id, mode, status, bounty } = view;
  const { paidIn, paidOut } = accountOf(view);
  const columns: Column<Standing>[] = [
    mainColumn('Player', (player) => (
      <>
        <PlayerName player={player} />
        <p className="soft clipped">{[whereWords(player), ...recordWords(player)].join(' · ')}</p>
      </>
    )),
    figureColumn('Paid', (player) => chips(spentBy(view, player))),
    ...outcomeColumnsOf(view),
  ];
  return (
    <>
      {status === 'cancelled' ? (
        <p className="soft">
          There are no prizes. Buy-ins, fees, rebuys and add-ons{' '}
          {mode === 'live' ? 'are to be given back' : 'were refunded'}
          {bounty && ', and bounties that were won are kept'}.
        </p>
      ) : (
        <div className="money-account">
          <Lines label="Comes in" lines={paidIn} />
          <Lines label="Goes out" lines={paidOut} />
        </div>
      )}
      <PagedTable
        query={tournamentPages(view, 'standings', { id })}
        empty={<Empty title="Nobody has entered yet" />}
        label="Each player’s money"
        columns={columns}
      />
    </>
  );
}

function outcomeColumnsOf({ mode, status, bounty }: TournamentView): Column<Standing>[] {
  const bounties = figureColumn<Standing>('Bounties', ({ bountiesWon }) => chips(bountiesWon));
  if (status === 'cancelled') {
    const refunds = figureColumn<Standing>('Refunded', ({ refunded }) => chips(refunded));
    return [...(bounty ? [bounties] : []), ...(mode === 'online' ? [refunds] : [])];
  }
  const prizes = figureColumn<Standing>('Prize', ({ prize }) => chips(prize));
  const total = figureColumn<Standing>(mode === 'live' ? 'Owed' : 'Won', ({ prize, bountiesWon }) => (
    <strong>{chips(prize + bountiesWon)}</strong>
  ));
  return bounty ? [minor(prizes), minor(bounties), total] : [total];
}

function Lines({ label, lines }: { label: string; lines: readonly Line[] }): ReactNode {
  const total: Line = { what: 'Total', amount: lines.reduce((sum, { amount }) => sum + amount, 0) };
  const columns: Column<Line>[] = [
    mainColumn(label, ({ what, how }) => (
      <>
        {what} <span className="soft">{how}</span>
      </>
    )),
    figureColumn('Amount', ({ amount }) => chips(amount)),
  ];
  return <DataTable label={label} columns={columns} rows={[...lines, total]} />;
}
