import type { RouletteView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { useIsRoomClosed } from '../state/client.js';
import { useNow } from '../state/use-now.js';
import { pocketWords } from './roulette-words.js';
import '../felt/turn-clock.css';

const LOW_SECONDS = 5;

const CALLS = {
  idle: 'Bet to start a spin',
  betting: 'Place your bets',
  spinning: 'No more bets',
  paused: 'Back in a moment',
  closed: 'This table is closed',
};

/** What the croupier would say now, over the betting clock. */
export function Call({ view: { phase, lastSpin, deadline, settings } }: { view: RouletteView }): ReactNode {
  const isWaiting = useIsRoomClosed() && phase === 'idle';
  return (
    <div className="call" data-phase={phase}>
      <p role="status">
        <span key={phase}>
          {phase === 'result'
            ? lastSpin && pocketWords(lastSpin.pocket)
            : isWaiting
              ? 'The room is closed'
              : CALLS[phase]}
        </span>
      </p>
      {phase === 'betting' && deadline !== null && <Clock deadline={deadline} fullMs={settings.bettingMs} />}
    </div>
  );
}

function Clock({ deadline, fullMs }: { deadline: number; fullMs: number }): ReactNode {
  const leftMs = Math.min(fullMs, Math.max(0, deadline - useNow()));
  const seconds = Math.ceil(leftMs / 1000);
  return (
    <div
      className="call-clock"
      role="timer"
      aria-label={`${seconds} seconds to bet`}
      data-low={seconds <= LOW_SECONDS}
    >
      <span className="turn-track">
        <span style={{ scale: `${leftMs / fullMs} 1` }} />
      </span>
      <b className="figure">{seconds}</b>
    </div>
  );
}
