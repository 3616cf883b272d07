import { useSyncExternalStore } from 'react';
import type { Orientation } from './board-geometry.js';

const SIDEWAYS = matchMedia('(width >= 34rem) and (height < 32rem)');
const NARROW = matchMedia('(width < 44rem)');

function subscribe(listener: () => void): () => void {
  for (const query of [SIDEWAYS, NARROW]) query.addEventListener('change', listener);
  return () => {
    for (const query of [SIDEWAYS, NARROW]) query.removeEventListener('change', listener);
  };
}

/** How the board lies on a screen that has room for nothing else. null on a larger one. */
export function usePhoneOrientation(): Orientation | null {
  return useSyncExternalStore(subscribe, () =>
    SIDEWAYS.matches ? 'wide' : NARROW.matches ? 'upright' : null,
  );
}
