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
    description: 'Only their author can read them. No route gives them to staff.',
    errors: [],
    access: 'player',
    query: PageQuery,
    answer: pageOf(PlayerNote),
  },
  writeNote: {
    method: 'PUT',
    path: '/me/notes/:playerId',
    summary: "Write or replace the caller's private note on a player",
    description: 'A note needs text, a colour or both. One player may keep notes on 1,000 others.',
    errors: ['PLAYER_NOT_FOUND', 'TOO_MANY_NOTES', 'NO_ACCOUNT'],
    access: 'player',
    params: OfPlayer,
    body: z.object({
      note: lines(1000).describe('It may be empty if there is a colour'),
      color: NoteColor.nullable().optional().describe('A colour to mark the player with. Defaults to none'),
    }),
    answer: PlayerNote,
  },
  deleteNote: {
    method: 'DELETE',
    path: '/me/notes/:playerId',
    summary: "Delete the caller's note on a player",
    description: 'Does nothing if there is none.',
    errors: [],
    access: 'player',
    params: OfPlayer,
    answer: Done,
  },
} as const satisfies Record<string, Route>;
