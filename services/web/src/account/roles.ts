import type { Account, Role } from '@cardroom/client';
import { isFramed } from '../frame/framing.js';
import { client } from '../state/client.js';
import { useStore } from '../state/store.js';

export function hasRole(account: Account | null, role: Role): boolean {
  // In a frame, staff get only a player's controls.
  if (isFramed && role !== 'player') return false;
  return account?.roles.some((held) => held === role || held === 'admin') ?? false;
}

/** Only decides what to draw; the server checks each request. */
export function useHasRole(role: Role): boolean {
  return hasRole(useStore(client.session), role);
}
