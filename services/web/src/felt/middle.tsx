import type { TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { type Mark, PlayingCard } from '../cards/playing-card.js';
import { ChipStack } from '../chips/chip-stack.js';
import { useTableAmounts } from '../chips/use-table-amounts.js';
import { GAME_NAMES, isStud } from '../games/game-words.js';
import { potTotal } from '../play/reading.js';
import { positionAt } from './positions.js';
import { Result } from './result.js';
import type { Shape } from './seat-layout.js';
import './middle.css';

const BOARD_SIZE = 5;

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
  return (
    <>
      {total > 0 && (
        <p className="pot" style={positionAt(shape, [x, shape.potY])}>
          <ChipStack amount={total} />
          <span>Pot</span> <b className="figure">{amounts.full(total)}</b>
        </p>
      )}
      <div
        className="middle"
        style={{ ...positionAt(shape, [x, shape.boardY]), '--card-width': `${shape.cards.board}px` }}
      >
        {hasBoard && <Board view={view} markOf={markOf} />}
        {view.result && <Result view={view} namedMax={shape.resultHands + (hasBoard ? 0 : 1)} />}
        {!hasBoard &&
          !view.result &&
          (recap ? (
            <Result view={recap} namedMax={shape.resultHands} isRecap />
          ) : (
            <p className="felt-print">{GAME_NAMES[view.gameType]}</p>
          ))}
        {!view.result && view.pots.length > 1 && <SidePots view={view} />}
      </div>
    </>
  );
}

function Board({ view, markOf }: Pick<Props, 'view' | 'markOf'>): ReactNode {
  // Stud has a board only when the deck runs short: one shared card.
  const toCome = isStud(view.gameType) ? 0 : BOARD_SIZE - view.board.length;
  return (
    <div className="shared-cards" role="group" aria-label="Board">
      {view.board.map((card) => (
        <PlayingCard key={card} card={card} mark={markOf(card)} />
      ))}
      {Array.from({ length: toCome }, (_, index) => (
        <span key={index} className="board-space" />
      ))}
    </div>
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
