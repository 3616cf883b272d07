import type { Command, Connection } from './connection.js';
import { asCardroomError, cancelled, type CardroomError, isUnsettled, signedOut } from './errors.js';
import type { Push } from './link.js';
import { type Live, LiveValue } from './listeners.js';
import { backoffMs, pause } from './retry.js';

/** What every subscription's state says of itself. */
export interface SyncState {
  /** False while the state may be behind: before it first arrives, in a gap, and while the connection is down. */
  readonly synced: boolean;
  /** Why the room will not let it be watched. */
  readonly error: CardroomError | null;
}

type ViewOf<State> = State extends { readonly view: infer View } ? NonNullable<View> : State;

/**
 * A part of the room, such as a table or the wallet, kept current across reconnects. It syncs on each new socket and
 * after a gap, one sync at a time, until one succeeds. A subclass says how to subscribe and what a message changes.
 */
export abstract class Subscription<State extends SyncState> {
  readonly state: Live<State>;
  protected readonly live: LiveValue<State>;
  #stop: (() => void) | undefined;
  #syncing: AbortController | undefined;
  #resyncRequests = 0;
  #version = 0;

  constructor(
    protected readonly connection: Connection,
    private readonly unseen: State,
    /** What tells the room to stop sending. */
    private readonly unsubscribeCommand?: Command,
  ) {
    this.state = this.live = new LiveValue(unseen);
  }

  /** Follows, across reconnects, until `unwatch` or signing out. A refusal shows in `state` as its `error`. */
  watch(): void {
    this.#mark({ error: null });
    if (this.#stop) return;
    this.connection.start();
    const stops = [
      this.connection.pushes.add((message) => this.receive(message)),
      this.connection.status.subscribe(() => this.#follow()),
      this.connection.rewinds.add(() => this.rewound()),
    ];
    this.#stop = () => stops.forEach((stop) => stop());
    this.#follow();
  }

  unwatch(): void {
    if (!this.#stop) return;
    if (this.unsubscribeCommand) this.connection.sendAndForget(this.unsubscribeCommand);
    this.end(null);
  }

  /** Watches, and resolves once the state is current: with its `view`, if it has one. */
  async ready(signal?: AbortSignal): Promise<ViewOf<State>> {
    this.watch();
    const state = await this.live.until(({ synced }) => synced || !this.isWatching, signal);
    if (!state.synced) throw state.error ?? cancelled();
    return ('view' in state ? state.view : state) as ViewOf<State>;
  }

  /**
   * Subscribes, and fetches the present state or has it pushed. The code that receives that state must set `synced`.
   */
  protected abstract sync(signal: AbortSignal): Promise<unknown>;

  /** Is given every message that the socket brings while watching. */
  protected abstract receive(message: Push): void;

  protected get isWatching(): boolean {
    return this.#stop !== undefined;
  }

  /** Sends a `sync`'s command, once: a sync that fails is repeated whole. */
  protected subscribe(command: Command, signal: AbortSignal): Promise<unknown> {
    return this.connection.send(command, { signal, retryForMs: 0 });
  }

  /** Notes a whole state's version. Returns false if a later one is known, as when a gateway lags. */
  protected advanceTo(version: number): boolean {
    this.#version = Math.max(this.#version, version);
    return version === this.#version;
  }

  protected resync(): void {
    this.#resyncRequests++;
    if (!this.#stop || this.#syncing || this.connection.status.get() !== 'open') return;
    this.#syncing = new AbortController();
    void this.#syncUntilCurrent(this.#syncing.signal);
  }

  /**
   * Call it when a message was missed. It does nothing while the state is not synced, since a new one is on its way.
   */
  protected repairGap(): void {
    if (!this.live.get().synced) return;
    this.#mark({ synced: false });
    this.resync();
  }

  /** The socket is down, so messages may be missed until the next `sync`. */
  protected interrupted(): void {
    this.#mark({ synced: false });
  }

  /** Called when the room's versions may have gone back, so that the next state is accepted even if it is older. */
  protected rewound(): void {
    this.#version = 0;
    this.#mark({ synced: false });
    this.resync();
  }

  /** The watch is over: by `unwatch`, or with an error by a refusal or by signing out. */
  protected forget(error: CardroomError | null): void {
    this.live.set({ ...this.unseen, error });
  }

  protected end(error: CardroomError | null): void {
    this.#stop?.();
    this.#stop = undefined;
    this.#version = 0;
    this.#abandonSync();
    this.forget(error);
  }

  #follow(): void {
    const status = this.connection.status.get();
    this.#abandonSync();
    if (status === 'open') this.resync();
    else if (status === 'idle') this.end(signedOut());
    else this.interrupted();
  }

  async #syncUntilCurrent(signal: AbortSignal): Promise<void> {
    for (let round = 0; !signal.aborted; round++) {
      const resyncRequests = this.#resyncRequests;
      const error = await this.sync(signal).then(() => null, asCardroomError);
      if (this.#syncing?.signal !== signal) return;
      if (!error && resyncRequests === this.#resyncRequests) this.#abandonSync();
      else if (error && !isUnsettled(error)) this.end(error);
      else await pause(Math.max(error?.retryAfterMs ?? 0, backoffMs(round, this.connection.timing)), signal);
    }
  }

  #abandonSync(): void {
    this.#syncing?.abort();
    this.#syncing = undefined;
  }

  #mark(change: Partial<SyncState>): void {
    this.live.patch(change as Partial<State>);
  }
}
