import type { Room } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { queryClient, routeQuery } from './queries.js';
import { PUBLIC } from './query-client.js';

/** It never goes stale by itself, since room/follow-room.ts keeps it current. */
export const ROOM = { ...routeQuery('room', {}, PUBLIC), staleTime: Infinity };

/** Undefined until the room has answered, so that no page shows another name first. */
export function useRoom(): Room | undefined {
  return useQuery(ROOM).data;
}

/** The zone of the room's own days. Undefined until the room has said. */
export function useRoomZone(): string | undefined {
  return useRoom()?.inside?.timeZone;
}

/** What a link for someone else begins with. The owner may have the room open at an address that only they can reach. */
export function roomAddress(): string {
  return queryClient.getQueryData<Room>(ROOM.queryKey)?.publicUrl ?? location.origin;
}
