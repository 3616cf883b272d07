import { type IncomingMessage, request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { DeliveryFailure } from '@cardroom/contracts/api';

const TIMEOUT_MS = 10_000;
/** A short answer is read to its end, unseen, so that the connection can be used again. */
const ANSWER_BYTES_MAX = 16 * 1024;

/** All that is kept of a try. */
export interface Result {
  readonly status: number | null;
  readonly failure: DeliveryFailure | null;
}

export interface Post {
  readonly url: string;
  readonly headers: Record<string, string>;
  readonly body: string;
  readonly signal: AbortSignal;
  readonly timeoutMs?: number;
}

function resultOf({ statusCode: status = 0 }: IncomingMessage): Result {
  if (status >= 200 && status < 300) return { status, failure: null };
  return { status, failure: status >= 300 && status < 400 ? 'redirect' : 'status' };
}

function failureOf({ code = '', syscall }: NodeJS.ErrnoException): DeliveryFailure {
  if (code === 'ETIMEDOUT') return 'timeout';
  if (syscall === 'getaddrinfo') return 'dns';
  return /CERT|SSL|TLS|SIGNATURE|EPROTO/.test(code) ? 'tls' : 'connection';
}

/** One try, which ends within its time whatever the receiver does. It follows no redirect, and never rejects. */
export function post({ url, headers, body, signal, timeoutMs = TIMEOUT_MS }: Post): Promise<Result> {
  const target = new URL(url);
  const request = (target.protocol === 'https:' ? httpsRequest : httpRequest)(target, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'user-agent': 'Cardroom', ...headers },
    signal,
  });
  return new Promise((resolve) => {
    let result: Result | undefined;
    const timer = setTimeout(() => {
      result ??= { status: null, failure: 'timeout' };
      request.destroy();
    }, timeoutMs);
    request.on('response', (answer) => {
      result = resultOf(answer);
      let bytes = 0;
      answer.on('data', ({ length }: Buffer) => (bytes += length) > ANSWER_BYTES_MAX && request.destroy());
    });
    request.on('error', (error) => (result ??= { status: null, failure: failureOf(error) }));
    request.on('close', () => {
      clearTimeout(timer);
      resolve(result ?? { status: null, failure: 'connection' });
    });
    request.end(body);
  });
}
