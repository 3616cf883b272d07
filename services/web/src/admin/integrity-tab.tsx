import type { Lead, Leads } from '@cardroom/client';
import type { ReactNode } from 'react';
import { useHasRole } from '../account/roles.js';
import { type Column, DataTable } from '../design/data-table.js';
import { Notice } from '../design/notice.js';
import { Loading } from '../design/page.js';
import { client } from '../state/client.js';
import { useAnswer } from '../state/use-answer.js';
import { when } from '../state/when.js';
import { counted } from '../tournaments/tournament-words.js';
import { AccountLink } from './account-link.js';
import { HandLinks } from './hand-links.js';
import { ReportList } from './report-list.js';

const KINDS: Record<Lead['kind'], readonly [title: string, between: string]> = {
  one_way_flow: ['Chips flow one way', 'to'],
  sit_together: ['They sit together', 'and'],
  soft_play: ['They do not bet against each other', 'and'],
};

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

const loadLeads = (): Promise<Leads> => client.api.leads({});
const keyOfLead = ({ kind, players }: Lead): string => [kind, ...players.map(({ id }) => id)].join();

export function IntegrityTab(): ReactNode {
  return (
    <>
      {useHasRole('admin') && <LeadList />}
      <ReportList />
    </>
  );
}

function LeadList(): ReactNode {
  const { value, failure } = useAnswer(loadLeads);
  return (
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
  );
}
