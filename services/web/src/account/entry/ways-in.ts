import type { Room, SsoOffer } from '@cardroom/client';

export type Way = 'guest' | 'visit' | 'login' | 'register';

/**
 * The ways in that the room allows, with their tabs' words. Where guests are let in, the narrower visitor's tab is
 * left out.
 */
export function waysInto(room: Room, hasLink: boolean): Partial<Record<Way, string>> {
  return {
    ...(room.guests ? { guest: 'Guest' } : room.tableLinks && hasLink && { visit: 'Visit' }),
    login: 'Sign in',
    ...(room.signUp !== 'closed' && { register: 'Register' }),
  };
}

/** Tells a stranger how to join a room that takes no guests. */
export function admissionWords({ signUp }: Room, offer?: SsoOffer | null): string {
  // The sign-up rule then does not stop anyone who signs in through the provider.
  if (offer?.admitsAll && signUp !== 'open') return 'Sign in with your name and password, if you have them.';
  switch (signUp) {
    case 'open':
      return 'Sign in, or register if you are new here.';
    case 'invitation':
      return 'This room is by invitation. Ask its staff for a link, or register with the code that they gave you.';
    case 'closed':
      return 'This room is for its members, and is not taking new ones.';
  }
}
