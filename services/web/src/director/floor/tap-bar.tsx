import type { TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Button } from '../../design/button.js';
import { useKeys } from '../../state/use-keys.js';
import { Callout } from '../../tournaments/callout.js';
import { seatWords } from '../../tournaments/tournament-words.js';
import type { Ask, Entrant } from '../players/entrant.js';
import { EntrantButtons } from '../players/entrant-actions.js';
import type { Taps } from './use-taps.js';

interface Props {
  view: TournamentView;
  picked: Entrant | null;
  taps: Taps;
  ask: Ask;
}

/** Stays at the foot of the screen, and says what the next tap does. */
export function TapBar({ view, picked, taps: { done, letGo }, ask }: Props): ReactNode {
  useKeys({ Escape: letGo }, picked !== null);
  return (
    <section className="tap-bar" aria-label="Picked player" data-idle={!picked && !done}>
      {picked ? (
        <Callout
          tone="brass"
          title={
            <>
              <bdi>{picked.name}</bdi> · {seatWords(picked)}
            </>
          }
          detail={picked.tableId ? 'Tap an empty seat to move, or a player to swap.' : 'Tap an empty seat.'}
        >
          <EntrantButtons view={view} entrant={picked} ask={ask} onChosen={letGo} />
          <Button onClick={letGo}>Cancel</Button>
        </Callout>
      ) : done ? (
        <Callout title={done.words}>
          {done.undo && <Button onClick={done.undo}>Undo</Button>}
          <Button onClick={letGo}>OK</Button>
        </Callout>
      ) : (
        <p className="soft">Tap a player, then an empty seat to move them or another player to swap.</p>
      )}
    </section>
  );
}
