import { useSettled } from './use-settled.js';

/** Whether a wait has gone on long enough to be shown. One that ends at once would only flicker. */
export function useIsSlow(isWaiting: boolean): boolean {
  return useSettled(isWaiting) && isWaiting;
}
