// eslint-disable-next-line @nx/enforce-module-boundaries -- a relative path could not differ between Node and browsers
import { openSocket } from '#web-socket';
import type { Ack, ClientMessage } from '@cardroom/contracts/api';
import type { Credentials } from './credentials.js';
import {
  cancelled,
  CardroomError,
  inOwnTime,
  isUnsettled,
  signedOut,
  type TimeWords,
  unreachable,
} from './errors.js';
import { Link, type Push } from './link.js';
import { Listeners, LiveValue } from './listeners.js';
import { backoffMs, newId, pause, retry, type Timing } from './retry.js';
import type { ServerClock } from './server-clock.js';

const PENDING_MAX = 256;
/** The gateway closes the socket on a huge message, which would then be sent again and again. */
const MESSAGE_LENGTH_MAX = 4096;
const AUTH_REFUSED = 4401;

/** `idle` is before the socket is first needed, and after signing out or closing. */
export type ConnectionStatus = 'idle' | 'connecting' | 'open' | 'reconnecting';

type WithoutId<Message> = Message extends unknown ? Omit<Message, 'id'> : never;
export type Command = WithoutId<Exclude<ClientMessage, { type: 'auth' }>>;

interface SendOptions {
  readonly signal?: AbortSignal;
  /** 0 is one attempt. */
  readonly retryForMs?: number;
}

/** One signed-in socket at a time, opened when first needed and reopened until stopped. */
export class Connection {
  readonly status = new LiveValue<ConnectionStatus>('idle');
  readonly pushes = new Listeners<Push>();
  /** Tells when the room has been restored, or has accepted a loss, so that its versions may have gone back. */
  readonly rewinds = new Listeners<undefined>();
  #recoveries = 0;
  #run: AbortController | undefined;
  #sleeping = new AbortController();
  #link: Link | undefined;
  #pending = 0;

  constructor(
    private readonly url: string,
    private readonly credentials: Credentials,
    private readonly clock: ServerClock,
    readonly timing: Timing,
    private readonly timeWords?: TimeWords,
  ) {
    this.pushes.add((message) => {
      // A gateway that has only just started says 0 until the wallet has answered it.
      if (message.type !== 'room_status' || [0, this.#recoveries].includes(message.recoveries)) return;
      this.#recoveries = message.recoveries;
      this.rewinds.tell(undefined);
    });
  }

  get playerId(): string | undefined {
    return this.credentials.session.get()?.player.id;
  }

  start(): void {
    if (this.#run || this.playerId === undefined) return;
    this.#run = new AbortController();
    void this.#stayConnected(this.#run.signal);
    this.status.set('connecting');
  }

  stop(): void {
    this.#run?.abort();
    this.#run = undefined;
    this.#link?.end();
    this.wake();
    this.status.set('idle');
  }

  /** Cuts short the wait before the next ping, or the next attempt to connect. */
  readonly wake = (): void => {
    this.#sleeping.abort();
    this.#sleeping = new AbortController();
  };

  /** Sends a command under one id, on as many sockets as it takes, until it is answered. */
  async send(
    command: Command,
    { signal, retryForMs = this.timing.retryForMs }: SendOptions = {},
  ): Promise<Ack> {
    const message = { ...command, id: newId() };
    if (JSON.stringify(message).length > MESSAGE_LENGTH_MAX) {
      throw new CardroomError('INVALID_INPUT', `A message has at most ${MESSAGE_LENGTH_MAX} characters.`);
    }
    if (this.#pending >= PENDING_MAX) {
      throw new CardroomError('TOO_MANY_PENDING', `${PENDING_MAX} commands are waiting for an answer.`);
    }
    this.start();
    const run = this.#run?.signal;
    if (!run) throw signedOut();
    const attempt = async (): Promise<Ack> => {
      if (this.status.get() !== 'open' && !run.aborted) await this.#awaitLink();
      if (run.aborted || signal?.aborted) throw cancelled();
      if (this.status.get() !== 'open' || !this.#link) throw unreachable();
      return this.#link.ask(message);
    };
    this.#pending++;
    try {
      return await retry(attempt, { ...this.timing, retryForMs }, run);
    } catch (error) {
      throw inOwnTime(error, this.timeWords);
    } finally {
      this.#pending--;
    }
  }

  /**
   * Sends a command once, if the socket is open, and ignores the answer. For commands that a lost socket makes
   * needless.
   */
  sendAndForget(command: Command): void {
    if (this.status.get() === 'open') this.#link?.ask({ ...command, id: newId() }).catch(() => undefined);
  }

  async #awaitLink(): Promise<void> {
    const waited = new AbortController();
    const unsubscribe = this.status.subscribe((status) => {
      if (status === 'open' || status === 'idle') waited.abort();
    });
    await pause(this.timing.answerWithinMs, waited.signal);
    unsubscribe();
  }

  async #stayConnected(run: AbortSignal): Promise<void> {
    const isStopped = (): boolean => run.aborted;
    for (let failures = 0; !isStopped(); failures++) {
      const startedAt = Date.now();
      // Whatever went wrong, the remedy is another socket. A session that has ended stops this loop.
      await this.#connect(run).catch(() => undefined);
      if (isStopped()) return;
      if (this.status.get() === 'open' && Date.now() - startedAt > this.timing.backoffMaxMs) failures = 0;
      const sleeping = pause(backoffMs(failures, this.timing), this.#sleeping.signal);
      this.status.set('reconnecting');
      await sleeping;
    }
  }

  /** Resolves or rejects when the socket has ended. */
  async #connect(run: AbortSignal): Promise<void> {
    const token = await this.credentials.token();
    if (run.aborted) return;
    const link = new Link(
      (events) => openSocket(this.url, events),
      this.timing.answerWithinMs,
      (message) => this.pushes.tell(message),
    );
    this.#link = link;
    if (!(await link.opened)) return;
    try {
      await this.#timed(link, { type: 'auth', token });
    } catch (error) {
      link.end();
      if (!isUnsettled(error) || (await link.ended) === AUTH_REFUSED) await this.credentials.renew(token);
      return;
    }
    if (this.#run?.signal !== run) return;
    this.status.set('open');
    this.#keepAlive(link, token).catch(() => link.end());
    await link.ended;
    this.wake();
  }

  /** Pings, and hands the server each new token, until either fails. */
  async #keepAlive(link: Link, firstToken: string): Promise<never> {
    for (let presented = firstToken; ;) {
      await pause(this.timing.pingEveryMs, this.#sleeping.signal);
      try {
        await this.#timed(link, { type: 'ping' });
        const token = await this.credentials.token();
        if (token !== presented) await this.#timed(link, { type: 'auth', token });
        presented = token;
      } catch (error) {
        // A server that says it is busy is still there.
        if (!isUnsettled(error) || error.code === 'UNREACHABLE') throw error;
      }
    }
  }

  async #timed(link: Link, message: { type: 'ping' } | { type: 'auth'; token: string }): Promise<void> {
    const sentAt = Date.now();
    const { serverTime } = await link.ask({ ...message, id: newId() });
    if (serverTime !== undefined) this.clock.sample(sentAt, serverTime);
  }
}
