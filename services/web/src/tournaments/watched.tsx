import type { TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { DeadEnd, Loading, Page } from '../design/page.js';
import { useTournament } from './use-tournament.js';

interface Props {
  id: string;
  children: (view: TournamentView, synced: boolean) => ReactNode;
}

/** A page about one tournament, kept current. */
export function Watched({ id, children }: Props): ReactNode {
  const { view, synced, error } = useTournament(id, useSearchParams()[0].get('invite') ?? undefined);
  if (!error) return view ? children(view, synced) : <Loading />;
  return (
    <Page title="Tournament">
      <DeadEnd
        title="This tournament cannot be opened"
        reason={error.message}
        href="/tournaments"
        action="See the others"
      />
    </Page>
  );
}
