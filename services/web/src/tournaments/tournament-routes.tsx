import { lazy, type ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { MemberSeatPage } from '../live-seat/member-seat-page.js';
import { SignedInRoomClock } from './room-clock.js';
import { SeasonPage } from '../seasons/season-page.js';
import { SeasonsPage } from '../seasons/seasons-page.js';
import { TournamentPage } from './tournament-page.js';
import { TournamentsPage } from './tournaments-page.js';
import { Watched } from './watched.js';

const DirectorRoutes = lazy(() => import('../director/director-routes.js'));

/** Everything under /tournaments and /director. It is fetched on the first visit. */
export default function TournamentRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/tournaments" component={TournamentsPage} />
      <Route path="/tournaments/seasons" component={SeasonsPage} />
      <Route path="/tournaments/seasons/:id">{({ id }) => <SeasonPage key={id} id={id} />}</Route>
      <Route path="/tournaments/:id">
        {({ id }) => <Watched id={id}>{(view) => <TournamentPage key={id} view={view} />}</Watched>}
      </Route>
      <Route path="/tournaments/:id/clock">
        {({ id }) => (
          <Watched id={id}>{(view, synced) => <SignedInRoomClock view={view} synced={synced} />}</Watched>
        )}
      </Route>
      <Route path="/tournaments/:id/seat">
        {({ id }) => (
          <Watched id={id}>{(view, synced) => <MemberSeatPage view={view} synced={synced} />}</Watched>
        )}
      </Route>
      <Route path="/director/*?" component={DirectorRoutes} />
      <Redirect to="/tournaments" replace />
    </Switch>
  );
}
