import { useQuery } from '@tanstack/react-query';
import { useHasRole } from '../account/roles.js';
import { routeQuery } from '../state/queries.js';
import { roomAddress, useRoom } from '../state/room.js';

/** Another director may open or withdraw the link, and nothing tells a screen of that. */
const ASK_EVERY_MS = 30_000;

export function openSeatLink(code: string): string {
  return `${roomAddress()}/seat#${code}`;
}

/** The link to the page for players' phones. It `isOpen` if it needs no account, and only a director can read that one. */
export function useSeatLink(id: string): { link: string; isOpen: boolean } {
  const [isStaff, room] = [useHasRole('director'), useRoom()];
  const enabled = isStaff && room?.inside?.clockLinks === true;
  const { data } = useQuery({ ...routeQuery('clockLink', { id }), enabled, refetchInterval: ASK_EVERY_MS });
  return enabled && data?.code && data.showsSeats
    ? { link: openSeatLink(data.code), isOpen: true }
    : { link: `${roomAddress()}/tournaments/${id}/seat`, isOpen: false };
}
