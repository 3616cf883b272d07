import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../design/button.js';
import { client } from '../state/client.js';
import { useStore } from '../state/store.js';

/** The entry script's file name holds a hash of the whole client, so it changes with each build. */
function scriptOf(page: Document): string | undefined {
  return page.querySelector('script[type=module]')?.getAttribute('src') ?? undefined;
}

async function servesAnotherClient(signal: AbortSignal): Promise<boolean> {
  const answer = await fetch('/', { cache: 'no-store', signal });
  const served = scriptOf(new DOMParser().parseFromString(await answer.text(), 'text/html'));
  return answer.ok && served !== undefined && served !== scriptOf(document);
}

/**
 * An installed client stays open for weeks, and has no reload button. An upgrade closes every socket, so this looks
 * whenever one opens. It does not reload by itself, which could cost a turn or a half-filled form.
 */
export function UpgradeBanner(): ReactNode {
  const isConnected = useStore(client.connection) === 'open';
  const [isOutdated, setOutdated] = useState(false);
  useEffect(() => {
    const asking = new AbortController();
    // If the room has gone again, the next socket asks again.
    if (isConnected) servesAnotherClient(asking.signal).then(setOutdated, () => undefined);
    return () => asking.abort();
  }, [isConnected]);
  if (!isOutdated) return null;
  return (
    <p className="room-banner" role="status">
      The room has been upgraded.{' '}
      <Button size="small" tone="primary" onClick={() => location.reload()}>
        Load the new version
      </Button>
    </p>
  );
}
