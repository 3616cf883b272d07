import type { TournamentEntry } from '@cardroom/client';
import type { ReactNode } from 'react';
import { LinkButton } from '../design/button.js';
import { BuyInButton } from './buy-in-button.js';
import { useTournament } from './use-tournament.js';

/** What a player can do at the table where their tournament ended. */
export function AfterFinish({ entry: { tournamentId, mayReEnter } }: { entry: TournamentEntry }): ReactNode {
  const { view } = useTournament(tournamentId);
  return (
    <>
      {mayReEnter && view?.isRegistrationOpen && <BuyInButton view={view} action="Re-enter" size="large" />}
      <LinkButton href={`/tournaments/${tournamentId}`} size="large">
        Standings
      </LinkButton>
    </>
  );
}
