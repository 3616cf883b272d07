import { CLIENT_MESSAGE_DOCS } from './client-message-docs.js';
import type { ErrorCode } from './error-codes.js';
import type { Route } from './route.js';
import type { ClientMessage } from './socket.js';

/** All that a route or a message can be refused with. */
export interface PossibleErrors {
  /** What it declares, and what follows from the thing that it is about. */
  readonly own: readonly ErrorCode[];
  /** What it shares with every request of its kind. */
  readonly common: readonly ErrorCode[];
}

const BAD_TOKEN = ['UNAUTHENTICATED', 'INVALID_TOKEN', 'TOKEN_EXPIRED', 'ACCOUNT_BANNED'] as const;
const TRY_AGAIN = ['RATE_LIMITED', 'OVERLOADED', 'ROOM_HALTED', 'UNAVAILABLE'] as const;
const BAD_HTTP = ['INVALID_INPUT', 'REQUEST_TIMEOUT', 'HEADERS_TOO_LARGE'] as const;
/** A body is read, and an `Idempotency-Key` is honoured, even where the route takes no body. */
const BAD_CHANGE = ['INVALID_JSON', 'BODY_TOO_LARGE', 'UNSUPPORTED_MEDIA_TYPE', 'ID_REUSED'] as const;
const BAD_MESSAGE = ['INVALID_INPUT', 'INVALID_JSON', 'MESSAGE_TOO_LARGE'] as const;

function possible(own: readonly ErrorCode[], common: readonly ErrorCode[]): PossibleErrors {
  return { own: [...new Set(own)], common: common.filter((code) => !own.includes(code)) };
}

/** The gateway admits players to a tournament's routes by their path. */
function errorsByPath({ path, access }: Route): ErrorCode[] {
  if (!path.startsWith('/tournaments/:id')) return [];
  return access === 'player' ? ['TOURNAMENT_NOT_FOUND', 'INVITATION_REQUIRED'] : ['TOURNAMENT_NOT_FOUND'];
}

export function errorsOfRoute(route: Route): PossibleErrors {
  return possible(
    [...errorsByPath(route), ...route.errors],
    [
      ...(route.access === 'anyone' ? [] : [...BAD_TOKEN, 'FORBIDDEN' as const]),
      ...BAD_HTTP,
      ...(route.method === 'GET' ? [] : BAD_CHANGE),
      ...TRY_AGAIN,
    ],
  );
}

export function errorsOfMessage(type: ClientMessage['type']): PossibleErrors {
  const isForFeature = type !== 'auth' && type !== 'ping';
  return possible(CLIENT_MESSAGE_DOCS[type].errors, [
    'UNAUTHENTICATED',
    ...(isForFeature ? (['FORBIDDEN', 'ID_REUSED'] as const) : []),
    ...BAD_MESSAGE,
    ...TRY_AGAIN,
  ]);
}
