import type { TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import type { Mark } from '../cards/playing-card.js';
import { ChipStack } from '../chips/chip-stack.js';
import { useTableAmounts } from '../chips/use-table-amounts.js';
import { GAME_NAMES } from '../games/game-words.js';
import { DEALERS_CHOICE_NAME } from '../games/mixes.js';
import { drawStageWords } from '../play/draws.js';
import { potTotal } from '../play/table-facts.js';
import { Board } from './board.js';
import { positionAt } from './positions.js';
import { Result } from './result.js';
import type { Shape } from './seat-layout.js';
import './middle.css';

interface Props {
  view: TableView;
  shape: Shape;
  recap: TableView | null | undefined;
  markOf: (card: string) => Mark | undefined;
  children: ReactNode;
}

/** The pot, the board and the result. */
export function Middle({ view, shape, recap, markOf, children }: Props): ReactNode {
  const amounts = useTableAmounts(view);
  const x = shape.width / 2;
  if (children) {
    return (
      <div className="felt-notice" style={positionAt(shape, [x, shape.boardY + 20])}>
        {children}
      </div>
    );
  }

  const total = view.result?.pots.reduce((sum, { amount }) => sum + amount, 0) ?? potTotal(view);
  const hasBoard = view.board.length > 0;
  const namedMax = view.boards ? Math.min(2, shape.resultHands - 1) : shape.resultHands + (hasBoard ? 0 : 1);
  return (
    <>
      {total > 0 && (
        <p className="pot" style={positionAt(shape, [x, shape.potY])}>
          <ChipStack amount={total} />
          <span>{view.bombPot ? 'Bomb pot' : 'Pot'}</span> <b className="figure">{amounts.full(total)}</b>
        </p>
      )}
      <div
        className="middle"
        style={{
          ...positionAt(shape, [x, shape.boardY]),
          '--card-width': `${shape.cards.board}px`,
          '--two-boards-card-width': `${shape.cards.twoBoards}px`,
        }}
      >
        {hasBoard && <Board view={view} markOf={markOf} />}
        {view.result && <Result view={view} namedMax={namedMax} />}
        {!hasBoard &&
          !view.result &&
          (recap ? <Result view={recap} namedMax={shape.resultHands} isRecap /> : <GameLabel view={view} />)}
        {!view.result && view.pots.length > 1 && <SidePots view={view} />}
      </div>
    </>
  );
}

/** What is being played, where there is no board to look at. */
function GameLabel({ view }: { view: TableView }): ReactNode {
  const isUnchosen = view.mixedGame?.dealersChoice && view.handNumber === 0;
  const name = view.bombPot ? 'Bomb pot' : isUnchosen ? DEALERS_CHOICE_NAME : GAME_NAMES[view.gameType];
  const stage = drawStageWords(view);
  return (
    <>
      <p className="felt-print">{name}</p>
      {stage && <p className="felt-stage">{stage}</p>}
    </>
  );
}

function SidePots({ view }: { view: TableView }): ReactNode {
  const amounts = useTableAmounts(view);
  return (
    <ul className="side-pots" aria-label="Pots">
      {view.pots.map(({ amount }, index) => (
        <li key={index}>
          {index === 0 ? 'Main' : 'Side'} <b className="figure">{amounts.short(amount, 100_000)}</b>
        </li>
      ))}
    </ul>
  );
}
