import { setTimeout as sleep } from 'node:timers/promises';

type Truthy<T> = Exclude<T, false | 0 | '' | null | undefined>;

interface Patience {
  timeoutMs?: number;
  intervalMs?: number;
  /** What is awaited, for the failure's message. Defaults to the condition's source. */
  what?: string;
}

/** Asks until the condition gives something truthy, and returns that. A throw counts as "not yet". */
export async function until<T>(
  condition: () => T | Promise<T>,
  { timeoutMs = 60_000, intervalMs = 25, what = condition.toString() }: Patience = {},
): Promise<Truthy<T>> {
  // Made here, so that its stack names the caller.
  const failure = new Error(`Waited ${timeoutMs} ms for ${what}`);
  let timer: NodeJS.Timeout | undefined;
  let late = false;
  const deadline = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => {
      late = true;
      resolve(undefined);
    }, timeoutMs);
  });
  try {
    while (!late) {
      try {
        const value = await Promise.race([condition(), deadline]);
        if (value) return value as Truthy<T>;
      } catch (error) {
        failure.cause = error;
      }
      await sleep(intervalMs);
    }
    throw failure;
  } finally {
    clearTimeout(timer);
  }
}
