import { useLayoutEffect, useState } from 'react';
import { Store, useStore } from './store.js';

/** Longer than any run-out. A game that has stalled must not hide the wallet for ever. */
const HOLD_MAX_MS = 45_000;

/** How many games on screen are holding a result back. */
const heldResults = new Store(0);

/** For a game to say that its result is still to be shown, though the room may have paid it. */
export function useHeldResult(isOn: boolean): void {
  useLayoutEffect(() => {
    if (!isOn) return undefined;
    heldResults.set(heldResults.get() + 1);
    let isOver = false;
    const end = (): void => {
      clearTimeout(limit);
      if (!isOver) heldResults.set(heldResults.get() - 1);
      isOver = true;
    };
    const limit = setTimeout(end, HOLD_MAX_MS);
    return end;
  }, [isOn]);
}

/** `live`, or what it last was before a result was held back. `isEarly` holds this value back in any case. */
export function useUnspoilt<Value>(live: Value, isEarly = false): Value {
  const isOn = useStore(heldResults) > 0 || isEarly;
  const [before, setBefore] = useState(live);
  if (!isOn && before !== live) setBefore(live);
  return isOn ? before : live;
}
