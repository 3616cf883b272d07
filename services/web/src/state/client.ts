import {
  browserSessionStore,
  browserWitnessStore,
  CardroomClient,
  type Player,
  type Room,
} from '@cardroom/client';
import { useStore } from './store.js';
import { useAnswer } from './use-answer.js';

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

let room: Promise<Room> | undefined;

/** What the room offers does not change while it runs, so it is asked once. */
export function loadRoom(): Promise<Room> {
  room ??= client.api.room().catch((error: unknown) => {
    room = undefined;
    throw error;
  });
  return room;
}

export function useRoom(): Room | undefined {
  return useAnswer(loadRoom).value;
}
