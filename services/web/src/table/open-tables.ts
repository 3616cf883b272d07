import { everyItem } from '@cardroom/client';
import { client } from '../state/client.js';
import { Store } from '../state/store.js';
import { titleAlert } from '../state/title.js';
import { OpenTable } from './open-table.js';

/** Past this many, opening a table closes one that is over, or else the oldest that the player only watches. */
const OPEN_MAX = 8;

export const openTables = new Store<readonly OpenTable[]>([]);
/** Those of the open tables that are not over. One that is over keeps only its tab, which leads to its tally. */
export const liveTables = new Store<readonly OpenTable[]>([]);
const unfollow = new Map<OpenTable, (() => void)[]>();

export function openTable(id: string, invite?: string): OpenTable {
  const table = client.table(id, invite);
  const known = openTables.get().find((open) => open.table === table);
  if (known) {
    if (table.state.get().error) table.watch();
    return known;
  }

  const watched = openTables.get().filter((open) => !open.table.state.get().seat);
  const spare = watched.find(({ isOver }) => isOver) ?? watched[0];
  if (spare && openTables.get().length >= OPEN_MAX) closeTable(spare);
  const open = new OpenTable(table, client.session.get()?.player.id ?? '');
  unfollow.set(open, [table.state.subscribe(review), open.scene.subscribe(review)]);
  openTables.set([...openTables.get(), open]);
  review();
  return open;
}

export function closeTable(open: OpenTable): void {
  for (const stop of unfollow.get(open) ?? []) stop();
  unfollow.delete(open);
  open.close();
  openTables.set(openTables.get().filter((other) => other !== open));
  review();
}

/** After a reload, or on another device, every table where the player has a seat opens again. */
export async function reopenSeats(playerId: string, signal: AbortSignal): Promise<void> {
  for await (const { id, players } of everyItem((cursor) => client.api.lobby({ mine: true, cursor }))) {
    if (!signal.aborted && players.some((player) => player.id === playerId)) openTable(id);
  }
}

function awaitsPlayer({ awaited }: OpenTable): boolean {
  return awaited !== null;
}

/** The next table that waits for the player, or else the next that is not over. */
export function tableAfter(current: OpenTable): OpenTable {
  const all = openTables.get();
  const index = all.indexOf(current);
  const others = [...all.slice(index + 1), ...all.slice(0, index)].filter(({ isOver }) => !isOver);
  return others.find(awaitsPlayer) ?? others[0] ?? current;
}

function review(): void {
  const live = openTables.get().filter(({ isOver }) => !isOver);
  const before = liveTables.get();
  if (live.length !== before.length || live.some((open, index) => open !== before[index]))
    liveTables.set(live);
  titleAlert.set(openTables.get().find(awaitsPlayer)?.awaited ?? null);
}
