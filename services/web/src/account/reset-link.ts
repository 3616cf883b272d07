import { roomAddress } from '../state/room.js';

/** The code is in the fragment, which a browser sends to no server or proxy. */
export function resetLinkOf(code: string): string {
  return `${roomAddress()}/reset#${code}`;
}
