import type { Branding, Room } from '@cardroom/client';
import { branding } from '../state/branding.js';
import { client, room } from '../state/client.js';
import { keepAsking } from '../state/keep-asking.js';
import { ACCENT_TOKENS, paletteOf } from './accent.js';

/** A page that is not signed in has no socket to be told on, so it asks this often. */
const ASK_EVERY_MS = 5000;

function dress({ accent, logo }: Branding): void {
  const { style } = document.documentElement;
  const palette = accent === null ? undefined : paletteOf(accent);
  for (const token of ACCENT_TOKENS) style.setProperty(token, palette?.[token] ?? null);
  document.querySelector('link[rel=icon]')?.setAttribute('href', logo ?? '/favicon.svg');
}

function show(latest: Room): void {
  if (JSON.stringify(latest) === JSON.stringify(room.get())) return;
  dress(latest);
  branding.set(latest);
  room.set(latest);
}

/** Keeps the room's settings current on the page, for as long as it is open. */
export function followRoom(): void {
  let cancel: (() => void) | undefined;
  // The answer to an earlier question may be older than what has been heard since, so it is dropped.
  const ask = (): void => {
    cancel?.();
    cancel = keepAsking(
      () => client.api.room(),
      show,
      () => undefined,
    );
  };
  client.onMessage((message) => {
    if (message.type !== 'room_update') return;
    cancel?.();
    const known = room.get();
    if (known) show({ ...known, ...message });
    else ask();
  });
  client.session.subscribe(ask);
  client.connection.subscribe((status) => {
    if (status === 'open') ask();
  });
  setInterval(() => {
    if (!client.session.get() && !document.hidden && room.get()) ask();
  }, ASK_EVERY_MS);
  ask();
}
