import { maxHeaderSize } from 'node:http';
import type { Socket } from 'node:net';
import { Refusal } from '../../base/refusal.js';
import { rawProblemOf } from './problem.js';

function refusalFor(code: string): Refusal {
  if (code === 'HPE_HEADER_OVERFLOW')
    return new Refusal('HEADERS_TOO_LARGE', `A URL and its headers are at most ${maxHeaderSize} bytes.`);
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT')
    return new Refusal('REQUEST_TIMEOUT', 'The request took too long to arrive. Send it again.');
  return new Refusal('INVALID_INPUT', 'The request is not well-formed HTTP.');
}

/** Answers what never became a request, and so reaches no filter. */
export function refuseUnreadable({ code }: { code: string }, socket: Socket): void {
  if (code !== 'ECONNRESET' && socket.writable) socket.write(rawProblemOf(refusalFor(code)));
  socket.destroy();
}
