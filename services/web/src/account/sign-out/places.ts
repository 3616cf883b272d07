import { everyItem } from '@cardroom/client';
import { client } from '../../state/client.js';
import { openTables } from '../../table/open-tables.js';

/** Somewhere that others would go on waiting for the player. */
export interface Participation {
  readonly id: string;
  /** Completes "You are". */
  readonly words: string;
  /** Absent for a tournament that has begun, which a player cannot leave. */
  readonly wayOut?: { readonly words: string; readonly take: () => Promise<unknown> };
}

/** A player's cash seats, tournament entries and places on waiting lists. */
export async function placesOf(playerId: string): Promise<Participation[]> {
  const [entries, waits, seats] = await Promise.all([
    client.api.myTournaments({ active: true, limit: 100 }),
    client.api.myWaits({ limit: 100 }),
    seatsOf(playerId),
  ]);
  // A live tournament does not need the player to be signed in.
  const playing = entries.items.filter(
    ({ mode, status }) => mode === 'online' && status !== 'finished' && status !== 'withdrawn',
  );
  for (const { tableId } of entries.items) seats.delete(tableId ?? '');
  return [
    ...[...seats].map(([id, name]) => ({
      id,
      words: `seated at ${name}`,
      wayOut: { words: 'Leave the table', take: () => client.table(id).leave() },
    })),
    ...playing.map(({ tournamentId: id, tournamentName: name, tournamentStatus }) =>
      tournamentStatus === 'registering'
        ? {
            id,
            words: `entered in ${name}`,
            wayOut: { words: 'Withdraw', take: () => client.api.unregisterFromTournament({ id }) },
          }
        : { id, words: `playing in ${name}, which you cannot leave: your chips there would be blinded away` },
    ),
    ...waits.items
      .filter(({ status }) => status === 'waiting')
      .map(({ id, tableId, tableName }) => ({
        id,
        words: `waiting for a seat at ${tableName}`,
        wayOut: { words: 'Stop waiting', take: () => client.api.leaveWaitingList({ id: tableId }) },
      })),
  ];
}

/** Tables' names by id. The lobby may be a moment behind, so a table that is open here has the last word. */
async function seatsOf(playerId: string): Promise<Map<string, string>> {
  const seats = new Map<string, string>();
  for await (const { id, name, players } of everyItem((cursor) => client.api.lobby({ mine: true, cursor })))
    if (players.some((player) => player.id === playerId)) seats.set(id, name);
  for (const { table } of openTables.get()) {
    const { view, seat } = table.state.get();
    if (view && seat && !view.settings.tournamentId) seats.set(table.id, view.settings.name);
    else if (view) seats.delete(table.id);
  }
  return seats;
}
