import type { TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { type Mark, PlayingCard } from '../cards/playing-card.js';
import { isStud } from '../games/game-words.js';
import { partsOf } from '../play/boards.js';
import './board.css';

const BOARD_SIZE = 5;

interface Props {
  view: TableView;
  markOf: (card: string) => Mark | undefined;
}

/** One board, or two in rows. The cards that two boards share are shown once, before both. */
export function Board({ view, markOf }: Props): ReactNode {
  const row = (label: string, cards: readonly string[], size: number, number?: number): ReactNode => (
    <div key={label} className="shared-cards" role="group" aria-label={label} data-number={number}>
      {cards.map((card) => (
        <PlayingCard key={card} card={card} mark={markOf(card)} />
      ))}
      {Array.from({ length: size - cards.length }, (_, index) => (
        <span key={index} className="board-space" />
      ))}
    </div>
  );
  // Stud has a board only when the deck runs short: one shared card.
  if (!view.boards) return row('Board', view.board, isStud(view.gameType) ? view.board.length : BOARD_SIZE);
  const { shared, own } = partsOf(view.boards);
  return (
    <div className="two-boards">
      {shared.length > 0 && row('On both boards', shared, shared.length)}
      <div className="board-rows">
        {own.map((cards, index) => row(`Board ${index + 1}`, cards, BOARD_SIZE - shared.length, index + 1))}
      </div>
    </div>
  );
}
