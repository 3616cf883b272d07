import {
  browserSessionStore,
  browserWitnessStore,
  CardroomClient,
  memorySessionStore,
  type Player,
} from '@cardroom/client';
import { isSignedInBySite } from '../frame/framing.js';
import { useStore } from './store.js';
import { longWhen } from './when.js';

export const client = new CardroomClient({
  url: location.origin,
  // A stored session would outlive the site's own, and might be another person's.
  store: isSignedInBySite ? memorySessionStore() : browserSessionStore(),
  witnesses: browserWitnessStore(),
  timeWords: longWhen,
});

export function useMe(): Player | null {
  return useStore(client.session)?.player ?? null;
}

export function useIsRoomClosed(): boolean {
  const { maintenance, halted } = useStore(client.roomStatus);
  return maintenance !== null || halted;
}
