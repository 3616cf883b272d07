import type { Deal, Prize, TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips } from '../chips/amounts.js';
import { type Column, DataTable, figureColumn, mainColumn } from '../design/data-table.js';
import { Empty } from '../design/page.js';
import { PagedTable } from '../design/paged.js';
import { bountyWords, dealWords } from './club-words.js';
import { PLAYER_COLUMN } from './deals/columns.js';
import { invitedTo } from './invitation.js';
import { tournamentPages } from './tournament-queries.js';
import { ordinal } from './tournament-words.js';

type Share = Deal['shares'][number];

const SHARE = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 });

export function Prizes({ view }: { view: TournamentView }): ReactNode {
  const { status, deal, bounty, bountyPool } = view;
  if (status === 'cancelled') return <Empty title="A cancelled tournament has no prizes" />;
  return (
    <>
      {deal && <DealShares deal={deal} />}
      {deal && <h2>Without the deal</h2>}
      <PlacePrizes view={view} />
      {bounty && (
        <p className="soft">
          Bounties of {chips(bountyPool)} in all are paid besides: {bountyWords(bounty)}.
        </p>
      )}
    </>
  );
}

function DealShares({ deal }: { deal: Deal }): ReactNode {
  return (
    <>
      <h2>The deal</h2>
      <p className="soft">{dealWords(deal)}</p>
      <DataTable<Share>
        label="Shares of the deal"
        rows={deal.shares}
        columns={[PLAYER_COLUMN, figureColumn<Share>('Share', ({ amount }) => chips(amount))]}
      />
    </>
  );
}

function PlacePrizes({ view }: { view: TournamentView }): ReactNode {
  const { id, prizePool, overlay, guarantee, isRegistrationOpen, isRebuyOpen, isAddOnOpen } = view;
  const columns: Column<Prize>[] = [
    mainColumn('Place', ({ place }) => ordinal(place)),
    figureColumn('Share', ({ amount }) => SHARE.format(amount / prizePool)),
    figureColumn('Prize', ({ amount }) => chips(amount)),
  ];
  const empty = <Empty title="The prize pool is empty" />;
  if (prizePool === 0) return empty;
  return (
    <>
      {isRegistrationOpen && <p className="soft">Prizes follow the field until registration closes.</p>}
      {(isRebuyOpen || isAddOnOpen) && <p className="soft">Rebuys and add-ons go whole to the prize pool.</p>}
      {overlay > 0 && (
        <p className="soft">
          The house adds {chips(overlay)} to reach the guarantee of {chips(guarantee)}.
        </p>
      )}
      <PagedTable
        query={tournamentPages(view, 'prizes', invitedTo(id))}
        empty={empty}
        label="Prizes"
        columns={columns}
      />
    </>
  );
}
