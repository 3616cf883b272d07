import type { TableState } from './state.js';

/** How long the last hand stays before the next. Two boards take longer to read, and a run-out of two to watch. */
export function pauseMsOf({ settings: { nextHandMs }, hand }: TableState): number {
  if (hand?.secondBoard === undefined || hand.phase !== 'showdown') return nextHandMs;
  return nextHandMs * (hand.bombPot?.boards === 2 ? 2 : 3);
}
