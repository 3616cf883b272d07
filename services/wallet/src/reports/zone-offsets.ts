import { offsetMsAt } from '@cardroom/contracts';

const FIRST_MS = Date.UTC(2000, 0);
const LAST_MS = Date.UTC(2100, 0);
/** No zone changes its clocks twice within this long. */
const STEP_MS = 6 * 86_400_000;

/**
 * From `sinceMs` until the next offset begins, a zone's clocks are `aheadMs` ahead of UTC. The first offset's
 * `sinceMs` is null.
 */
export interface ZoneOffset {
  readonly sinceMs: number | null;
  readonly aheadMs: number;
}

/** A zone's changes of clock in this century. `Intl` cannot list them, so each is found by halving. */
export function offsetsOf(timeZone: string): ZoneOffset[] {
  let aheadMs = offsetMsAt(FIRST_MS, timeZone);
  const offsets: ZoneOffset[] = [{ sinceMs: null, aheadMs }];
  for (let stepMs = FIRST_MS; stepMs < LAST_MS; stepMs += STEP_MS) {
    let [beforeMs, sinceMs] = [stepMs, stepMs + STEP_MS];
    if (offsetMsAt(sinceMs, timeZone) === aheadMs) continue;
    while (sinceMs - beforeMs > 1000) {
      const middleMs = beforeMs + Math.floor((sinceMs - beforeMs) / 2000) * 1000;
      if (offsetMsAt(middleMs, timeZone) === aheadMs) beforeMs = middleMs;
      else sinceMs = middleMs;
    }
    aheadMs = offsetMsAt(sinceMs, timeZone);
    offsets.push({ sinceMs, aheadMs });
  }
  return offsets;
}
