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
} as const satisfies ErrorEntries;
