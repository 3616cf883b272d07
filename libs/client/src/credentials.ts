import type { Account, Session } from '@cardroom/contracts/api';
import { CardroomError, isUnsettled, signedOut } from './errors.js';
import { Listeners, LiveValue, type Unsubscribe } from './listeners.js';
import type { Rest } from './rest.js';
import type { ServerClock } from './server-clock.js';
import type { SessionStore } from './session-store.js';

const RENEW_AHEAD_MS = 5 * 60_000;
/** A wrong clock makes every token look old. This keeps it from causing a refresh with each call. */
const RENEW_APART_MS = 30_000;

/** A session that the room would not renew, and the room's refusal. */
export interface SessionEnd {
  readonly session: Session;
  readonly refusal: CardroomError;
}

/** Keeps the session's access token fresh. */
export class Credentials {
  readonly session: LiveValue<Session | null>;
  readonly ends = new Listeners<SessionEnd>();
  readonly close: Unsubscribe;
  #renewal: Promise<void> | undefined;
  #renewedAt = 0;

  constructor(
    private readonly store: SessionStore,
    private readonly rest: Rest,
    private readonly clock: ServerClock,
  ) {
    this.session = new LiveValue(store.load());
    this.close = store.subscribe?.(() => this.#load()) ?? (() => undefined);
  }

  keep(session: Session | null): void {
    this.store.save(session);
    this.session.set(session);
  }

  /** Updates the stored session with the account's current name, kind and roles. */
  amend({ player, kind, roles }: Account): void {
    const session = this.#load();
    if (session?.player.id !== player.id) return;
    const amended = { ...session, player, kind, roles };
    if (!isSame(amended, session)) this.keep(amended);
  }

  /** A token to use now. One that is nearly out of date still serves while its successor is fetched. */
  async token(): Promise<string> {
    const { token, expiresAt, refreshToken } = this.#current();
    const leftMs = expiresAt - this.clock.now();
    if (leftMs > RENEW_AHEAD_MS || !refreshToken) return token;
    if (Date.now() - this.#renewedAt < RENEW_APART_MS) return token;
    if (leftMs <= 0) return this.renew(token);
    this.renew(token).catch(() => undefined);
    return token;
  }

  /** Replaces a token that the server no longer takes. Signs out if the session cannot be refreshed. */
  async renew(spent: string): Promise<string> {
    const playerId = this.#current().player.id;
    const refresh = (): Promise<void> => this.#refresh(spent);
    this.#renewal ??= (this.store.exclusively?.(refresh) ?? refresh()).finally(() => {
      this.#renewal = undefined;
    });
    await this.#renewal;
    const { player, token } = this.#current();
    // A call begun by one player must not be finished by the next.
    if (player.id !== playerId) throw signedOut();
    return token;
  }

  async #refresh(spent: string): Promise<void> {
    const session = this.#load();
    if (session?.token !== spent) return;
    const next = session.refreshToken ? await this.#trade(session.refreshToken) : null;
    this.#renewedAt = Date.now();
    if (this.#load()?.token !== spent) return;
    if (next instanceof CardroomError) {
      this.ends.tell({ session, refusal: next });
      this.keep(null);
      throw signedOut(next);
    }
    this.keep(next);
  }

  async #trade(refreshToken: string): Promise<Session | CardroomError> {
    try {
      return await this.rest.call('refresh', { refreshToken });
    } catch (error) {
      // Only a definite refusal ends the session, never a network fault, since a guest has no other way back in.
      if (error instanceof CardroomError && error.status === 401 && !isUnsettled(error)) return error;
      throw error;
    }
  }

  #load(): Session | null {
    const stored = this.store.load();
    if (!isSame(stored, this.session.get())) this.session.set(stored);
    return stored;
  }

  #current(): Session {
    const session = this.session.get();
    if (!session) throw signedOut();
    return session;
  }
}

function isSame(one: Session | null, other: Session | null): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
