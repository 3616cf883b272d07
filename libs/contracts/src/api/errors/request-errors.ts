import type { ErrorEntries } from './error-entry.js';

/** What can go wrong with a request of any kind. */
export const requestErrors = {
  INVALID_INPUT: [400, 'A field is missing, unknown, out of range or cannot be changed. `field` names it.'],
  INVALID_JSON: [400, 'The body or the socket message is not JSON.'],
  UNAUTHENTICATED: [401, 'No token was sent. On the socket, send `auth` first.'],
  INVALID_TOKEN: [401, 'The token is not one of this room, or was signed out or revoked. Sign in again.'],
  TOKEN_EXPIRED: [401, 'The token is too old. Get another with the refresh token.'],
  ACCOUNT_BANNED: [401, 'Staff have banned the account.'],
  FORBIDDEN: [403, 'The caller lacks the role, or is not the one who may do this.'],
  NOT_FOUND: [404, 'There is no such route, or no such thing at it.'],
  REQUEST_TIMEOUT: [408, 'The request took too long to arrive. Send it again.'],
  ID_REUSED: [409, 'This `Idempotency-Key` or message `id` was used for something else. Use a new one.'],
  STALE_EDIT: [
    409,
    'Someone changed it after the `version` that you sent. Read it again, and redo the edit.',
  ],
  BODY_TOO_LARGE: [413, 'The body is over the limit, which the message states.'],
  UNSUPPORTED_MEDIA_TYPE: [415, 'Send the body as `application/json`.'],
  RATE_LIMITED: [429, 'Too many requests of this kind. Send it again after `retryAfterMs`.'],
  HEADERS_TOO_LARGE: [431, 'The URL and the headers together are over the limit.'],
  OVERLOADED: [503, 'A queue is full. Send the same request again after `retryAfterMs`.'],
  ROOM_HALTED: [
    503,
    'The room has found that stored data is missing, and waits for its operator. Try again later.',
  ],
  UNAVAILABLE: [
    503,
    'No definite answer came, so it may yet take effect. Send the same request again after `retryAfterMs`.',
  ],
  INVALID_SETTINGS: [
    400,
    'The settings are each well formed, but do not make sense together or for this game. `field` names one to change.',
  ],
  MESSAGE_TOO_LARGE: [409, 'A socket message is over 16 kB.'],
  TOO_MANY_SOCKETS: [
    409,
    'The player has 64 sockets on this gateway. Close one, and connect again after `retryAfterMs`.',
  ],
  TOO_MANY_WATCHES: [409, 'The socket watches 128 things. Unwatch one first.'],
  MAINTENANCE: [
    409,
    'The room is in maintenance, and starts no new play. A `room_status` tells when that ends.',
  ],
  GAME_DISABLED: [409, 'An admin has closed this game for now. The message has the reason.'],
} as const satisfies ErrorEntries;
