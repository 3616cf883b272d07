import type { SeatView, TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { inReadingOrder } from '../cards/card-order.js';
import { cardWords } from '../cards/card-words.js';
import { type Mark, PlayingCard } from '../cards/playing-card.js';
import { isStud } from '../games/game-words.js';
import { drawCountOf, drawCountWords, isDueToDraw } from '../play/draws.js';
import { fanSteps, type Shape } from './seat-layout.js';
import './fan.css';

/** While the player has a draw to come, each of their cards is a switch. */
export interface Picking {
  picked: readonly string[];
  toggle: (card: string) => void;
}

export interface FanProps {
  view: TableView;
  seat: SeatView;
  shape: Shape;
  isOwn: boolean;
  markOf: (card: string) => Mark | undefined;
  picking: Picking | undefined;
}

/** A player's cards, tucked behind their name plate. */
export function Fan({ view, seat, shape, isOwn, markOf, picking }: FanProps): ReactNode {
  const shown = view.shown.find(({ playerId }) => playerId === seat.player.id);
  // In a stud run-out, cards go on coming after the hand has been turned over.
  const held = [
    ...(shown?.cards ?? []),
    ...seat.cards.slice(shown?.cards.length ?? 0).map(({ card }) => card),
  ];
  const isMucked = seat.folded && !shown;
  if (held.length === 0 || (isMucked && !isOwn)) return null;

  const isDrawGame = drawCountOf(view.gameType) > 0;
  const isKnown = held.every((card) => card !== null);
  const cards = isDrawGame && isKnown ? inReadingOrder(view.gameType, held) : held;
  const { own, other, ownSpan, otherSpan, drawSpan } = shape.cards;
  const width = isOwn ? own : other;
  const steps = fanSteps(cards.map(Boolean), width, isOwn ? (isDrawGame ? drawSpan : ownSpan) : otherSpan);
  return (
    <div className="fan" data-own={isOwn} data-mucked={isMucked} style={{ '--card-width': `${width}px` }}>
      {cards.map((card, index) => {
        const isSecret = card !== null && !shown && isStud(view.gameType) && !seat.cards[index]?.faceUp;
        const face = (
          <PlayingCard
            card={card}
            mark={card && shown ? markOf(card) : undefined}
            isCovered={(steps[index + 1] ?? width) < width * 0.85}
          />
        );
        return (
          <span
            key={`${view.handNumber}.${(isDrawGame ? card : null) ?? index}`}
            data-secret={isSecret}
            style={{ marginLeft: (steps[index] ?? 0) - width }}
          >
            {picking && card ? (
              <button
                type="button"
                className="card-switch"
                aria-label={`Discard the ${cardWords(card)}`}
                aria-pressed={picking.picked.includes(card)}
                aria-keyshortcuts={isDueToDraw(view, seat) ? String(index + 1) : undefined}
                onClick={() => picking.toggle(card)}
              >
                {face}
              </button>
            ) : (
              face
            )}
            {isSecret && <span className="spoken">(face down)</span>}
          </span>
        );
      })}
      {seat.draws && !isKnown && (
        <p className="draw-counts figure">
          <span className="spoken">Drew </span>
          {drawCountWords(seat.draws)}
        </p>
      )}
    </div>
  );
}
