import { z } from 'zod';
import type { CasinoRound } from './api/casino-rounds.js';
import { Id, type Page, PageQuery } from './api/values.js';
import { call, checked, json } from './call.js';

/** `round` is the spin's number at a shared table, and null for a game that one player opens. */
const RoundName = z.object({ gameId: Id, round: z.int().min(0).nullable() });
export type RoundName = z.infer<typeof RoundName>;

export interface RoundTitle extends RoundName {
  /** Such as "Roulette, spin 412 at Main wheel". */
  readonly title: string;
  /** Such as "17 black"; null while the round is open. */
  readonly outcome: string | null;
}

const ROUND_TITLES_MAX = 500;

export const casinoCalls = {
  /** Words for a player's rounds, open ones too. Those that the history does not have are left out. */
  roundTitles: call(
    'casino.round-titles',
    checked(z.object({ playerId: Id, rounds: z.array(RoundName).max(ROUND_TITLES_MAX).readonly() })),
    json<{ rounds: RoundTitle[] }>(),
  ),
  /** A page of a player's rounds, for their export. */
  rounds: call(
    'casino.rounds',
    checked(z.object({ playerId: Id, cursor: PageQuery.shape.cursor })),
    json<Page<CasinoRound>>(),
  ),
};
