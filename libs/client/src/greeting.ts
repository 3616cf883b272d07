import type { Connection } from './connection.js';
import type { Push } from './link.js';
import { type Live, LiveValue } from './listeners.js';

/**
 * Follows a value that the room sends whenever it changes, and before it acknowledges a sign-in unless it is `usual`.
 * `read` gives undefined for a message about something else.
 */
export function followGreeting<Value>(
  connection: Connection,
  usual: Value,
  read: (message: Push) => Value | undefined,
): Live<Value> {
  const live = new LiveValue(usual);
  let wasSent = false;
  connection.pushes.add((message) => {
    const value = read(message);
    if (value === undefined) return;
    live.set(value);
    wasSent = true;
  });
  connection.status.subscribe((state) => {
    if (state === 'open' && !wasSent) live.set(usual);
    wasSent = false;
  });
  return live;
}
