import { type ClientMessage, errorsOfMessage, type MessageId } from '@cardroom/contracts/api';
import { inNewTrace } from '@cardroom/event-log';
import type { Logger, Repeats } from '@cardroom/service-kit';
import { countDropped, timeAction } from '../../base/metrics.js';
import { Refusal, unavailable } from '../../base/refusal.js';
import { type Bearers, tokenExpired } from '../bearers.js';
import { noteIfUndeclared } from '../undeclared-refusals.js';
import { TokenBucket } from './token-bucket.js';
import { Client } from './client.js';
import type { Dispatch, Request } from './dispatch.js';
import { isInTurn, type PlayerRateLimit } from './player-rate-limit.js';
import { readMessage } from './read-message.js';
import type { ConnectedClients } from './connected-clients.js';
import { CloseCode, type ApiSocket } from './api-socket.js';

export const AUTH_MS = 10_000;
/** What a socket may send before its `auth` is whole. A frame is held in memory until it ends. */
export const BYTES_BEFORE_AUTH_MAX = 64 * 1024;
export const UNANSWERED_MAX = 512;
const TIMER_MAX_MS = 2 ** 31 - 1;

interface Services {
  readonly bearers: Bearers;
  readonly dispatch: Dispatch;
  readonly connected: ConnectedClients;
  readonly repeats: Repeats;
  readonly playerLimits: { memo(playerId: string): PlayerRateLimit };
  readonly logger: Logger;
}

function tooFast(): Refusal {
  return new Refusal('RATE_LIMITED', 'Too many messages. Slow down.', { retryAfterMs: 1000 });
}

function signInFirst(): Refusal {
  return new Refusal('UNAUTHENTICATED', 'The first message must be "auth", with a token.');
}

/** One socket from open to close: signs it in, and answers each message once. */
export class Connection {
  private client: Client | undefined;
  private readonly bucket = new TokenBucket(Date.now());
  private playerLimit: PlayerRateLimit | undefined;
  /** Messages wait here behind an `auth` that is still being checked. */
  private signedIn: Promise<void> = Promise.resolve();
  /** A client's messages about one table take effect in the order sent. */
  private readonly lastAbout = new Map<string, Promise<void>>();
  private unanswered = 0;
  private hasSentAuth = false;
  private bytesBeforeAuth = 0;
  private expiry: NodeJS.Timeout;

  constructor(
    private readonly socket: ApiSocket,
    private readonly services: Services,
    private readonly stopPending: () => void,
  ) {
    this.expiry = setTimeout(() => setImmediate(() => this.endIfSilent()), AUTH_MS);
    socket.on('message', (frame) => this.receive(frame as Buffer));
    // The library answers each ping by itself, which adds to the backlog of a client that does not read.
    socket.on('ping', () => socket.keepsUp() && this.admit(0));
    socket.on('pong', () => this.admit(0));
    socket.stream?.on('data', this.countBeforeAuth);
    socket.on('close', () => this.release());
    // The library closes the socket after any error of its own.
    socket.on('error', () => undefined);
  }

  /**
   * Closes a socket that has sent no `auth`. It runs after sockets have been read, so that a client is not blamed
   * for the gateway's own delay.
   */
  private endIfSilent(): void {
    if (!this.hasSentAuth) this.socket.turnAway(null, signInFirst(), CloseCode.unauthenticated);
  }

  private readonly countBeforeAuth = ({ length }: Buffer): void => {
    // The library has read this chunk already, and it may have held the `auth`.
    if (this.hasSentAuth) this.socket.stream?.off('data', this.countBeforeAuth);
    else if ((this.bytesBeforeAuth += length) > BYTES_BEFORE_AUTH_MAX) {
      this.socket.pause();
      this.socket.close(CloseCode.tooLarge);
    }
  };

  private admit(bytes: number): 'allowed' | 'limited' | 'flooding' {
    const verdict = this.bucket.spend(bytes, Date.now());
    if (verdict === 'flooding' && this.socket.readyState === this.socket.OPEN) {
      countDropped(1, { reason: 'flooding' });
      this.socket.turnAway(null, tooFast(), CloseCode.flooding);
    }
    return verdict;
  }

