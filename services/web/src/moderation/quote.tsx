import type { ReactNode } from 'react';
import './quote.css';

/** A player's own words. */
export function Quote({ text }: { text: string }): ReactNode {
  return (
    <blockquote className="quote" dir="auto">
      {text}
    </blockquote>
  );
}
