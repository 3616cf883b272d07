import type { ReactNode } from 'react';
import { counted } from '../chips/amounts.js';
import { useNow } from '../state/use-now.js';
import './turn-clock.css';

const LOW_SECONDS = 5;

interface Props {
  className: string;
  /** Completes "seconds to". */
  verb: string;
  deadline: number;
  fullMs: number;
}

export function TurnClock({ className, verb, deadline, fullMs }: Props): ReactNode {
  const leftMs = Math.min(fullMs, Math.max(0, deadline - useNow()));
  const seconds = Math.ceil(leftMs / 1000);
  return (
    <div
      className={className}
      role="timer"
      aria-label={`${counted(seconds, 'second')} to ${verb}`}
      data-low={seconds <= LOW_SECONDS}
    >
      <span className="turn-track">
        <span style={{ scale: `${leftMs / fullMs} 1` }} />
      </span>
      <b className="figure">{seconds}</b>
    </div>
  );
}
