import { z } from 'zod';
import { TournamentEntry, TournamentView, Wait } from './tournament-view.js';
import { Id } from './values.js';

export const TournamentState = z.object({
  type: z.literal('tournament_state'),
  tournamentId: Id,
  tournament: TournamentView,
});
export type TournamentState = z.infer<typeof TournamentState>;

export const EntryUpdate = z.object({ type: z.literal('entry_update'), entry: TournamentEntry });
export type EntryUpdate = z.infer<typeof EntryUpdate>;

export const WaitUpdate = z.object({ type: z.literal('wait_update'), wait: Wait });
export type WaitUpdate = z.infer<typeof WaitUpdate>;
