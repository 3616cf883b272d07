import type { ReactNode } from 'react';
import { isDueToDraw } from '../../play/draws.js';
import { chooserOf } from '../../play/game-choice.js';
import { isContending, seatOf } from '../../play/table-facts.js';
import { useStore } from '../../state/store.js';
import { useIsSlow } from '../../state/use-is-slow.js';
import { AdvanceActions } from './advance-actions.js';
import { Decision, turnWords } from './decision.js';
import { Drawing, drawTurnWords } from './drawing.js';
import { GamePicker } from './game-picker.js';
import { type DockProps, NextStep } from './next-step.js';
import { Sending } from './sending.js';
import './dock.css';

/** The controls under the table: a decision, a choice in advance, or the way back into the game. */
export function Dock({ open, view, hasKeys, ask }: DockProps): ReactNode {
  const { view: live, seat: liveSeat, prompt, sending } = useStore(open.table.state);
  const isSendingSlow = useIsSlow(sending);
  const seat = seatOf(view, open.playerId);
  const chooser = live && chooserOf(live);

  const [alert, controls] = ((): [alert: string, controls: ReactNode] => {
    if (prompt && live && liveSeat) {
      const turn = { view: live, seat: liveSeat, prompt, hasKeys };
      return prompt.legal.some(({ action }) => action === 'draw')
        ? [drawTurnWords(live, liveSeat), <Drawing open={open} {...turn} />]
        : [
            turnWords(turn),
            <Decision key={`${live.handNumber}.${prompt.turn}`} table={open.table} {...turn} />,
          ];
    }
    if (live?.mixedGame && chooser && open.awaited === 'Your choice')
      return [
        `Your choice of game at ${live.settings.name}.`,
        <GamePicker table={open.table} mix={live.mixedGame} chooser={chooser} />,
      ];
    if (isSendingSlow) return ['', <Sending />];
    if (seat && isDueToDraw(view, seat))
      return ['', <Drawing open={open} view={view} seat={seat} prompt={null} hasKeys={hasKeys} />];
    if (seat && isContending(view, seat) && !seat.allIn && view.shown.length === 0)
      return ['', <AdvanceActions open={open} view={view} seat={seat} hasKeys={hasKeys} />];
    return ['', <NextStep open={open} view={view} hasKeys={hasKeys} ask={ask} />];
  })();
  return (
    <div className="dock">
      <p className="spoken" role="alert">
        {alert}
      </p>
      {controls}
    </div>
  );
}
