import { STATUS_CODES } from 'node:http';
import { ERROR_CODES, isErrorCode, type Problem } from '@cardroom/contracts/api';
import type { FastifyReply } from 'fastify';
import { countRefusals } from '../../base/metrics.js';
import type { Refusal } from '../../base/refusal.js';

/**
 * A code's HTTP status. It is guessed for a code that the catalogue lacks, which a casino game added to the room
 * may have.
 */
export function statusOf(code: string): number {
  if (isErrorCode(code)) return ERROR_CODES[code][0];
  return code.endsWith('NOT_FOUND') ? 404 : 409;
}

/** Makes a refusal's problem document, and counts the refusal in the metrics. */
function problemOf({ code, message, field, retryAfterMs, until }: Refusal): Problem {
  countRefusals(1, { code });
  const status = statusOf(code);
  const title = STATUS_CODES[status] ?? code;
  return { type: 'about:blank', title, status, code, detail: message, field, retryAfterMs, until };
}

/** A whole HTTP answer, for a connection that Fastify does not handle. */
export function rawProblemOf(refusal: Refusal): string {
  const problem = problemOf(refusal);
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${problem.title}`,
    'Content-Type: application/problem+json',
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  return `${head.join('\r\n')}\r\n\r\n${body}`;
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
