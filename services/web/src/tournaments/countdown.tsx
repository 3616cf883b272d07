import type { TournamentClock } from '@cardroom/client';
import type { ReactNode } from 'react';
import { useNow } from '../state/use-now.js';
import { clockWords, remainingMs } from './tournament-words.js';

/** The time left in the level, and `plusMs` more. */
export function Countdown({ clock, plusMs = 0 }: { clock: TournamentClock; plusMs?: number }): ReactNode {
  const left = remainingMs(clock, useNow());
  // The last level lasts to the end, whatever its length.
  const isEndless = clock.nextLevel === null && clock.status !== 'not_started';
  return (
    <span className="figure" role="timer">
      {isEndless ? '–:––' : clockWords(left + plusMs)}
    </span>
  );
}

/** The time until a moment on the server's clock. */
export function TimeLeft({ until }: { until: number }): ReactNode {
  return (
    <b className="figure" role="timer">
      {clockWords(until - useNow())}
    </b>
  );
}
