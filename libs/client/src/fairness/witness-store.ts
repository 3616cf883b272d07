import type { Witness } from '@cardroom/contracts/api';

const KEPT_MAX = 1000;
const PRUNE_EVERY = 100;

/** Where a client keeps what it saw of each hand, game and spin. It may forget the oldest. */
export interface WitnessStore {
  load(key: string): Witness | undefined;
  save(key: string, witness: Witness): void;
  /** Deletes those whose keys begin so. For a store that someone else may read once the player has signed out. */
  deleteUnder?(keyPrefix: string): void;
}

export function memoryWitnessStore(): WitnessStore {
  const kept = new Map<string, Witness>();
  return {
    load: (key) => kept.get(key),
    save: (key, witness) => {
      kept.set(key, witness);
      if (kept.size > KEPT_MAX) kept.delete(kept.keys().next().value ?? '');
    },
  };
}

interface Stored {
  readonly savedAt: number;
  readonly witness: Witness;
}

function stored(item: string): Stored | undefined {
  try {
    return (JSON.parse(localStorage.getItem(item) ?? 'null') as Stored | null) ?? undefined;
  } catch {
    return undefined;
  }
}

function itemsUnder(prefix: string): string[] {
  return Object.keys(localStorage).filter((item) => item.startsWith(prefix));
}

function prune(prefix: string): void {
  const items = itemsUnder(prefix);
  if (items.length <= KEPT_MAX) return;
  const dated = items.map((item) => ({ item, savedAt: stored(item)?.savedAt ?? 0 }));
  for (const { item } of dated.sort((a, b) => b.savedAt - a.savedAt).slice(KEPT_MAX))
    localStorage.removeItem(item);
}

/** Keeps them in `localStorage`, an item each, so that tabs do not overwrite each other; in memory where that is refused. */
export function browserWitnessStore(prefix = 'cardroom.witness.'): WitnessStore {
  const unsaved = memoryWitnessStore();
  let saves = 0;
  return {
    load: (key) => unsaved.load(key) ?? stored(prefix + key)?.witness,
    save: (key, witness) => {
      try {
        if (saves++ % PRUNE_EVERY === 0) prune(prefix);
        localStorage.setItem(prefix + key, JSON.stringify({ savedAt: Date.now(), witness } satisfies Stored));
        if (unsaved.load(key)) unsaved.save(key, witness);
      } catch {
        unsaved.save(key, witness);
      }
    },
    deleteUnder: (keyPrefix) => {
      try {
        for (const item of itemsUnder(prefix + keyPrefix)) localStorage.removeItem(item);
      } catch {
        // A browser that refuses `localStorage` has kept nothing there.
      }
    },
  };
}