  private receive(frame: Buffer): void {
    const { socket } = this;
    if (socket.readyState !== socket.OPEN) return;
    const verdict = this.admit(frame.length);
    if (verdict === 'flooding') return;
    const { id, message, refusal } = readMessage(frame);
    const isOverLimit = verdict === 'limited' || this.unanswered >= UNANSWERED_MAX;
    if (refusal || (isOverLimit && !isInTurn(message.type))) {
      socket.refuse(id, refusal ?? tooFast());
      return;
    }
    this.unanswered++;
    const answered = this.signedIn.then(() => this.answer(id, message)).finally(() => this.unanswered--);
    if (message.type !== 'auth') return;
    this.signedIn = answered;
    this.hasSentAuth = true;
  }

  private async answer(id: MessageId | null, message: ClientMessage): Promise<void> {
    const { socket, client } = this;
    const startedMs = performance.now();
    const answering = this.services.repeats.begin(`${client?.playerId ?? ''}/ws/${JSON.stringify(id)}`);
    try {
      if (message.type === 'auth') await this.signIn(message.token);
      else if (!client) throw signInFirst();
      else if (message.type !== 'ping') await this.inOrder(client, message, answering.commandId);
      if (isInTurn(message.type)) this.bucket.refund();
      this.playerLimit?.accepted(message.type);
      const serverTime = message.type === 'auth' || message.type === 'ping' ? Date.now() : undefined;
      socket.sendMessage({
        type: 'ack',
        id: message.id,
        serverTime,
        repeated: answering.isRepeat || undefined,
      });
    } catch (error) {
      if (!(error instanceof Refusal))
        this.services.logger.error({ err: error, type: message.type }, 'A message failed');
      const refusal = error instanceof Refusal ? error : unavailable();
      noteIfUndeclared(this.services.logger, message.type, errorsOfMessage(message.type), refusal.code);
      // A client that is only told to wait must not take its token for a bad one.
      const closeCode = refusal.retryAfterMs === undefined ? CloseCode.unauthenticated : CloseCode.tryLater;
      if (message.type === 'auth' || !client) socket.turnAway(id, refusal, closeCode);
      else socket.refuse(id, refusal, answering.isRepeat || undefined);
    }
    this.services.repeats.end(answering);
    timeAction(startedMs, { type: message.type });
  }

  private inOrder(client: Client, message: Request, commandId: string): Promise<void> {
    if (!this.playerLimit?.spend(message.type, Date.now())) throw tooFast();
    const handle = (): Promise<void> =>
      inNewTrace(`socket ${message.type}`, () => this.services.dispatch.handle(client, message, commandId));
    if (!('tableId' in message)) return handle();
    const { tableId } = message;
    const handled = this.lastAbout.get(tableId)?.then(handle) ?? handle();
    // These two wait on the wallet and on Postgres, and a player's turn must not wait on them.
    if (message.type === 'rebuy' || message.type === 'chat') return handled;
    const done = (): void => {
      if (this.lastAbout.get(tableId) === last) this.lastAbout.delete(tableId);
    };
    const last = handled.then(done, done);
    this.lastAbout.set(tableId, last);
    return handled;
  }

  /** Signs the socket in, or renews the token of one that is signed in. */
  private async signIn(token: string): Promise<void> {
    const { socket, services } = this;
    const bearer = await services.bearers.verify(token);
    if (socket.readyState !== socket.OPEN) return;
    if (this.client && this.client.playerId !== bearer.player.id) {
      throw new Refusal('INVALID_TOKEN', 'A socket belongs to one player. Open another for this token.');
    }
    const client = this.client ?? new Client(socket, bearer);
    if (!this.client) services.connected.add(client);
    client.bearer = bearer;
    this.client = client;
    this.playerLimit = services.playerLimits.memo(client.playerId);
    this.stopPending();
    clearTimeout(this.expiry);
    this.expireAt(bearer.expiresAtMs);
  }

  /** An API key, or a token from the command line, may outlast the longest timer. */
  private expireAt(atMs: number): void {
    const validMs = atMs - Date.now();
    this.expiry =
      validMs > TIMER_MAX_MS
        ? setTimeout(() => this.expireAt(atMs), TIMER_MAX_MS)
        : setTimeout(() => this.socket.turnAway(null, tokenExpired(), CloseCode.unauthenticated), validMs);
  }

  private release(): void {
    this.stopPending();
    clearTimeout(this.expiry);
    if (!this.client) return;
    this.services.connected.remove(this.client);
    this.client.release();
  }
}
