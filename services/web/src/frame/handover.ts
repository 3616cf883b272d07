import type { Session, SiteMessage } from '@cardroom/client';
import { client } from '../state/client.js';
import { Store } from '../state/store.js';
import { isSiteListed, onSiteMessage, tellSite } from './framing-site.js';

interface Ending {
  readonly code: string;
  readonly message: string;
}

const EXPIRED: Ending = { code: 'TOKEN_EXPIRED', message: 'The session has run out.' };
const NOT_A_SESSION: Ending = {
  code: 'INVALID_INPUT',
  message: 'The site sent no whole session. It must send the answer of POST /admin/sessions as it came.',
};

/** Why the frame has no player: the site has yet to answer, it has no user, or the room has ended the session. */
export const whyNoPlayer = new Store<'waiting' | 'nobody' | Ending>('waiting');

/** The token that the site last handed over. It is undefined once that session is over. */
let handedToken: string | undefined;

function isSession(value: unknown): value is Session {
  const { token, refreshToken, expiresAt, player, roles } = (value ?? {}) as Partial<Session>;
  const texts = [token, refreshToken, player?.id, player?.name];
  return (
    texts.every((text) => typeof text === 'string') && typeof expiresAt === 'number' && Array.isArray(roles)
  );
}

function signOut(): void {
  handedToken = undefined;
  whyNoPlayer.set('nobody');
  // The frame forgets the tokens at once, whether or not the room can be reached.
  client.logout().catch(() => undefined);
}

function end(ending: Ending): void {
  handedToken = undefined;
  whyNoPlayer.set(ending);
  tellSite({ type: 'cardroom:session-ended', ...ending });
}

function take(session: unknown): void {
  if (!isSession(session)) {
    signOut();
    if (session !== null) end(NOT_A_SESSION);
    return;
  }
  // The frame may have refreshed this session since, and its first tokens would then be spent.
  if (session.token === handedToken) return;
  if (session.player.id !== client.session.get()?.player.id) signOut();
  handedToken = client.useSession(session).token;
}

/** Plays as whoever the site around this frame says, and tells the site when the room ends that session. */
export function takeSessionsFromSite(): void {
  onSiteMessage((data) => {
    const message = data as Partial<SiteMessage> | null | undefined;
    if (message?.type === 'cardroom:session') take(message.session);
  });
  isSiteListed.subscribe(() => {
    if (!isSiteListed.get()) return signOut();
    whyNoPlayer.set('waiting');
    tellSite({ type: 'cardroom:ready' });
  });
  client.onSessionEnd(({ refusal: { code, message } }) => end({ code, message }));
  // A session with no refresh token ends without a refusal.
  client.session.subscribe((session) => {
    if (!session && handedToken !== undefined) end(EXPIRED);
  });
}
