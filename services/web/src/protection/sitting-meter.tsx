import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { Net } from '../chips/net.js';
import { client } from '../state/client.js';
import { useUnspoilt } from '../state/suspense.js';
import { hoursAndMinutes, keepSitting } from './sitting.js';
import './sitting-meter.css';

const QUIET_MS = 30_000;
/** Long enough for a result to reach the histories, and for a run-out to be shown before its outcome is. */
const AFTER_RESULT_MS = 4000;

/** Time played and net result, always in sight. It leads to the limits. */
export function SittingMeter({ playerId }: { playerId: string }): ReactNode {
  const [reading, setReading] = useState({ playedMs: 0, net: 0 });
  const net = useUnspoilt(reading.net);

  useEffect(() => {
    const closed = new AbortController();
    let soon: number | undefined;
    const read = (): void => {
      soon = undefined;
      const now = client.clock.now();
      const since = keepSitting(playerId, now);
      client.api.results({ since }, { signal: closed.signal }).then(
        ({ net }) => setReading({ playedMs: now - since, net }),
        () => setReading(({ net }) => ({ playedMs: now - since, net })),
      );
    };
    const timer = setInterval(read, QUIET_MS);
    const stopListening = client.onMessage(({ type }) => {
      if (type === 'hand_result' || type === 'wallet_update')
        soon ??= window.setTimeout(read, AFTER_RESULT_MS);
    });
    read();
    return () => {
      closed.abort();
      clearInterval(timer);
      clearTimeout(soon);
      stopListening();
    };
  }, [playerId]);

  return (
    <Link href="/limits" className="sitting-meter figure" title="This sitting, and your limits">
      <span>
        <span className="spoken">Time played: </span>
        {hoursAndMinutes(reading.playedMs)}
      </span>
      <span>
        <span className="spoken">, </span>
        Net <Net amount={net} />
      </span>
    </Link>
  );
}
