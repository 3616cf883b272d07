import { type ClientMessage, errorsOfMessage, type MessageId } from '@cardroom/contracts/api';
import { inNewTrace } from '@cardroom/event-log';
import type { Logger, Repeats } from '@cardroom/service-kit';
import { countDropped, timeAction } from '../../base/metrics.js';
import { Refusal, unavailable } from '../../base/refusal.js';
import { type Bearers, tokenExpired } from '../bearers.js';
import { noteIfUndeclared } from '../undeclared-refusals.js';
import { Allowance } from './allowance.js';
import { Client } from './client.js';
import type { Dispatch, Request } from './dispatch.js';
import { isInTurn, type PlayerAllowance } from './player-allowance.js';
import { readMessage } from './read-message.js';
import type { Roster } from './roster.js';
import { CloseCode, type Wire } from './wire.js';

export const AUTH_MS = 10_000;
/** What a socket may send before its `auth` is whole. A frame is held in memory until it ends. */
export const BYTES_BEFORE_AUTH_MAX = 64 * 1024;
export const UNANSWERED_MAX = 512;
const TIMER_MAX_MS = 2 ** 31 - 1;

interface Services {
  readonly bearers: Bearers;
  readonly dispatch: Dispatch;
  readonly roster: Roster;
  readonly repeats: Repeats;
  readonly allowances: { memo(playerId: string): PlayerAllowance };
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
  private readonly allowance = new Allowance(Date.now());
  private playerAllowance: PlayerAllowance | undefined;
  /** Messages wait here behind an `auth` that is still being checked. */
  private signedIn: Promise<void> = Promise.resolve();
  /** A client's messages about one table take effect in the order sent. */
  private readonly lastAbout = new Map<string, Promise<void>>();
  private unanswered = 0;
  private hasSentAuth = false;
  private bytesBeforeAuth = 0;
  private expiry: NodeJS.Timeout;

  constructor(
    private readonly wire: Wire,
    private readonly services: Services,
    private readonly stopPending: () => void,
  ) {
    this.expiry = setTimeout(() => setImmediate(() => this.endIfSilent()), AUTH_MS);
    wire.on('message', (frame) => this.receive(frame as Buffer));
    // The library answers each ping by itself, which adds to the backlog of a client that does not read.
    wire.on('ping', () => wire.keepsUp() && this.admit(0));
    wire.on('pong', () => this.admit(0));
    wire.stream?.on('data', this.countBeforeAuth);
    wire.on('close', () => this.release());
    // The library closes the socket after any error of its own.
    wire.on('error', () => undefined);
  }

  /**
   * Closes a socket that has sent no `auth`. It runs after sockets have been read, so that a client is not blamed
   * for the gateway's own delay.
   */
  private endIfSilent(): void {
    if (!this.hasSentAuth) this.wire.turnAway(null, signInFirst(), CloseCode.unauthenticated);
  }

  private readonly countBeforeAuth = ({ length }: Buffer): void => {
    // The library has read this chunk already, and it may have held the `auth`.
    if (this.hasSentAuth) this.wire.stream?.off('data', this.countBeforeAuth);
    else if ((this.bytesBeforeAuth += length) > BYTES_BEFORE_AUTH_MAX) {
      this.wire.pause();
      this.wire.close(CloseCode.tooLarge);
    }
  };

  private admit(bytes: number): 'allowed' | 'limited' | 'flooding' {
    const verdict = this.allowance.spend(bytes, Date.now());
    if (verdict === 'flooding' && this.wire.readyState === this.wire.OPEN) {
      countDropped(1, { reason: 'flooding' });
      this.wire.turnAway(null, tooFast(), CloseCode.flooding);
    }
    return verdict;
  }

  private receive(frame: Buffer): void {
    const { wire } = this;
    if (wire.readyState !== wire.OPEN) return;
    const verdict = this.admit(frame.length);
    if (verdict === 'flooding') return;
    const { id, message, refusal } = readMessage(frame);
    const isOverLimit = verdict === 'limited' || this.unanswered >= UNANSWERED_MAX;
    if (refusal || (isOverLimit && !isInTurn(message.type))) {
      wire.refuse(id, refusal ?? tooFast());
      return;
    }
    this.unanswered++;
    const answered = this.signedIn.then(() => this.answer(id, message)).finally(() => this.unanswered--);
    if (message.type !== 'auth') return;
    this.signedIn = answered;
    this.hasSentAuth = true;
  }

  private async answer(id: MessageId | null, message: ClientMessage): Promise<void> {
    const { wire, client } = this;
    const startedMs = performance.now();
    const answering = this.services.repeats.begin(`${client?.playerId ?? ''}/ws/${JSON.stringify(id)}`);
    try {
      if (message.type === 'auth') await this.signIn(message.token);
      else if (!client) throw signInFirst();
      else if (message.type !== 'ping') await this.inOrder(client, message, answering.commandId);
      if (isInTurn(message.type)) this.allowance.refund();
      this.playerAllowance?.accepted(message.type);
      const serverTime = message.type === 'auth' || message.type === 'ping' ? Date.now() : undefined;
      wire.sendMessage({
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
      if (message.type === 'auth' || !client) wire.turnAway(id, refusal, closeCode);
      else wire.refuse(id, refusal, answering.isRepeat || undefined);
    }
    this.services.repeats.end(answering);
    timeAction(startedMs, { type: message.type });
  }

  private inOrder(client: Client, message: Request, commandId: string): Promise<void> {
    if (!this.playerAllowance?.spend(message.type, Date.now())) throw tooFast();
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
    const { wire, services } = this;
    const bearer = await services.bearers.verify(token);
    if (wire.readyState !== wire.OPEN) return;
    if (this.client && this.client.playerId !== bearer.player.id) {
      throw new Refusal('INVALID_TOKEN', 'A socket belongs to one player. Open another for this token.');
    }
    const client = this.client ?? new Client(wire, bearer);
    if (!this.client) services.roster.add(client);
    client.bearer = bearer;
    this.client = client;
    this.playerAllowance = services.allowances.memo(client.playerId);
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
        : setTimeout(() => this.wire.turnAway(null, tokenExpired(), CloseCode.unauthenticated), validMs);
  }

  private release(): void {
    this.stopPending();
    clearTimeout(this.expiry);
    if (!this.client) return;
    this.services.roster.remove(this.client);
    this.client.release();
  }
}
