import { STATUS_CODES } from 'node:http';
import { ERROR_CODES, type ErrorCode, type Problem } from '@cardroom/contracts/api';
import type { FastifyReply } from 'fastify';
import { countRefusals } from '../../base/metrics.js';
import type { Refusal } from '../../base/refusal.js';

const STATUS_OF: Readonly<Record<string, number>> = {
  INVALID_CODE: 400,
  INVALID_INPUT: 400,
  INVALID_JSON: 400,
  INVALID_SETTINGS: 400,
  UNKNOWN_TARGET: 400,
  WRONG_SHAPE: 400,
  NO_RACETRACK: 400,
  RETURN_OVERFLOW: 400,
  UNAUTHENTICATED: 401,
  INVALID_TOKEN: 401,
  TOKEN_EXPIRED: 401,
  WRONG_CREDENTIALS: 401,
  ACCOUNT_BANNED: 401,
  ONE_TIME_CODE_NEEDED: 403,
  WRONG_ONE_TIME_CODE: 403,
  BARRED: 403,
  FORBIDDEN: 403,
  INVITATION_REQUIRED: 403,
  NO_BOTS: 403,
  NO_CLOCK_LINKS: 403,
  NO_FREE_CHIPS: 403,
  NO_GUESTS: 403,
  SIGN_UP_CLOSED: 403,
  WRONG_PASSWORD: 403,
  REQUEST_TIMEOUT: 408,
  BODY_TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  RATE_LIMITED: 429,
  HEADERS_TOO_LARGE: 431,
  OVERLOADED: 503,
  ROOM_HALTED: 503,
  UNAVAILABLE: 503,
};

/** Any other refusal is of a sound request that the present state does not allow. */
export function statusOf(code: string): number {
  if (code in ERROR_CODES) return ERROR_CODES[code as ErrorCode][0];
  return STATUS_OF[code] ?? (code.endsWith('NOT_FOUND') ? 404 : 409);
}

/** Also counts the refusal. */
export function problemOf({ code, message, field, retryAfterMs, until }: Refusal): Problem {
  countRefusals(1, { code });
  const status = statusOf(code);
  const title = STATUS_CODES[status] ?? code;
  return { type: 'about:blank', title, status, code, detail: message, field, retryAfterMs, until };
}

export function sendProblem(reply: FastifyReply, refusal: Refusal): void {
  const problem = problemOf(refusal);
  const { status, retryAfterMs } = problem;
  if (status === 401) void reply.header('www-authenticate', 'Bearer');
  if (retryAfterMs !== undefined) void reply.header('retry-after', Math.ceil(retryAfterMs / 1000));
  void reply
    .removeHeader('content-disposition')
    .status(status)
    .type('application/problem+json')
    .send(JSON.stringify(problem));
}
