import type { RouletteView } from '@cardroom/client';
import { useEffect, useState } from 'react';
import { LANDING_MS } from './wheel.js';

/** Whether the pocket is known, and the ball on screen has yet to reach it. */
export function useBallFalling({ lastSpin, phase }: RouletteView): boolean {
  const round = lastSpin?.round;
  const [landed, setLanded] = useState(round);
  useEffect(() => {
    const timer = setTimeout(() => setLanded(round), LANDING_MS);
    return () => clearTimeout(timer);
  }, [round]);
  return phase === 'result' && round !== landed && document.documentElement.dataset.still !== 'true';
}
