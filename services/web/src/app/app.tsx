import type { Player } from '@cardroom/client';
import { lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { Route, Switch } from 'wouter';
import { BannedPage } from '../account/banned-page.js';
import { useBan } from '../account/bans.js';
import { EntryPage } from '../account/entry-page.js';
import { JoinPage } from '../account/join-page.js';
import { MUTES } from '../account/mutes.js';
import { RecoveryCodesBanner } from '../account/recovery-codes-banner.js';
import { CashierPage } from '../cashier/cashier-page.js';
import { followAwaitedSpins } from '../casino/followed-tables.js';
import { DeadEnd, Loading, Page } from '../design/page.js';
import { toastFailure, Toasts } from '../design/toasts.js';
import { NoPlayerPage, NotInFramePage, UnlistedSitePage } from '../frame/frame-pages.js';
import { isSiteListed } from '../frame/framing-site.js';
import { isFramed, isSignedInBySite } from '../frame/framing.js';
import { HistoryPage } from '../history/history-page.js';
import { ReplayPage } from '../history/replay-page.js';
import { LobbyPage } from '../lobby/lobby-page.js';
import { PlayNowPage } from '../lobby/play-now-page.js';
import { RoomNotice } from '../room/room-notice.js';
import { useIsBeyondVisit } from '../room/visiting.js';
import { VisitorHome } from '../room/visitor-home.js';
import { client, useMe } from '../state/client.js';
import { queryClient } from '../state/queries.js';
import { useSize } from '../state/use-size.js';
import { useStore } from '../state/store.js';
import { closeTable, openTables, reopenSeats } from '../table/open-tables.js';
import { TablePage } from '../table/table-page.js';
import { TilesPage } from '../table/tiles-page.js';
import { followSeats } from '../tournaments/follow-seats.js';
import { ConnectionBanner } from './connection-banner.js';
import { CrashScreen } from './crash-screen.js';
import { Header } from './header.js';
import { RoomBanner } from './room-banner.js';
import { UpgradeBanner } from './upgrade-banner.js';
import './app.css';

const AccountPage = lazy(() => import('../account/account-page.js'));
const ResetPage = lazy(() => import('../account/reset-page.js'));
const SsoReturnPage = lazy(() => import('../account/single-sign-on/return-page.js'));
const SetupPage = lazy(() => import('../account/setup-page.js'));
const AdminRoutes = lazy(() => import('../admin/admin-routes.js'));
const CasinoRoutes = lazy(() => import('../casino/casino-routes.js'));
const LimitsPage = lazy(() => import('../protection/limits-page.js'));
const FinanceRoutes = lazy(() => import('../finance/finance-routes.js'));
const WallClockPage = lazy(() => import('../tournaments/wall-clock-page.js'));
const LinkedSeatPage = lazy(() => import('../live-seat/linked-seat-page.js'));
const SharedHandPage = lazy(() => import('../shared-hands/shared-hand-page.js'));
const TournamentRoutes = lazy(() => import('../tournaments/tournament-routes.js'));

const STAFF_PAGES = /^\/(?:admin|finance|setup)(?:\/|$)/i;

export function App(): ReactNode {
  const me = useMe();
  if (useStore(isSiteListed) === false) return <UnlistedSitePage />;
  return (
    <CrashScreen>
      <Suspense fallback={<Loading />}>
        <Switch>
          {isFramed && <Route path={STAFF_PAGES} component={NotInFramePage} />}
          {/* These pages stay mounted while they sign one player out and another in. */}
          <Route path="/setup" component={SetupPage} />
          <Route path="/reset" component={ResetPage} />
          <Route path="/sso" component={SsoReturnPage} />
          <Route path="/clock" component={WallClockPage} />
          <Route path="/seat" component={LinkedSeatPage} />
          <Route path="/hand" component={SharedHandPage} />
          <Route>{me ? <SignedIn key={me.id} me={me} /> : <SignedOut />}</Route>
        </Switch>
      </Suspense>
      <Toasts />
    </CrashScreen>
  );
}

function SignedOut(): ReactNode {
  const ban = useBan();
  if (isSignedInBySite) return <NoPlayerPage />;
  return ban ? <BannedPage ban={ban} /> : <EntryPage />;
}

function SignedIn({ me }: { me: Player }): ReactNode {
  const isBeyondVisit = useIsBeyondVisit();
  const banners = useRef<HTMLDivElement>(null);
  const bannersHeight = useSize(banners)?.height ?? 0;
  useEffect(() => {
    const session = new AbortController();
    client.cashier.watch();
    followSeats(session.signal);
    followAwaitedSpins(me.id, session.signal);
    toastFailure(reopenSeats(me.id, session.signal));
    void queryClient.prefetchQuery(MUTES);
    return () => {
      session.abort();
      for (const open of openTables.get()) closeTable(open);
    };
  }, [me.id]);

  return (
    <div className="app" style={{ '--banners-height': `${bannersHeight}px` }}>
      <Header me={me} />
      <ConnectionBanner />
      <div ref={banners}>
        <UpgradeBanner />
        <RoomBanner />
        <RoomNotice />
        <RecoveryCodesBanner me={me} />
      </div>
      <Suspense fallback={<Loading />}>
        <Switch>
          {isBeyondVisit && <Route component={VisitorHome} />}
          <Route path="/join">
            <JoinPage me={me} />
          </Route>
          <Route path="/" component={LobbyPage} />
          <Route path="/play" component={PlayNowPage} />
          <Route path="/table/:id">{({ id }) => <TablePage id={id} />}</Route>
          <Route path="/tables" component={TilesPage} />
          <Route path="/casino/*?" component={CasinoRoutes} />
          <Route path="/admin/*?" component={AdminRoutes} />
          <Route path="/finance/*?" component={FinanceRoutes} />
          <Route path="/account">
            <AccountPage me={me} />
          </Route>
          <Route path="/limits" component={LimitsPage} />
          <Route path={/^\/(?:tournaments|director)(?:\/|$)/} component={TournamentRoutes} />
          <Route path="/cashier" component={CashierPage} />
          <Route
            path={/^\/history(?:\/(?:tournaments|casino|results|notes|shared))?\/?$/}
            component={HistoryPage}
          />
          <Route path="/history/:id/:hand">
            {({ id, hand }) => <ReplayPage key={`${id}/${hand}`} id={id} handNumber={Number(hand)} />}
          </Route>
          <Route>
            <Page title="Not found">
              <DeadEnd title="There is no page at this address" />
            </Page>
          </Route>
        </Switch>
      </Suspense>
    </div>
  );
}
