import { CardroomError } from '@cardroom/client';
import { isSignedInBySite } from '../frame/framing.js';
import { client } from '../state/client.js';
import { readSaved, save } from '../state/saved.js';
import { Store, useStore } from '../state/store.js';

/** What this browser was told when a ban ended its session. It is kept, so that a reload says so again. */
export interface BanNotice {
  readonly name: string;
  readonly message: string;
  /** The ended session's token. It never works again, but the room's refusal of it says whether the ban still stands. */
  readonly refreshToken: string;
}

const readNotice = (): BanNotice | null => readSaved('ban') as BanNotice | null;
const notice = new Store(readNotice());

export function keepBan(ban: BanNotice | null): void {
  // A site's user leaves nothing of their session in the browser.
  if (!isSignedInBySite) save('ban', ban);
  notice.set(ban);
}

export function useBan(): BanNotice | null {
  return useStore(notice);
}

/** Forgets a ban that has been lifted, and updates the stored reason if staff have changed it. */
export async function checkBan(ban: BanNotice): Promise<void> {
  const refusal = await client.api
    .refresh({ refreshToken: ban.refreshToken })
    .catch((error: unknown) => error);
  if (!(refusal instanceof CardroomError) || notice.get() !== ban) return;
  if (refusal.code === 'INVALID_TOKEN') keepBan(null);
  if (refusal.code === 'ACCOUNT_BANNED' && refusal.message !== ban.message)
    keepBan({ ...ban, message: refusal.message });
}

client.onSessionEnd(({ session: { player, refreshToken }, refusal: { code, message } }) => {
  if (code === 'ACCOUNT_BANNED') keepBan({ name: player.name, message, refreshToken });
});
client.session.subscribe((session) => session && notice.get() && keepBan(null));
// Only one of a browser's tabs hears the refusal.
addEventListener('storage', ({ key }) => key === 'cardroom.ban' && notice.set(readNotice()));
