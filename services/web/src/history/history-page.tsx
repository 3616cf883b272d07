import { lazy, type ReactNode, Suspense } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { RoundsTab } from '../casino/history/rounds-tab.js';
import { Loading, Page } from '../design/page.js';
import { Segments } from '../design/segments.js';
import { NotesTab } from '../notes/notes-tab.js';
import { useIsVisitor } from '../room/visiting.js';
import { SharedTab } from '../shared-hands/shared-tab.js';
import { HandsTab } from './hands-tab.js';
import { TournamentsTab } from './tournaments-tab.js';

const ResultsTab = lazy(() => import('../results/results-tab.js'));

const VISITORS_TABS: Record<string, string> = {
  '/history': 'Hands',
  '/history/results': 'Results',
  '/history/notes': 'Notes',
  '/history/shared': 'Shared',
};

const TABS: Record<string, string> = {
  '/history': 'Hands',
  '/history/tournaments': 'Tournaments',
  '/history/casino': 'Casino',
  '/history/results': 'Results',
  '/history/notes': 'Notes',
  '/history/shared': 'Shared',
};

export function HistoryPage(): ReactNode {
  const [path, navigate] = useLocation();
  const tabs = useIsVisitor() ? VISITORS_TABS : TABS;
  return (
    <Page title="History">
      <Segments label="History" options={tabs} value={path} wraps onChange={navigate} />
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/history/tournaments" component={TournamentsTab} />
          <Route path="/history/casino" component={RoundsTab} />
          <Route path="/history/results" component={ResultsTab} />
          <Route path="/history/notes" component={NotesTab} />
          <Route path="/history/shared" component={SharedTab} />
          <Route component={HandsTab} />
        </Switch>
      </Suspense>
    </Page>
  );
}
