import type { Account, Role } from '@cardroom/client';
import { client } from '../state/client.js';
import { useStore } from '../state/store.js';

export function hasRole(account: Account | null, role: Role): boolean {
  return account?.roles.some((held) => held === role || held === 'admin') ?? false;
}

/** Only decides what to draw; the server checks each request. */
export function useHasRole(role: Role): boolean {
  return hasRole(useStore(client.session), role);
}
