import type { LobbyTable } from '@cardroom/contracts/api';

/** Games first, then tables where one player waits, then empty ones; within each, by stakes. */
export function sortKeyOf({ players, bigBlind, id }: LobbyTable): string {
  return `${Math.max(2 - players.length, 0)}-${String(bigBlind).padStart(16, '0')}-${id}`;
}

/** Tables in the lobby's order. A change moves one table, and leaves the rest as they are. */
export class LobbyIndex {
  private readonly listed: { readonly sortKey: string; readonly table: LobbyTable }[];
  private readonly sortKeys: Map<string, string>;

  constructor(tables: readonly LobbyTable[] = []) {
    this.listed = tables.map((table) => ({ sortKey: sortKeyOf(table), table }));
    this.listed.sort((a, b) => (a.sortKey < b.sortKey ? -1 : 1));
    this.sortKeys = new Map(this.listed.map(({ sortKey, table }) => [table.id, sortKey]));
  }

  /** Adds or replaces a table or, given none, takes it out. */
  put(id: string, table: LobbyTable | undefined): void {
    const before = this.sortKeys.get(id);
    if (before !== undefined) this.listed.splice(this.placeAfter(before) - 1, 1);
    if (!table) return void this.sortKeys.delete(id);
    const sortKey = sortKeyOf(table);
    this.sortKeys.set(id, sortKey);
    this.listed.splice(this.placeAfter(sortKey), 0, { sortKey, table });
  }

  /** Up to `limit` of the tables that match and come after the cursor. */
  find(matches: (table: LobbyTable) => boolean, cursor = '', limit = Infinity): LobbyTable[] {
    const found: LobbyTable[] = [];
    for (let at = this.placeAfter(cursor); at < this.listed.length && found.length < limit; at++) {
      const table = this.listed[at]?.table;
      if (table && matches(table)) found.push(table);
    }
    return found;
  }

  private placeAfter(sortKey: string): number {
    let [low, high] = [0, this.listed.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.listed[middle]?.sortKey ?? '') <= sortKey) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
