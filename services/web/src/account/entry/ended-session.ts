import type { Session } from '@cardroom/client';
import { client } from '../../state/client.js';
import { Store, useStore } from '../../state/store.js';

const ended = new Store<Session | null>(null);
let last = client.session.get();

/** The session that this tab had, if it was ended from somewhere else. */
export function useEndedSession(): Session | null {
  return useStore(ended);
}

client.session.subscribe((session) => {
  if (!session) return;
  last = session;
  ended.set(null);
});
// A ban has a page of its own.
client.onSessionEnd(({ session, refusal }) => refusal.code === 'INVALID_TOKEN' && ended.set(session));
// Only one of a browser's tabs hears the refusal, or signs out. The others see the stored session go.
addEventListener('storage', ({ key, newValue }) => {
  if (key === 'cardroom.session' && newValue === null) ended.set(last);
});
