import type { TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { hasFreeSeat, isCashTable, isHandLive, isInControl, readyCount } from '../play/table-facts.js';
import { useWait } from '../tournaments/table/use-table-tournament.js';
import { useEntry } from '../tournaments/use-tournament.js';
import { useClosedWords } from './closed-game.js';
import { AddBotButton, PauseButton } from './host/host-buttons.js';
import { InviteButton } from './host/invite.js';
import type { OpenTable } from './open-table.js';

export function pauseWords(view: TableView): string {
  return isCashTable(view) ? 'The game is paused' : 'Play is paused';
}

/** Why no cards are being dealt. A result keeps the middle, and the bar and the dock then say why. */
export function idleWords(view: TableView): string | null {
  if (view.status === 'closed') return 'This table has closed';
  if (isHandLive(view) || (view.result && view.seats.length > 1)) return null;
  if (view.status === 'paused') return pauseWords(view);
  return readyCount(view) < 2 ? 'Waiting for players' : null;
}

export function IdleNotice({ open, view }: { open: OpenTable; view: TableView }): ReactNode {
  const isHost = isInControl(view, open.playerId);
  const closedWords = useClosedWords(view);
  const wait = useWait(view);
  const entry = useEntry(view.settings.tournamentId ?? '');
  return (
    <>
      <p>{entry?.place === 1 ? 'You are the champion' : (wait?.words ?? closedWords ?? idleWords(view))}</p>
      <div className="cluster">
        {view.status === 'open' && hasFreeSeat(view) && (
          <>
            <InviteButton table={open.table} />
            {isHost && <AddBotButton view={view} />}
          </>
        )}
        {isHost && view.status === 'paused' && <PauseButton view={view} />}
      </div>
    </>
  );
}
