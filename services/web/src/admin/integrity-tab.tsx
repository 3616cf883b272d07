import type { HandRef, Lead, Leads, Page, Player, PlayerReport } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Column, DataTable } from '../design/data-table.js';
import { Notice } from '../design/notice.js';
import { Empty, Loading } from '../design/page.js';
import { Paged } from '../design/paged.js';
import { REASONS } from '../history/report-button.js';
import { client } from '../state/client.js';
import { useAnswer } from '../state/use-answer.js';
import { usePages } from '../state/use-pages.js';
import { when } from '../state/when.js';
import { counted } from '../tournaments/tournament-words.js';
import { AskingButton } from './asking-button.js';
import { useChanges } from './changes.js';

const KINDS: Record<Lead['kind'], readonly [title: string, between: string]> = {
  one_way_flow: ['Chips flow one way', 'to'],
  sit_together: ['They sit together', 'and'],
  soft_play: ['They do not bet against each other', 'and'],
};

/** Leads to where the account can be looked into, and banned. */
function AccountLink({ player }: { player: Player | undefined }): ReactNode {
  return (
    player && (
      <Link href={`/admin?search=${player.id}`}>
        <bdi>{player.name}</bdi>
      </Link>
    )
  );
}

function HandLinks({ hands }: { hands: readonly HandRef[] }): ReactNode {
  return (
    <span className="cluster soft">
      {hands.map(({ tableId, handNumber }) => (
        <Link key={`${tableId}/${handNumber}`} href={`/admin/hands/${tableId}/${handNumber}`}>
          Hand {handNumber}
        </Link>
      ))}
    </span>
  );
}

const LEAD_COLUMNS: Column<Lead>[] = [
  {
    heading: 'Lead',
    kind: 'main',
    cell: ({ kind, players: [one, other], summary, hands }) => (
      <div className="admin-subject">
        <b>
          {KINDS[kind][0]}: <AccountLink player={one} /> {KINDS[kind][1]} <AccountLink player={other} />
        </b>
        <span className="soft">{summary}</span>
        <HandLinks hands={hands} />
      </div>
    ),
  },
];

const REPORT_COLUMNS: Column<PlayerReport>[] = [
  {
    heading: 'Report',
    kind: 'main',
    cell: ({ about, by, at, reason, note, hands }) => (
      <div className="admin-subject">
        <b>
          <AccountLink player={about} />: {REASONS[reason]}
        </b>
        {note && <bdi>{note}</bdi>}
        <span className="soft">
          From <AccountLink player={by} />, {when(at)}
        </span>
        <HandLinks hands={hands} />
      </div>
    ),
  },
  {
    heading: 'Actions',
    kind: 'action',
    cell: ({ id, about }) => (
      <div className="admin-actions">
        <AskingButton
          verb="Close"
          subject={`the report about ${about.name}`}
          done="The report is closed."
          wantsReason
          act={(reason) => client.api.closeReport({ id, reason })}
        >
          It leaves this list. Nothing happens to either player.
        </AskingButton>
      </div>
    ),
  },
];

const loadLeads = (): Promise<Leads> => client.api.leads({});
const loadReports = (cursor?: string): Promise<Page<PlayerReport>> => client.api.playerReports({ cursor });
const keyOfLead = ({ kind, players }: Lead): string => [kind, ...players.map(({ id }) => id)].join();

export function IntegrityTab(): ReactNode {
  const { value, failure } = useAnswer(loadLeads);
  const reports = usePages(loadReports, useChanges());
  return (
    <>
      <section className="stack">
        <h2>Leads</h2>
        {failure ? <Notice tone="loss">{failure}</Notice> : !value && <Loading />}
        {value && (
          <p className="soft">
            {counted(value.leads.length, 'lead')} in {counted(value.hands, 'cash hand')} since{' '}
            {when(value.since)}. A lead is a reason to look, not a finding.
          </p>
        )}
        {!!value?.leads.length && (
          <DataTable label="Leads" columns={LEAD_COLUMNS} rows={value.leads} keyOf={keyOfLead} />
        )}
      </section>
      <section className="stack">
        <h2>Players’ reports</h2>
        <Paged pages={reports} empty={<Empty title="No report is open" />}>
          {(rows) => (
            <DataTable label="Reports" columns={REPORT_COLUMNS} rows={rows} keyOf={({ id }) => id} />
          )}
        </Paged>
      </section>
    </>
  );
}
