import type { TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Button } from '../../design/button.js';
import { toastFailure } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { useIsPlayingHost } from '../playing-host.js';
import type { Ask, Entrant, EntrantQuestion } from './entrant.js';

interface Props {
  view: TournamentView;
  entrant: Entrant;
  ask: Ask;
  /** Told when any of them is pressed. */
  onChosen: () => void;
}

/** What can be done with a player who is still in. */
export function EntrantButtons({ view, entrant, ask, onChosen }: Props): ReactNode {
  const { id: playerId, isLocked, tableId } = entrant;
  const isPlayingHost = useIsPlayingHost(view);
  const asks = (to: EntrantQuestion['to']) => () => {
    onChosen();
    ask({ to, entrant });
  };
  const lock = (): void => {
    onChosen();
    toastFailure(client.api.changeEntrant({ id: view.id, playerId, isLocked: !isLocked }));
  };
  return (
    <>
      {view.mode === 'live' && (
        <>
          {tableId === null ? (
            <Button tone="primary" onClick={asks('seat')}>
              Find a seat
            </Button>
          ) : (
            <Button tone="danger" onClick={asks('bust')}>
              Bust
            </Button>
          )}
          {view.isRebuyOpen && <Button onClick={asks('rebuy')}>Rebuy</Button>}
          {view.isAddOnOpen && !entrant.hasAddOn && <Button onClick={asks('addOn')}>Add-on</Button>}
          <Button onClick={asks('count')}>Chips</Button>
        </>
      )}
      {tableId !== null && !isPlayingHost && <Button onClick={lock}>{isLocked ? 'Unlock' : 'Lock'}</Button>}
    </>
  );
}
