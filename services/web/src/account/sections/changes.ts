import { Store, useStore } from '../../state/store.js';

const changes = new Store(0);

/** Has every section of the Account page read its facts again. */
export function accountChanged(): void {
  changes.set(changes.get() + 1);
}

export function useAccountChanges(): number {
  return useStore(changes);
}
