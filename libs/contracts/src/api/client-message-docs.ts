import type { Documented } from './route.js';
import type { ClientMessage } from './socket.js';

/** What the reference says of each message that a client sends. */
export const CLIENT_MESSAGE_DOCS: Partial<Record<ClientMessage['type'], Documented>> = {
  ping: { description: 'Asks for an `ack` with the `serverTime`.', errors: [] },
};
