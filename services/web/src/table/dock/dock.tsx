import type { ReactNode } from 'react';
import { isContending, seatOf } from '../../play/reading.js';
import { useStore } from '../../state/store.js';
import { useIsSlow } from '../../state/use-is-slow.js';
import { AdvanceActions } from './advance-actions.js';
import { Decision, turnWords } from './decision.js';
import { type DockProps, NextStep } from './next-step.js';
import { Sending } from './sending.js';
import './dock.css';

/** The controls under the table: a decision, a choice in advance, or the way back into the game. */
export function Dock({ open, view, hasKeys, ask }: DockProps): ReactNode {
  const { view: live, seat: liveSeat, prompt, sending } = useStore(open.table.state);
  const seat = seatOf(view, open.playerId);
  const turn = prompt && live && liveSeat && { view: live, seat: liveSeat, prompt };
  const isSendingSlow = useIsSlow(sending);
  const mayAct = seat && isContending(view, seat) && !seat.allIn && view.shown.length === 0;
  return (
    <div className="dock">
      <p className="spoken" role="alert">
        {turn && turnWords(turn)}
      </p>
      {turn ? (
        <Decision key={`${live.handNumber}.${prompt.turn}`} table={open.table} hasKeys={hasKeys} {...turn} />
      ) : isSendingSlow ? (
        <Sending />
      ) : mayAct ? (
        <AdvanceActions open={open} view={view} seat={seat} hasKeys={hasKeys} />
      ) : (
        <NextStep open={open} view={view} hasKeys={hasKeys} ask={ask} />
      )}
    </div>
  );
}
