import type { SeatView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { PlayingCard } from '../cards/playing-card.js';
import { drawCountWords } from '../play/draws.js';
import './discards.css';

/** The player's own draws, and the cards that they threw away, beside their name plate. */
export function Discards({ seat, cards }: { seat: SeatView; cards: readonly string[] }): ReactNode {
  if (!seat.draws) return null;
  return (
    <div className="discards" role="group" aria-label="Your discards">
      <p>Drew {drawCountWords(seat.draws)}</p>
      {cards.map((card) => (
        <PlayingCard key={card} card={card} isCovered />
      ))}
    </div>
  );
}
