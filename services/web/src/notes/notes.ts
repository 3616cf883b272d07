import type { NoteColor, Player, PlayerNote } from '@cardroom/client';
import { queryOptions } from '@tanstack/react-query';
import { client } from '../state/client.js';
import { allItems, queryClient, refresh } from '../state/queries.js';

export const COLOR_NAMES: Readonly<Record<NoteColor, string>> = {
  red: 'Red',
  orange: 'Orange',
  yellow: 'Yellow',
  green: 'Green',
  blue: 'Blue',
  purple: 'Purple',
};

/**
 * All of the player's notes, which every seat at every table shares. Notes written on another device show up once
 * this list is a minute old and is used again.
 */
export const NOTES = queryOptions({
  queryKey: ['notes'],
  queryFn: () => allItems((cursor) => client.api.notes({ cursor, limit: 100 })),
  staleTime: 60_000,
  gcTime: Infinity,
  refetchOnWindowFocus: true,
});

export async function writeNote(player: Player, note: string, color: NoteColor | null): Promise<void> {
  keep(player, await client.api.writeNote({ playerId: player.id, note, color }));
}

export async function deleteNote(player: Player): Promise<void> {
  await client.api.deleteNote({ playerId: player.id });
  keep(player);
}

/** Shows a change at once. The list is also read again, since a read that is under way may be older than the change. */
function keep({ id }: Player, ...written: PlayerNote[]): void {
  queryClient.setQueryData(
    NOTES.queryKey,
    (notes) => notes && [...notes.filter(({ player }) => player.id !== id), ...written],
  );
  refresh(NOTES.queryKey);
}
