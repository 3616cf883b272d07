import { CardroomError } from '@cardroom/client';
import { failureWords } from './failure.js';

const AGAIN_MS = 2000;

/**
 * Loads something for a page, until the returned function is called. A refusal that is not final, such as one during a
 * rebuild, is shown and then asked again, so that the page mends without a reload.
 */
export function keepAsking<Value>(
  load: () => Promise<Value>,
  show: (value: Value) => void,
  fail: (words: string) => void,
): () => void {
  let wanted = true;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const ask = (): void => {
    load().then(
      (value) => {
        if (wanted) show(value);
      },
      (error: unknown) => {
        if (!wanted) return;
        fail(failureWords(error));
        if (error instanceof CardroomError && error.retryAfterMs !== undefined)
          timer = setTimeout(ask, Math.max(error.retryAfterMs, AGAIN_MS));
      },
    );
  };
  ask();
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
}
