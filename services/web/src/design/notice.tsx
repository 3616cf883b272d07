import type { ReactNode } from 'react';
import { wordsOf } from './faults.js';
import './notice.css';

export type Tone = 'plain' | 'brass' | 'gain' | 'loss' | 'info';

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <p className="notice" data-tone={tone} role={tone === 'loss' ? 'alert' : 'status'}>
      {children}
    </p>
  );
}

/** Says why a request failed, if it did. */
export function Failure({ error }: { error: Error | null }): ReactNode {
  return error && <Notice tone="loss">{wordsOf(error)}</Notice>;
}

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}
