import type { Prompt, SeatView, TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { inReadingOrder } from '../../cards/card-order.js';
import { cardWords } from '../../cards/card-words.js';
import { Button } from '../../design/button.js';
import { toastFailure } from '../../design/toasts.js';
import { drawName, NO_PICKS, pickedIn } from '../../play/draws.js';
import { knownCards } from '../../play/table-facts.js';
import { useStore } from '../../state/store.js';
import { useKeys } from '../../state/use-keys.js';
import type { OpenTable } from '../open-table.js';
import { ActionButton } from './action-button.js';
import { TimeBank } from './time-bank.js';
import { WaitingFor } from './waiting-for.js';

interface Props {
  open: OpenTable;
  view: TableView;
  seat: SeatView;
  /** null until it is the player's turn. */
  prompt: Prompt | null;
  hasKeys: boolean;
}

export function drawTurnWords(view: TableView, seat: SeatView): string {
  const cards = inReadingOrder(view.gameType, knownCards(seat));
  const held = cards.map((card, index) => `${index + 1}, ${cardWords(card)}`).join('; ');
  return `Your turn at ${view.settings.name}. ${drawName(view)}. Choose cards to discard, or stand pat. You hold: ${held}.`;
}

/**
 * A draw, before the player's turn and on it. It shares no shortcut with betting, so a late key press cannot end
 * the draw.
 */
export function Drawing({ open, view, seat, prompt, hasKeys }: Props): ReactNode {
  const picked = pickedIn(useStore(open.picks), view, seat);
  const isPat = picked.length === 0;
  const send = (): void => {
    if (prompt) toastFailure(open.table.draw(picked, prompt.turn));
  };
  const keepAll = (): void => open.picks.set(NO_PICKS);
  const cards = inReadingOrder(view.gameType, knownCards(seat));
  useKeys(
    {
      ...Object.fromEntries(cards.map((card, index) => [index + 1, () => open.togglePick(view, card)])),
      u: keepAll,
      [isPat ? 'p' : 'd']: send,
    },
    hasKeys,
  );
  return (
    <>
      <div className="dock-upper">
        <p className="soft" role="status">
          {isPat ? 'Pick the cards to discard.' : `${picked.length} to discard`}
          {!isPat && <span className="spoken">: {picked.map(cardWords).join(', ')}</span>}
        </p>
        <Button size="small" aria-keyshortcuts="U" disabled={isPat} onClick={keepAll}>
          Keep all
        </Button>
        {prompt && <TimeBank table={open.table} view={view} seat={seat} hasKeys={hasKeys} />}
      </div>
      {prompt ? (
        <div className="dock-lower" role="group" aria-label="Your turn">
          <ActionButton
            kind="call"
            shortcut="P"
            verb="Stand pat"
            detail=""
            disabled={!isPat}
            onClick={send}
          />
          <ActionButton
            kind="raise"
            shortcut="D"
            verb={isPat ? 'Draw' : `Draw ${picked.length}`}
            detail=""
            disabled={isPat}
            onClick={send}
          />
        </div>
      ) : (
        <WaitingFor view={view} seat={seat} />
      )}
    </>
  );
}
