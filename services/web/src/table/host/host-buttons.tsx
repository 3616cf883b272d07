import type { TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { SendButton } from '../../design/button.js';
import { toast } from '../../design/toasts.js';
import { hasFreeSeat } from '../../play/table-facts.js';
import { client } from '../../state/client.js';
import { useRoom } from '../../state/room.js';
import { useClosedWords } from '../closed-game.js';

export function AddBotButton({ view }: { view: TableView }): ReactNode {
  if (!useRoom()?.bots) return null;
  const add = (): Promise<void> =>
    client.api.addBot({ id: view.tableId }).then(() => toast('A bot is on its way.'));
  return (
    <SendButton disabled={!hasFreeSeat(view)} send={add}>
      Add a bot
    </SendButton>
  );
}

export function PauseButton({ view }: { view: TableView }): ReactNode {
  const { tableId: id, status } = view;
  if (useClosedWords(view)) return null;
  const isPaused = status === 'paused';
  return (
    <SendButton
      tone={isPaused ? 'primary' : 'plain'}
      disabled={status === 'closing'}
      send={() => (isPaused ? client.api.resumeTable({ id }) : client.api.pauseTable({ id }))}
    >
      {isPaused ? 'Resume' : 'Pause'}
    </SendButton>
  );
}

/** Is there only at a table that has bomb pots. */
export function BombPotButton({ view }: { view: TableView }): ReactNode {
  const { tableId: id, settings, nextSettings, isBombPotCalled, status } = view;
  if (!(nextSettings ?? settings).bombPot) return null;
  return (
    <SendButton
      disabled={status === 'closing'}
      send={() => (isBombPotCalled ? client.api.cancelBombPot({ id }) : client.api.callBombPot({ id }))}
    >
      {isBombPotCalled ? 'Cancel bomb pot' : 'Bomb pot next hand'}
    </SendButton>
  );
}
