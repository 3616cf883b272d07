import { cancelled, isUnsettled } from './errors.js';
import { onAbort } from './listeners.js';

export interface Timing {
  /** How long a call is retried: 30,000 by default. Keep it below the time for which the server remembers ids. */
  readonly retryForMs: number;
  /** How long one attempt, or a ping, may go unanswered: 10,000 by default. */
  readonly answerWithinMs: number;
  /** How often the socket is checked: 10,000 by default. */
  readonly pingEveryMs: number;
  /** The first wait between attempts, which then doubles, with jitter: 200 by default. */
  readonly backoffMinMs: number;
  /** The longest wait between attempts: 5,000 by default. */
  readonly backoffMaxMs: number;
}

export const DEFAULT_TIMING: Timing = {
  retryForMs: 30_000,
  answerWithinMs: 10_000,
  pingEveryMs: 10_000,
  backoffMinMs: 200,
  backoffMaxMs: 5_000,
};

/** Not `randomUUID`, which a page served over plain HTTP on a home network lacks. */
export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}

/** Doubles with each failure. The jitter keeps a room of clients from coming back at the same instant. */
export function backoffMs(failures: number, timing: Timing): number {
  const [word = 0] = crypto.getRandomValues(new Uint16Array(1));
  return Math.min(timing.backoffMaxMs, timing.backoffMinMs * 2 ** failures) * (0.5 + word / 2 ** 17);
}

/** Ends early, without an error, when the signal aborts. */
export function pause(durationMs: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      ignoreAbort();
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : durationMs);
    const ignoreAbort = onAbort(signal, end);
  });
}

/** Repeats an attempt until it has a definite outcome or `retryForMs` is spent. */
export async function retry<Answer>(
  attempt: () => Promise<Answer>,
  timing: Timing,
  signal?: AbortSignal,
): Promise<Answer> {
  const giveUpAt = Date.now() + timing.retryForMs;
  for (let failures = 0; !signal?.aborted; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isUnsettled(error)) throw error;
      const waitMs = Math.max(error.retryAfterMs, backoffMs(failures, timing));
      if (Date.now() + waitMs > giveUpAt) throw error;
      await pause(waitMs, signal);
    }
  }
  throw cancelled();
}
