import type { Connection } from './connection.js';
import type { Push } from './link.js';
import { type Live, LiveValue } from './listeners.js';

/**
 * Follows a value that the room pushes whenever it changes. At sign-in the room pushes it only if it is not `usual`, so
 * silence then resets it. `read` returns undefined for a message about something else.
 */
export function followPushedValue<Value>(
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
