import type { ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { useHasRole } from '../account/roles.js';
import { StaffOnlyPage } from '../account/staff-only-page.js';
import { Loading, Page } from '../design/page.js';
import { Segments } from '../design/segments.js';
import { useRoomZone } from '../state/room.js';
import { AccountsTab } from './accounts-tab.js';
import { CloseTab } from './close-tab.js';
import { OutstandingTab } from './outstanding-tab.js';
import { usePeriodQuery } from './period.js';
import { PostingButton } from './posting-button.js';
import { PostingsTab } from './postings-tab.js';
import { ReconciliationTab } from './reconciliation-tab.js';
import { SheetsTab } from './sheets-tab.js';
import { StatementTab } from './statement-tab.js';
import './finance.css';

const TABS: Record<string, string> = {
  '/finance': "Day's close",
  '/finance/accounts': 'Accounts',
  '/finance/postings': 'Postings',
  '/finance/sheets': 'Sheets',
  '/finance/outstanding': 'Outstanding',
  '/finance/reconciliation': 'Reconciliation',
};

export default function FinanceRoutes(): ReactNode {
  const [path, navigate] = useLocation();
  const period = usePeriodQuery();
  const timeZone = useRoomZone();
  if (!useHasRole('finance')) return <StaffOnlyPage role="finance" title="Finance" />;
  if (timeZone === undefined) return <Loading />;
  const actions = (
    <>
      <PostingButton call="deposit" />
      <PostingButton call="withdraw" />
    </>
  );
  return (
    <Page title="Finance" actions={actions}>
      <Segments
        wraps
        label="Books"
        options={TABS}
        value={path.split('/', 3).join('/')}
        onChange={(tab) => navigate(tab + period)}
      />
      <p className="soft">Days and times are the room’s: {timeZone}.</p>
      {/* A new key remounts the tabs, so the figures are read again when an admin changes the zone. */}
      <Switch key={timeZone}>
        <Route path="/finance" component={CloseTab} />
        <Route path="/finance/accounts" component={AccountsTab} />
        <Route path="/finance/accounts/:account">
          {({ account }) => <StatementTab key={account} account={account} />}
        </Route>
        <Route path="/finance/postings" component={PostingsTab} />
        <Route path="/finance/sheets" component={SheetsTab} />
        <Route path="/finance/outstanding" component={OutstandingTab} />
        <Route path="/finance/reconciliation" component={ReconciliationTab} />
        <Redirect to="/finance" replace />
      </Switch>
    </Page>
  );
}
