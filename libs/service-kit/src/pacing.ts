import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';

/** Lets at most `eachPass` callers continue in each pass of the event loop, so that a burst cannot hold up play. */
export function pacing(eachPass: number): () => Promise<void> {
  const limit = pLimit(eachPass);
  return () => limit(() => setImmediate());
}
