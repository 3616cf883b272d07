import { useEffect, useState } from 'react';
import { keepAsking } from './keep-asking.js';

interface Answer<Value> {
  value?: Value;
  failure?: string;
}

/** Asks again when `load` or `revision` changes; the old answer stays up meanwhile. */
export function useAnswer<Value>(load: () => Promise<Value>, revision?: unknown): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({});
  useEffect(
    () =>
      keepAsking(
        load,
        (value) => setAnswer({ value }),
        (failure) => setAnswer({ failure }),
      ),
    [load, revision],
  );
  return answer;
}
