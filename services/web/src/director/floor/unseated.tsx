import type { TournamentView } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { counted } from '../../chips/amounts.js';
import { Button, SendButton } from '../../design/button.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { Callout } from '../../tournaments/callout.js';
import { ofTournament } from '../../tournaments/tournament-queries.js';
import type { Entrant } from '../players/entrant.js';

/** The most unseated players that are listed here. The Players tab has the rest. */
const SHOWN_MAX = 12;

interface Props {
  view: TournamentView;
  pickedId: string | undefined;
  onTap: (entrant: Entrant) => void;
}

export function Unseated({ view: { id, unseatedPlayers }, pickedId, onTap }: Props): ReactNode {
  const query = routeQuery(
    'tournamentPlayers',
    { id, status: 'unseated', limit: SHOWN_MAX },
    ofTournament(id),
  );
  const players = useQuery(query).data?.items ?? [];
  return (
    <section className="stack tight unseated" aria-label="Without a seat">
      <Callout
        tone="info"
        title={`${counted(unseatedPlayers, 'player')} without a seat`}
        detail="A draw fills the tables evenly, at random. Or tap a name, then a seat."
      >
        <SendButton tone="primary" send={() => client.api.drawSeats({ id })}>
          Draw seats
        </SendButton>
      </Callout>
      <div className="cluster">
        {players.map((player) => (
          <Button key={player.id} aria-pressed={player.id === pickedId} onClick={() => onTap(player)}>
            <bdi className="clipped">{player.name}</bdi>
          </Button>
        ))}
        {unseatedPlayers > SHOWN_MAX && <span className="soft">and {unseatedPlayers - SHOWN_MAX} more</span>}
      </div>
    </section>
  );
}
