import type { FrameMessage } from '@cardroom/client';
import { QueryObserver } from '@tanstack/react-query';
import { queryClient } from '../state/queries.js';
import { ROOM } from '../state/room.js';
import { Store } from '../state/store.js';

/** Whether the site around this frame is among the room's origins. It is undefined until the room has said. */
export const isSiteListed = new Store<boolean | undefined>(undefined);

let listed: readonly string[] = [];
/**
 * Some browsers do not give the parent's origin, and a site can hide it. It is then learnt from the site's first
 * message.
 */
let siteOrigin = 'ancestorOrigins' in location ? location.ancestorOrigins[0] : undefined;

function possibleOrigins(): readonly string[] {
  return siteOrigin && siteOrigin !== 'null' ? listed.filter((origin) => origin === siteOrigin) : listed;
}

/** The browser checks the list only as it loads a frame. This also notices a site that is removed later. */
export function followListing(): void {
  new QueryObserver(queryClient, ROOM).subscribe(({ data }) => {
    if (!data) return;
    listed = data.origins;
    const isListed = possibleOrigins().length > 0;
    if (isListed !== isSiteListed.get()) isSiteListed.set(isListed);
  });
}

/** The browser delivers it only if the site is at one of these origins. */
export function tellSite(message: FrameMessage): void {
  for (const origin of possibleOrigins()) window.parent.postMessage(message, origin);
}

/** Hears only the page around this frame, and only while its site is listed. */
export function onSiteMessage(listener: (message: unknown) => void): void {
  addEventListener('message', ({ source, origin, data }) => {
    if (source !== window.parent || !listed.includes(origin)) return;
    siteOrigin = origin;
    listener(data);
  });
}
