import type { TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { counted } from '../../chips/amounts.js';
import { Confirm } from '../../design/confirm.js';
import { Checkbox } from '../../design/field.js';
import { toastFailure } from '../../design/toasts.js';
import { hasBlinds } from '../../games/game-words.js';
import { isContending } from '../../play/table-facts.js';
import { client } from '../../state/client.js';
import { useStore } from '../../state/store.js';
import type { OpenTable } from '../open-table.js';
import { closeTable } from '../open-tables.js';
import { BuyInDialog } from './buy-in-dialog.js';
import { TopUpDialog } from './top-up-dialog.js';

export type SeatQuestion = { to: 'sit'; seat?: number } | { to: 'wait' | 'rebuy' | 'top-up' | 'leave' };
export type AskSeat = (asking: SeatQuestion) => void;

interface Props {
  open: OpenTable;
  view: TableView;
  asking: SeatQuestion;
  onClose: () => void;
  onLeft: () => void;
}

export function SeatDialogs({ open, view, asking, onClose, onLeft }: Props): ReactNode {
  const { table } = open;
  const { seat } = useStore(table.state);
  const buying = { table, view, stack: 0, onClose };
  const topUpBox = (
    <Checkbox
      name="topUp"
      label="Top up automatically"
      hint={`Between hands, your wallet brings a shorter stack back to ${asking.to === 'rebuy' ? 'what you have with these chips added' : 'this size'}.`}
    />
  );
  // The chips are already bought. If this fails the form must still close, or the player could buy them twice.
  const topUpIfAsked = (data: FormData, stack: number): void => {
    const topUpTo = Math.min(stack, view.settings.maxBuyIn ?? stack);
    if (data.has('topUp')) toastFailure(table.setPreferences({ topUpTo }));
  };

  if (asking.to === 'sit') {
    const hasBlindToWaitFor = view.button !== null && hasBlinds(view.gameType) && view.seats.length > 1;
    return (
      <BuyInDialog
        title="Take a seat"
        action="Sit down"
        {...buying}
        onBuy={async (buyIn, data) => {
          await table.join({ buyIn, seat: asking.seat, waitForBigBlind: data.has('wait') });
          topUpIfAsked(data, buyIn);
        }}
      >
        {topUpBox}
        {hasBlindToWaitFor && (
          <Checkbox
            name="wait"
            label="Wait for the big blind"
            hint="Otherwise you post one and play the next hand."
          />
        )}
      </BuyInDialog>
    );
  }
  if (asking.to === 'wait') {
    return (
      <BuyInDialog
        title="Wait for a seat"
        action="Join the list"
        {...buying}
        onBuy={(buyIn) => client.api.joinWaitingList({ id: table.id, invite: table.invite, buyIn })}
      >
        <p className="soft">
          These chips stay in your wallet until a seat is yours. You are then bought in at once.
        </p>
      </BuyInDialog>
    );
  }
  if (!seat) return null;
  if (asking.to === 'top-up') return <TopUpDialog table={table} view={view} seat={seat} onClose={onClose} />;
  if (asking.to === 'rebuy') {
    const stack = seat.stack + seat.pendingChips;
    return (
      <BuyInDialog
        title="Add chips"
        action="Add chips"
        {...buying}
        stack={stack}
        onBuy={(amount, data) => table.rebuy(amount).then(() => topUpIfAsked(data, stack + amount))}
      >
        {seat.preferences?.topUpTo === undefined && topUpBox}
        {isContending(view, seat) && <p className="soft">They join your stack when this hand is over.</p>}
      </BuyInDialog>
    );
  }

  const leave = async (): Promise<void> => {
    await table.leave();
    onLeft();
    if (!open.isPinned) closeTable(open);
  };
  const total = seat.stack + seat.pendingChips;
  const cashOut = `Your ${counted(total, 'chip')} ${total === 1 ? 'goes' : 'go'} back to your wallet.`;
  const inHand = seat.allIn
    ? 'You are all in, so you leave when this hand is over.'
    : `You fold this hand. ${cashOut}`;
  return (
    <Confirm title="Leave the table?" action="Leave and cash out" onSubmit={leave} onClose={onClose}>
      <p>{isContending(view, seat) ? inHand : cashOut}</p>
    </Confirm>
  );
}
