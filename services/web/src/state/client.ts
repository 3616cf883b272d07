import {
  browserSessionStore,
  browserWitnessStore,
  CardroomClient,
  type Player,
  type Room,
} from '@cardroom/client';
import { Store, useStore } from './store.js';

export const client = new CardroomClient({
  url: location.origin,
  store: browserSessionStore(),
  witnesses: browserWitnessStore(),
});

export function useMe(): Player | null {
  return useStore(client.session)?.player ?? null;
}

export function useIsRoomClosed(): boolean {
  const { maintenance, halted } = useStore(client.roomStatus);
  return maintenance !== null || halted;
}

/** Kept current by room/follow-room.ts. */
export const room = new Store<Room | undefined>(undefined);

export function useRoom(): Room | undefined {
  return useStore(room);
}
