import type { Connection } from './connection.js';
import { asCardroomError, type CardroomError, isUnsettled, signedOut } from './errors.js';
import type { Push } from './link.js';
import { backoffMs, pause } from './retry.js';

/** Something that mirrors a part of the server: a table, the lobby, the wallet. */
interface Watcher {
  /** Subscribes, and fetches the present state. */
  sync(signal: AbortSignal): Promise<unknown>;
  receive(message: Push): void;
  /** Messages may be missed from now until the next `sync`. */
  interrupted(): void;
  /** The watch has ended by itself: the server refused it, or the player signed out. */
  failed(error: CardroomError): void;
}

/** Keeps a watcher in step: it syncs on each new socket and when asked, one sync at a time, until one succeeds. */
export class Watch {
  #stop: (() => void) | undefined;
  #syncing: AbortController | undefined;
  #asks = 0;

  constructor(
    private readonly connection: Connection,
    private readonly watcher: Watcher,
  ) {}

  get isActive(): boolean {
    return this.#stop !== undefined;
  }

  start(): void {
    if (this.#stop) return;
    this.connection.start();
    const stopPushes = this.connection.pushes.add((message) => this.watcher.receive(message));
    const stopStatus = this.connection.status.subscribe(() => this.#follow());
    this.#stop = () => {
      stopPushes();
      stopStatus();
    };
    this.#follow();
  }

  stop(): void {
    this.#stop?.();
    this.#stop = undefined;
    this.#abandonSync();
  }

  resync(): void {
    this.#asks++;
    if (!this.#stop || this.#syncing || this.connection.status.get() !== 'open') return;
    this.#syncing = new AbortController();
    void this.#sync(this.#syncing.signal);
  }

  #follow(): void {
    const status = this.connection.status.get();
    this.#abandonSync();
    if (status === 'open') this.resync();
    else if (status === 'idle') this.fail(signedOut());
    else this.watcher.interrupted();
  }

  async #sync(signal: AbortSignal): Promise<void> {
    for (let round = 0; !signal.aborted; round++) {
      const asks = this.#asks;
      const error = await this.watcher.sync(signal).then(() => null, asCardroomError);
      if (this.#syncing?.signal !== signal) return;
      if (!error && asks === this.#asks) this.#abandonSync();
      else if (error && !isUnsettled(error)) this.fail(error);
      else await pause(Math.max(error?.retryAfterMs ?? 0, backoffMs(round, this.connection.timing)), signal);
    }
  }

  #abandonSync(): void {
    this.#syncing?.abort();
    this.#syncing = undefined;
  }

  /** Ends the watch, as a refusal of it would. */
  fail(error: CardroomError): void {
    this.stop();
    this.watcher.failed(error);
  }
}
