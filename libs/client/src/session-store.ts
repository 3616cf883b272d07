import type { Session } from '@cardroom/contracts/api';
import { LiveValue, type Unsubscribe } from './listeners.js';

/** Where a session is kept. Clients that share a store sign in, refresh and sign out together. */
export interface SessionStore {
  load(): Session | null;
  save(session: Session | null): void;
  /** Tells of a change made by another client. */
  subscribe?(listener: () => void): Unsubscribe;
  /** Runs a refresh while no other client of the store does, since a refresh token serves once. */
  exclusively?<Result>(refresh: () => Promise<Result>): Promise<Result>;
}

export function memorySessionStore(session: Session | null = null): SessionStore {
  const kept = new LiveValue(session);
  let last: Promise<unknown> = Promise.resolve();
  return {
    load: kept.get,
    save: (next) => kept.set(next),
    subscribe: kept.subscribe,
    exclusively: (refresh) => {
      const result = last.then(refresh, refresh);
      last = result;
      return result;
    },
  };
}

/** Keeps the session in `localStorage`, for all of a browser's tabs; in memory where storage is refused. */
export function browserSessionStore(key = 'cardroom.session'): SessionStore {
  let unsaved: Session | null | undefined;
  return {
    load: () => {
      if (unsaved !== undefined) return unsaved;
      try {
        const session = JSON.parse(localStorage.getItem(key) ?? 'null') as Partial<Session> | null;
        return session?.token && session.player?.id ? (session as Session) : null;
      } catch {
        return null;
      }
    },
    save: (session) => {
      try {
        if (session) localStorage.setItem(key, JSON.stringify(session));
        else localStorage.removeItem(key);
        unsaved = undefined;
      } catch {
        unsaved = session;
      }
    },
    subscribe: (listener) => {
      const changed = (event: StorageEvent): void => {
        if (event.key === key || event.key === null) listener();
      };
      addEventListener('storage', changed);
      return () => removeEventListener('storage', changed);
    },
    // Plain HTTP pages have no locks. There, the server's grace for a repeated refresh covers a race.
    // A browser that refuses storage, as in some frames, refuses locks too, and no other tab then has the session.
    exclusively: async (refresh) =>
      isSecureContext && unsaved === undefined
        ? await navigator.locks.request(key, refresh)
        : await refresh(),
  };
}
