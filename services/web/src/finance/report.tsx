import type { ReportName, ReportScope } from '@cardroom/client';
import type { ReactNode } from 'react';
import type { DataTableProps } from '../design/data-table.js';
import { PagedTable } from '../design/paged.js';
import { type Arguments, type ItemOf, type ListRoute, pagesQuery } from '../state/queries.js';
import { CsvButton } from './csv-button.js';

const ROUTES = {
  'trial-balance': 'trialBalance',
  statement: 'accountStatement',
  journal: 'journal',
  postings: 'postings',
  movements: 'movements',
  'transfer-totals': 'transferTotals',
  owed: 'owed',
  rake: 'rake',
  'house-results': 'houseResults',
  'open-holds': 'openHolds',
  'unpaid-payments': 'unpaidPayments',
  reconciliations: 'reconciliations',
} as const satisfies Record<ReportName, ListRoute>;

type RowOf<Name extends ReportName> = ItemOf<(typeof ROUTES)[Name]>;

interface Props<Name extends ReportName> extends Pick<DataTableProps<RowOf<Name>>, 'columns' | 'keyOf'> {
  name: Name;
  title: string;
  scope?: ReportScope;
  /** What to say in place of a table with no rows. */
  empty: string;
}

/** One of the wallet's reports, with its CSV file. */
export function LedgerReport<Name extends ReportName>(props: Props<Name>): ReactNode {
  const { name, title, scope = {}, empty, ...table } = props;
  const query = pagesQuery(ROUTES[name], scope as Arguments<(typeof ROUTES)[Name]>);
  return (
    <section className="stack tight">
      <div className="spread">
        <h2>{title}</h2>
        <CsvButton report={name} scope={scope} title={title} />
      </div>
      {/* A new key clears the old period's figures while the new period's are fetched. */}
      <PagedTable
        key={JSON.stringify(scope)}
        query={query}
        empty={<p className="finance-none soft">{empty}</p>}
        label={title}
        {...table}
      />
    </section>
  );
}
