import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { useHasRole } from '../account/roles.js';
import { StaffOnlyPage } from '../account/staff-only-page.js';
import { Watched } from '../tournaments/watched.js';
import { BlueprintsPage } from './blueprints/blueprints-page.js';
import { ConsolePage } from './console-page.js';
import { useTapShield } from './tap-shield.js';

export default function DirectorRoutes(): ReactNode {
  useTapShield();
  if (!useHasRole('director')) return <StaffOnlyPage role="director" title="Direct a tournament" />;
  return (
    <Switch>
      <Route path="/director/blueprints" component={BlueprintsPage} />
      <Route path="/director/:id">
        {({ id }) => <Watched id={id}>{(view) => <ConsolePage key={id} view={view} />}</Watched>}
      </Route>
      <Redirect to="/tournaments" replace />
    </Switch>
  );
}
