import { z } from 'zod';
import { Done, type Route } from './route.js';
import { Id, lines, pageOf, PageQuery, Player, Timestamp } from './values.js';

export const NoteColor = z.enum(['red', 'orange', 'yellow', 'green', 'blue', 'purple']);
export type NoteColor = z.infer<typeof NoteColor>;

export const PlayerNote = z
  .object({
    player: Player.describe('Under their present name'),
    note: z.string(),
    color: NoteColor.nullable(),
    updatedAt: Timestamp,
  })
  .meta({ id: 'PlayerNote' });
export type PlayerNote = z.infer<typeof PlayerNote>;

const OfPlayer = z.object({ playerId: Id });

/** Only their author reads notes. No route gives them to staff, and none of these goes in the admin log. */
export const noteRoutes = {
  notes: {
    method: 'GET',
    path: '/me/notes',
    summary: "The caller's private notes on other players",
    access: 'player',
    query: PageQuery,
    answer: pageOf(PlayerNote),
  },
  writeNote: {
    method: 'PUT',
    path: '/me/notes/:playerId',
    summary: "Write or replace the caller's private note on a player",
    access: 'player',
    params: OfPlayer,
    body: z.object({
      note: lines(1000).describe('It may be empty if there is a colour'),
      color: NoteColor.nullable().optional(),
    }),
    answer: PlayerNote,
  },
  deleteNote: {
    method: 'DELETE',
    path: '/me/notes/:playerId',
    summary: "Delete the caller's note on a player",
    access: 'player',
    params: OfPlayer,
    answer: Done,
  },
} as const satisfies Record<string, Route>;
