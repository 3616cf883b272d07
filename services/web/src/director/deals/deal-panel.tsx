import type { Deal, DealTalks, TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips } from '../../chips/amounts.js';
import { SendButton } from '../../design/button.js';
import { ConfirmButton } from '../../design/confirm.js';
import { type Column, DataTable, figureColumn } from '../../design/data-table.js';
import { client } from '../../state/client.js';
import { Callout } from '../../tournaments/callout.js';
import { CHIPS_COLUMN, PLAYER_COLUMN } from '../../tournaments/deals/columns.js';
import { LiveTalks } from './live-talks.js';
import './deals.css';

/** The talks while they last, and then the deal that was made. */
export function DealPanel({ view }: { view: TournamentView }): ReactNode {
  const { mode, status, talks, deal } = view;
  if (status === 'cancelled') return null;
  if (!talks) return deal && <MadeDeal view={view} deal={deal} />;
  return (
    <section className="deal-panel stack surface" aria-label="Deal">
      <h2>A deal for {chips(talks.prizesLeft)}</h2>
      {mode === 'live' ? <LiveTalks view={view} talks={talks} /> : <OnlineTalks id={view.id} talks={talks} />}
    </section>
  );
}

function OnlineTalks({
  id,
  talks: { isCounted, stacks, proposal },
}: {
  id: string;
  talks: DealTalks;
}): ReactNode {
  const columns: Column<DealTalks['stacks'][number]>[] = [PLAYER_COLUMN, CHIPS_COLUMN];
  if (proposal) {
    columns.push(
      figureColumn('Share', ({ playerId }) =>
        chips(proposal.shares.find((share) => share.playerId === playerId)?.amount ?? 0),
      ),
      figureColumn('Answer', ({ playerId }) => (proposal.acceptedBy.includes(playerId) ? 'Yes' : 'Not yet')),
    );
  }
  return (
    <>
      <p className="soft" role="status">
        {!isCounted
          ? 'Play stops when this hand is over.'
          : proposal
            ? `The deal is made when everyone has said yes.${forWinnerWords(proposal)}`
            : 'Play has stopped. The players propose the shares at their table.'}
      </p>
      {isCounted && <DataTable dense label="Shares" columns={columns} rows={stacks} />}
      <div className="cluster">
        <SendButton send={() => client.api.endDealTalks({ id })}>End the talks</SendButton>
      </div>
    </>
  );
}

function MadeDeal({ view: { id, mode }, deal }: { view: TournamentView; deal: Deal }): ReactNode {
  const shares = deal.shares.map(({ playerName, amount }) => `${playerName} ${chips(amount)}`);
  return (
    <Callout tone="info" title="A deal was made" detail={`${shares.join(' · ')}.${forWinnerWords(deal)}`}>
      {mode === 'live' && (
        <ConfirmButton
          label="Take back the deal"
          title="Take back the deal?"
          action="Take it back"
          onSubmit={() => client.api.endDealTalks({ id })}
        >
          <p>The players play on for the prizes as they were.</p>
        </ConfirmButton>
      )}
    </Callout>
  );
}

function forWinnerWords({ forWinner }: Deal): string {
  return forWinner > 0 ? ` The winner gets ${chips(forWinner)} more.` : '';
}
