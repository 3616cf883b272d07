import { maxHeaderSize } from 'node:http';
import { RATE_LIMITS } from '../../base/rate-limits.js';
import { EXPORTS_MAX } from '../../transport/http/downloads.js';
import { BODY_BYTES_MAX, REQUEST_MS } from '../../transport/http/server.js';
import { BURST, BYTES_PER_POINT, DEBT_MAX, POINTS_PER_SECOND } from '../../transport/socket/token-bucket.js';
import { WATCHES_MAX } from '../../transport/socket/client.js';
import { AUTH_MS, BYTES_BEFORE_AUTH_MAX, UNANSWERED_MAX } from '../../transport/socket/connection.js';
import { STRANGERS_PER_ADDRESS } from '../../transport/socket/pending-sockets.js';
import { PLAYER_BURST } from '../../transport/socket/player-rate-limit.js';
import { SOCKETS_PER_PLAYER } from '../../transport/socket/connected-clients.js';
import { PING_MS, SOCKETS_MAX } from '../../transport/socket/socket-server.js';
import { FRAME_BYTES_MAX, MESSAGE_BYTES_MAX, UNSENT_BYTES_MAX } from '../../transport/socket/api-socket.js';

const count = (amount: number): string => amount.toLocaleString('en-US');

export function sizeOf(bytes: number): string {
  return bytes % 2 ** 20 === 0 ? `${bytes / 2 ** 20} MB` : `${count(Math.floor(bytes / 1024))} kB`;
}

function timeOf(ms: number): string {
  if (ms % 3_600_000 === 0) return `${ms / 3_600_000} h`;
  return ms % 60_000 === 0 ? `${ms / 60_000} min` : `${ms / 1000} s`;
}

const RATES = Object.values(RATE_LIMITS).map(
  ({ points, duration, of }) => `- "Too many ${of}": ${count(points)} in ${timeOf(duration * 1000)}.`,
);

/** Both sections are Markdown, made from the constants that enforce the limits. */
export const REST_LIMITS = `
## Limits

- A body may have ${sizeOf(BODY_BYTES_MAX)}, unless its route gives another size. A larger one gets \`BODY_TOO_LARGE\`.
- A URL and its headers may have ${sizeOf(maxHeaderSize)}, or get \`HEADERS_TOO_LARGE\`.
- A request must arrive within ${timeOf(REQUEST_MS)}, or gets \`REQUEST_TIMEOUT\`.
- A player may have ${EXPORTS_MAX} exports under way, and gets \`RATE_LIMITED\` for another.
- When one of the room's queues is full, the answer is 503 \`OVERLOADED\`, with \`retryAfterMs\`.

## Rate limits

Beyond a rate limit, the answer is 429 \`RATE_LIMITED\`, with \`retryAfterMs\` and a \`Retry-After\` header. Each is listed here under the
words of its refusal. It counts for each player or key, unless it names an address. Requests without a token count for their address,
and failed sign-ins for each name at an address. An IPv6 address counts with the rest of its /64.

${RATES.join('\n')}

Once wrong passwords or codes have reached their limit, a right one is refused too. Accounts made by invitation or by staff do not
count as sign-ups. Gateways share these counts, and each counts alone while Redis is down.
`.trim();

export const SOCKET_LIMITS = `
## Limits

- Send \`auth\` within ${timeOf(AUTH_MS)}, and within the first ${sizeOf(BYTES_BEFORE_AUTH_MAX)}, or the socket is closed.
- A message may have ${sizeOf(MESSAGE_BYTES_MAX)}, or gets \`MESSAGE_TOO_LARGE\`. One of over ${sizeOf(FRAME_BYTES_MAX)} closes the socket.
- A socket may send ${POINTS_PER_SECOND} messages, pings and pongs a second, in bursts of ${count(BURST)}. Each ${sizeOf(BYTES_PER_POINT)} counts as one, and an accepted action is free. More get \`RATE_LIMITED\`, and ${count(DEBT_MAX)} more close the socket.
- A player may send ${POINTS_PER_SECOND} messages a second over all their sockets on a gateway, in bursts of ${count(PLAYER_BURST)}. \`action\` and \`time_bank\` are counted apart, so other messages cannot cost a turn.
- A socket may have ${count(UNANSWERED_MAX)} messages unanswered, and watch ${count(WATCHES_MAX)} things.
- A socket is dropped if it leaves ${sizeOf(UNSENT_BYTES_MAX)} unread, or does not answer a WebSocket ping within ${timeOf(PING_MS)}.
- A player may have ${count(SOCKETS_PER_PLAYER)} sockets on a gateway, and gets \`TOO_MANY_SOCKETS\` for another.
- A gateway takes ${count(SOCKETS_MAX)} sockets, and ${count(STRANGERS_PER_ADDRESS)} from one address that have not signed in. It answers another upgrade with 503 and \`Retry-After\`.
`.trim();
