import type { Lead } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useHasRole } from '../account/roles.js';
import { counted } from '../chips/amounts.js';
import { type Column, DataTable, mainColumn } from '../design/data-table.js';
import { QueryStatus } from '../design/page.js';
import { READ_ONCE, routeQuery } from '../state/queries.js';
import { when } from '../state/when.js';
import { MemberLink } from './member-link.js';
import { HandLinks } from './hand-links.js';
import { ReportList } from './report-list.js';

const KINDS: Record<Lead['kind'], readonly [title: string, between: string]> = {
  one_way_flow: ['Chips flow one way', 'to'],
  sit_together: ['They sit together', 'and'],
  soft_play: ['They do not bet against each other', 'and'],
};

const LEAD_COLUMNS: Column<Lead>[] = [
  mainColumn('Lead', ({ kind, players: [one, other], summary, hands }) => (
    <div className="admin-subject">
      <b>
        {KINDS[kind][0]}: <MemberLink player={one} /> {KINDS[kind][1]} <MemberLink player={other} />
      </b>
      <span className="soft">{summary}</span>
      <HandLinks hands={hands} />
    </div>
  )),
];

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
  const query = useQuery({ ...routeQuery('leads', {}), ...READ_ONCE });
  const found = query.data;
  return (
    <section className="stack">
      <h2>Leads</h2>
      <QueryStatus query={query} />
      {found && (
        <p className="soft">
          {counted(found.leads.length, 'lead')} in {counted(found.hands, 'cash hand')} since{' '}
          {when(found.since)}. A lead is a reason to look, not a finding.
        </p>
      )}
      {!!found?.leads.length && (
        <DataTable label="Leads" columns={LEAD_COLUMNS} rows={found.leads} keyOf={keyOfLead} />
      )}
    </section>
  );
}
