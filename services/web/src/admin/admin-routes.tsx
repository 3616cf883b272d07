import type { ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation, useRoute } from 'wouter';
import { useHasRole } from '../account/roles.js';
import { StaffOnlyPage } from '../account/staff-only-page.js';
import { Page } from '../design/page.js';
import { Segments } from '../design/segments.js';
import { ReplayPage } from '../history/replay-page.js';
import { ActsTab } from './acts-tab.js';
import { ChatTab } from './chat-tab.js';
import { GameLogTab } from './game-log-tab.js';
import { GamesTab } from './games-tab.js';
import { HandSearchTab } from './hand-search-tab.js';
import { ImportsTab } from './imports/imports-tab.js';
import { IntegrityTab } from './integrity-tab.js';
import { OverviewTab } from './overview/overview-tab.js';
import { PlayersTab } from './players/players-tab.js';
import { RepairsTab } from './repairs-tab.js';
import { RoomTab } from './room-tab.js';
import { SiteTab } from './site/site-tab.js';
import { TableRecordTab } from './table-record-tab.js';
import { TablesTab } from './tables-tab.js';
import './admin.css';

const FLOOR_TABS: Record<string, string> = {
  '/admin/players': 'Players',
  '/admin/tables': 'Tables',
  '/admin/hands': 'Hands',
  '/admin/chat': 'Chat',
  '/admin/integrity': 'Integrity',
};

const TABS: Record<string, string> = {
  '/admin': 'Overview',
  ...FLOOR_TABS,
  '/admin/games': 'Games',
  '/admin/room': 'Room',
  '/admin/site': 'Site',
  '/admin/game-log': 'Game log',
  '/admin/repairs': 'Repairs',
  '/admin/log': 'Admin log',
};

export default function AdminRoutes(): ReactNode {
  const [path, navigate] = useLocation();
  const [isReplay, params] = useRoute('/admin/hands/:id/:hand');
  const isAdmin = useHasRole('admin');
  const tab = path.split('/').slice(0, 3).join('/');
  if (!useHasRole('floor')) return <StaffOnlyPage role="admin" title="Admin" />;
  if (!isAdmin && !(tab in FLOOR_TABS)) return <Redirect to="/admin/players" replace />;
  if (isReplay)
    return (
      <ReplayPage
        key={path}
        id={params.id}
        handNumber={Number(params.hand)}
        viewer={isAdmin ? 'admin' : 'floor'}
      />
    );
  return (
    <Page title="Admin">
      <Segments
        wraps
        label="Admin"
        options={isAdmin ? TABS : FLOOR_TABS}
        value={path === '/admin/imports' ? '/admin/players' : tab}
        onChange={navigate}
      />
      <Switch>
        <Route path="/admin" component={OverviewTab} />
        <Route path="/admin/players" component={PlayersTab} />
        <Route path="/admin/imports" component={ImportsTab} />
        <Route path="/admin/tables" component={TablesTab} />
        <Route path="/admin/tables/:id">{({ id }) => <TableRecordTab id={id} />}</Route>
        <Route path="/admin/hands" component={HandSearchTab} />
        <Route path="/admin/chat" component={ChatTab} />
        <Route path="/admin/integrity" component={IntegrityTab} />
        <Route path="/admin/games" component={GamesTab} />
        <Route path="/admin/room" component={RoomTab} />
        <Route path="/admin/site/*?" component={SiteTab} />
        <Route path="/admin/game-log" component={GameLogTab} />
        <Route path="/admin/repairs" component={RepairsTab} />
        <Route path="/admin/log" component={ActsTab} />
        <Redirect to="/admin" replace />
      </Switch>
    </Page>
  );
}
