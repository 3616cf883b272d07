import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { useHasRole } from '../account/roles.js';
import { StaffOnlyPage } from '../account/staff-only-page.js';
import { useMe } from '../state/client.js';
import { Watched } from '../tournaments/watched.js';
import { BlueprintsPage } from './blueprints/blueprints-page.js';
import { ConsolePage } from './console-page.js';
import { SchedulePage } from './schedules/schedule-page.js';
import { SchedulesPage } from './schedules/schedules-page.js';
import { useTapShield } from './tap-shield.js';
import { TemplatesPage } from './templates/templates-page.js';

export default function DirectorRoutes(): ReactNode {
  useTapShield();
  const [isStaff, me] = [useHasRole('director'), useMe()];
  const staffOnly = <StaffOnlyPage role="director" title="Direct a tournament" />;
  return (
    <Switch>
      <Route path="/director/blueprints">{isStaff ? <BlueprintsPage /> : staffOnly}</Route>
      <Route path="/director/templates">{isStaff ? <TemplatesPage /> : staffOnly}</Route>
      <Route path="/director/schedules">{isStaff ? <SchedulesPage /> : staffOnly}</Route>
      <Route path="/director/schedules/:id">
        {({ id }) => (isStaff ? <SchedulePage key={id} id={id} /> : staffOnly)}
      </Route>
      <Route path="/director/:id">
        {({ id }) => (
          <Watched id={id}>
            {(view) => (isStaff || view.hostId === me?.id ? <ConsolePage key={id} view={view} /> : staffOnly)}
          </Watched>
        )}
      </Route>
      <Route>{isStaff ? <Redirect to="/tournaments" replace /> : staffOnly}</Route>
    </Switch>
  );
}
