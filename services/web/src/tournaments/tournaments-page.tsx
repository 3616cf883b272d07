import { lazy, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useHasRole } from '../account/roles.js';
import { LinkButton } from '../design/button.js';
import { DialogButton } from '../design/dialog.js';
import { Page } from '../design/page.js';
import { useMayOpenTables } from '../room/offers.js';
import { useRoom } from '../state/room.js';
import { TournamentList } from './tournament-list.js';

const HostDialog = lazy(() => import('./host-dialog.js'));
const NewTournamentDialog = lazy(() => import('../director/setup/new-tournament-dialog.js'));

export function TournamentsPage(): ReactNode {
  const mayDirect = useHasRole('director');
  const mayHost = useMayOpenTables();
  // Whoever runs a demo can sign in as its director. For a club's members that page is a dead end.
  const isDemo = useRoom()?.bots;
  return (
    <Page
      title="Tournaments"
      actions={
        <>
          {mayHost && (
            <DialogButton
              icon={mayDirect ? undefined : 'plus'}
              tone={mayDirect ? 'plain' : 'primary'}
              dialog={(close) => <HostDialog onClose={close} />}
            >
              Host a tournament
            </DialogButton>
          )}
          {mayDirect && (
            <DialogButton
              icon="plus"
              tone="primary"
              dialog={(close) => <NewTournamentDialog onClose={close} />}
            >
              New tournament
            </DialogButton>
          )}
        </>
      }
    >
      <nav className="cluster" aria-label="Planning">
        <LinkButton href="/tournaments/seasons">Seasons</LinkButton>
        {mayDirect && <LinkButton href="/director/schedules">Schedules</LinkButton>}
        {mayDirect && <LinkButton href="/director/templates">Templates</LinkButton>}
        {mayDirect && <LinkButton href="/director/blueprints">Blueprints</LinkButton>}
      </nav>
      <TournamentList pathOf={(id) => `/${mayDirect ? 'director' : 'tournaments'}/${id}`} />
      {!mayDirect && isDemo && (
        <p className="soft">
          <Link href="/director">Direct a tournament</Link>
        </p>
      )}
    </Page>
  );
}
