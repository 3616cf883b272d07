import { setTimeout as sleep } from 'node:timers/promises';

/** Waits, but no longer than `signal` allows. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => undefined);
}

/** How long to wait after the nth failure in a row. */
export function backoffMs(failures: number): number {
  return Math.min(25 * 2 ** failures, 1000);
}
