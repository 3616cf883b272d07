import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { useHasRole } from '../account/roles.js';
import { Button, LinkButton } from '../design/button.js';
import { Icon } from '../design/icon.js';
import { Page } from '../design/page.js';
import { TournamentList } from './tournament-list.js';

const NewTournamentDialog = lazy(() => import('../director/setup/new-tournament-dialog.js'));

export function TournamentsPage(): ReactNode {
  const mayDirect = useHasRole('director');
  const [isCreating, setCreating] = useState(false);
  return (
    <Page
      title="Tournaments"
      actions={
        mayDirect && (
          <>
            <LinkButton href="/director/blueprints">Blueprints</LinkButton>
            <Button tone="primary" onClick={() => setCreating(true)}>
              <Icon name="plus" /> New tournament
            </Button>
          </>
        )
      }
    >
      <TournamentList pathOf={(id) => `/${mayDirect ? 'director' : 'tournaments'}/${id}`} />
      {!mayDirect && (
        <p className="soft">
          <Link href="/director">Direct a tournament</Link>
        </p>
      )}
      <Suspense>{isCreating && <NewTournamentDialog onClose={() => setCreating(false)} />}</Suspense>
    </Page>
  );
}
