import type { Duplex } from 'node:stream';
import type { ErrorMessage, MessageId, ServerMessage } from '@cardroom/contracts/api';
import { WebSocket } from 'ws';
import { countDropped, countRefusals } from '../../base/metrics.js';
import { Refusal } from '../../base/refusal.js';
import { PacedWrites } from './paced-writes.js';
import { framed } from './websocket-framing.js';

export const MESSAGE_BYTES_MAX = 16 * 1024;
/** Past this a frame is not even read, and the socket is closed. */
export const FRAME_BYTES_MAX = 1024 * 1024;
export const UNSENT_BYTES_MAX = 1024 * 1024;
/**
 * A socket with more than this unsent is flushed without pacing, so that the gateway's own backlog is never taken
 * for a slow client's.
 */
const PACED_BYTES_MAX = UNSENT_BYTES_MAX / 8;
const CLOSE_MS = 1000;

const pacedWrites = new PacedWrites();
/** The sockets to write to when this pass of the event loop ends. */
const due: ApiSocket[] = [];

function flushDue(): void {
  for (const socket of due.splice(0)) socket.flush();
}

export const CloseCode = {
  restarting: 1012,
  tryLater: 1013,
  tooLarge: 1009,
  unauthenticated: 4401,
  unlistedOrigin: 4403,
  flooding: 4429,
} as const;

export function tooLarge(): Refusal {
  return new Refusal('MESSAGE_TOO_LARGE', `A message is at most ${MESSAGE_BYTES_MAX} bytes.`);
}

/** A WebSocket that speaks the API's messages. */
export class ApiSocket extends WebSocket {
  /** The connection under the WebSocket. */
  stream: Duplex | undefined;
  /** The site of the page that opened it, unless that is the room's own. */
  foreignOrigin: string | undefined;
  private unsent: Buffer[] = [];
  private unsentBytes = 0;
  private isFlushDue = false;

  sendMessage(message: ServerMessage): void {
    this.sendEncoded(Buffer.from(JSON.stringify(message)));
  }

  /** Drops a client with over 1 MB unread. It reconnects and gets the present state. */
  keepsUp(): boolean {
    if (this.readyState !== WebSocket.OPEN) return false;
    if (this.bufferedAmount + this.unsentBytes <= UNSENT_BYTES_MAX) return true;
    countDropped(1, { reason: 'slow' });
    this.terminate();
    return false;
  }

  /**
   * What is sent in one turn of the event loop, such as a commit's messages and its ack, costs one write. A message
   * for a crowd waits for this socket's turn, or leaves ahead of the next message that is not for one.
   */
  sendEncoded(json: Buffer, isForCrowd = false): void {
    if (!this.keepsUp()) return;
    this.unsentBytes += json.length;
    this.unsent.push(json);
    if (this.isFlushDue) return;
    if (isForCrowd && this.unsentBytes <= PACED_BYTES_MAX) {
      if (this.unsent.length === 1) pacedWrites.add(this);
    } else {
      this.isFlushDue = true;
      if (due.push(this) === 1) setImmediate(flushDue);
    }
  }

  flush(): void {
    if (this.unsent.length > 0 && this.readyState === WebSocket.OPEN) this.stream?.write(framed(this.unsent));
    this.unsent = [];
    this.unsentBytes = 0;
    this.isFlushDue = false;
  }

  refuse(
    id: MessageId | null,
    { code, message, field, retryAfterMs, until }: Refusal,
    repeated?: true,
  ): void {
    countRefusals(1, { code });
    this.sendMessage({
      type: 'error',
      id,
      code,
      message,
      field,
      retryAfterMs,
      until,
      repeated,
    } satisfies ErrorMessage);
  }

  turnAway(id: MessageId | null, refusal: Refusal, code: number): void {
    this.refuse(id, refusal);
    this.close(code, refusal.code);
  }

  /** The library closes by itself on an oversized frame; the client is told why first. */
  override close(code?: number, reason?: string | Buffer): void {
    if (code === CloseCode.tooLarge) this.refuse(null, tooLarge());
    this.flush();
    super.close(code, reason);
    // A client that does not finish the closing handshake is not waited for.
    setTimeout(() => this.terminate(), CLOSE_MS).unref();
  }
}
