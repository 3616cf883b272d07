import type { Ruling } from './ruling.js';
import type { Seat } from './state.js';

/** Switches off a top-up that cannot be made, so that it is not tried again. The table is not told why. */
export function stopTopUp(ruling: Ruling, { seat, preferences }: Seat): void {
  if (preferences?.topUpTo === undefined) return;
  const stopped = { ...preferences, topUpTo: undefined, isTopUpStopped: true };
  ruling.log({ $case: 'preferencesSet', value: { seat, preferences: stopped } });
}
