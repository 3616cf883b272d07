import { useEffect, useState } from 'react';
import { keepAsking } from '../state/keep-asking.js';
import type { Entry } from './read-sheet.js';

/** Long enough that a correction is checked when it has been typed, and not at each letter. */
const TYPING_MS = 400;

/** What the server says of a sheet before it is sent. */
export interface Checked {
  refused: readonly { row: number; message: string }[];
  matches?: readonly { row: number; player: { name: string } }[];
}

interface Check<Answer> {
  /** The last one, which stays up while `isPending`. */
  answer?: Answer | undefined;
  failure?: string | undefined;
  isPending: boolean;
}

export function useCheck<Answer extends Checked>(
  entries: readonly Entry[],
  check: ((entries: readonly Entry[]) => Promise<Answer>) | undefined,
): Check<Answer> {
  const [last, setLast] = useState<{ of?: readonly Entry[]; answer?: Answer; failure?: string }>({});
  useEffect(() => {
    if (!check || entries.length === 0) return undefined;
    let stop: (() => void) | undefined;
    const timer = setTimeout(() => {
      stop = keepAsking(
        () => check(entries),
        (answer) => setLast({ of: entries, answer }),
        (failure) => setLast({ of: entries, failure }),
      );
    }, TYPING_MS);
    return () => {
      clearTimeout(timer);
      stop?.();
    };
  }, [entries, check]);
  if (!check || entries.length === 0) return { isPending: false };
  return { answer: last.answer, failure: last.failure, isPending: last.of !== entries };
}
