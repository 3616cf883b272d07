import type { SeatView, Table } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips } from '../../chips/amounts.js';
import { Button, SendButton } from '../../design/button.js';
import { isCashTable } from '../../play/table-facts.js';
import { useStore } from '../../state/store.js';
import type { AskSeat } from './seat-dialogs.js';

const STRADDLE_WORDS = {
  under_the_gun: 'Post two big blinds whenever you are under the gun',
  button: 'Post two big blinds whenever you have the button',
};

interface Props {
  table: Table;
  /** The player's seat as the felt has it, which is behind the table during a run-out. */
  shownSeat: SeatView | null | undefined;
  ask: AskSeat;
}

export function SeatControls({ table, shownSeat, ask }: Props): ReactNode {
  const { seat, view } = useStore(table.state);
  if (!seat || seat.leaving) return null;
  const { straddle = false, runItTwice = false, topUpTo } = seat.preferences ?? {};
  // A player who busts is sat out at once, which would tell them the result before the cards do.
  const isSittingOut = seat.sittingOut && (seat.stack > 0 || shownSeat?.sittingOut === true);
  return (
    <div className="cluster">
      <SendButton
        size="small"
        aria-pressed={isSittingOut}
        send={() => (isSittingOut ? table.sitIn() : table.sitOut({ afterHand: true }))}
      >
        Sit out next hand
      </SendButton>
      {view?.settings.straddle && (
        <SendButton
          size="small"
          aria-pressed={straddle}
          title={STRADDLE_WORDS[view.settings.straddle]}
          send={() => table.setPreferences({ straddle: !straddle })}
        >
          Straddle
        </SendButton>
      )}
      {view?.settings.runItTwice && (
        <SendButton
          size="small"
          aria-pressed={runItTwice}
          title="After an all-in, if everyone in the hand has this on"
          send={() => table.setPreferences({ runItTwice: !runItTwice })}
        >
          Run it twice
        </SendButton>
      )}
      {view && isCashTable(view) && (
        <>
          <Button
            size="small"
            aria-pressed={topUpTo !== undefined}
            title={topUpTo ? `To ${chips(topUpTo)}` : undefined}
            onClick={() => ask({ to: 'top-up' })}
          >
            Auto top-up
          </Button>
          <Button size="small" onClick={() => ask({ to: 'rebuy' })}>
            Add chips
          </Button>
          <Button size="small" onClick={() => ask({ to: 'leave' })}>
            Leave
          </Button>
        </>
      )}
    </div>
  );
}
