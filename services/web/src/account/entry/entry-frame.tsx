import type { ReactNode } from 'react';
import { PlayingCard } from '../../cards/playing-card.js';
import { Brand } from '../../design/brand.js';
import './entry-frame.css';

const ROYAL_FLUSH = ['Ts', 'Js', 'Qs', 'Ks', 'As'];

/** The layout of the sign-in, registration and password pages. */
export function EntryFrame({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <main className="entry">
      <div className="entry-art" aria-hidden>
        {ROYAL_FLUSH.map((card, index) => (
          <span key={card} style={{ rotate: `${(index - 2) * 13}deg` }}>
            <PlayingCard card={card} isCovered={card !== 'As'} />
          </span>
        ))}
      </div>
      <div className="entry-words stack">
        <Brand />
        <h1>{heading}</h1>
        {children}
      </div>
    </main>
  );
}
