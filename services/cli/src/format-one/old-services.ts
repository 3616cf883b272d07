import { setTimeout as sleep } from 'node:timers/promises';
import type { StreamAdmin } from '../stores/streams.js';
import { FORMATS } from './old-logs.js';

const LOOK_MS = 250;
/** The longest that a lease lasts. One that is recorded as ending later was written by a clock that is ahead. */
const WAIT_MAX_MS = 60_000;

/** Names the services that are running. Those that were killed are waited out, as they renew no lease. */
export async function runningServices({ store }: StreamAdmin): Promise<string[]> {
  const leases = await store.leases();
  const isRunning = async (service: string): Promise<boolean> => {
    const first = await leases.last(`leases.${service}`);
    if (!first) return false;
    const { members } = JSON.parse(Buffer.from(first.bytes).toString()) as {
      members: Record<string, number>;
    };
    const untilMs = Math.min(Math.max(0, ...Object.values(members)), Date.now() + WAIT_MAX_MS);
    while (Date.now() < untilMs) {
      await sleep(LOOK_MS);
      if ((await leases.last(first.subject))?.sequence !== first.sequence) return true;
    }
    return false;
  };
  const running = await Promise.all(FORMATS.map(async ({ name }) => ((await isRunning(name)) ? [name] : [])));
  return running.flat();
}
