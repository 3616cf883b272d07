import type { RoundStakes } from '@cardroom/contracts/api';
import { type RawBuilder, sql } from 'kysely';
import { epochMs, type WalletDatabase } from '../database/schema.js';
import { heldAccount, playerAccount } from '../ledger/accounts.js';
import type { StatementPlace } from './cursor.js';

export interface RoundName {
  readonly gameId: string;
  /** null where the whole game is one round. */
  readonly round: number | null;
}

export interface PlayedRound extends RoundName {
  readonly game: string;
}

/** All of a player's stakes in one round, at the place of the last transfer that any of them had. */
export interface RoundRow extends StatementPlace {
  readonly played: PlayedRound;
  readonly at: number;
  readonly stakes: RoundStakes;
  /** Available and held chips together. */
  readonly balance: number;
}

const gameIdOfHold = sql`split_part(h.id, ':', 2)`;

/** The round of the hold that a query calls `h`. */
export const playedRound = sql<PlayedRound>`
  json_build_object('gameId', ${gameIdOfHold}, 'round', nullif(h.round, 0), 'game', h.game)`;

export function balanceAt(account: string, position: RawBuilder<unknown>): RawBuilder<number> {
  return sql`coalesce((select balance from wallet.entry_at(${account}, ${position})), 0)`;
}

/**
 * SQL for after `from`: a player's holds in one round, as `o`. The index is on a hash, so the player is checked as
 * well, in a form that the planner cannot use an index for.
 */
export function holdsOfRound(
  playerId: string,
  gameId: RawBuilder<unknown>,
  round: RawBuilder<unknown>,
): RawBuilder<unknown> {
  return sql`wallet.holds o
    where wallet.round_key(o.player_id, split_part(o.id, ':', 2), o.round)
        = wallet.round_key(${playerId}, ${gameId} collate "default", ${round})
      and o.player_id is not distinct from ${playerId}`;
}

/** A player's casino rounds before a place in their statement, newest first. */
export async function roundsOf(
  db: WalletDatabase,
  playerId: string,
  before: StatementPlace,
  limit: number,
): Promise<RoundRow[]> {
  const sameRound = holdsOfRound(playerId, gameIdOfHold, sql`h.round`);
  const placeOf = (hold: string): RawBuilder<unknown> =>
    sql.raw(`(coalesce(${hold}.resolved_by, ${hold}.placed_by), ${hold}.placed_by)`);
  const { rows } = await sql<RoundRow>`
    select h.position, h.placed_by as tiebreak, ${playedRound} as played,
      (select ${epochMs('posted_at')} from wallet.transfers t where t.position = h.position) as at,
      (select json_build_object(
          'staked', coalesce(sum(amount) filter (where outcome = 'settled'), 0),
          'returned', coalesce(sum(returned), 0),
          'givenBack', coalesce(sum(amount) filter (where outcome = 'voided'), 0),
          'inPlay', coalesce(sum(amount) filter (where outcome is null), 0))
        from ${sameRound}) as stakes,
      ${balanceAt(playerAccount(playerId), sql`h.position`)} + ${balanceAt(heldAccount(playerId), sql`h.position`)} as balance
    from (
      select h.*, coalesce(h.resolved_by, h.placed_by) as position from wallet.holds h
      where h.player_id = ${playerId} and ${placeOf('h')} < (${before.position}, ${before.tiebreak})
        -- "offset 0" keeps this a look-up for each hold, where the planner might join all the holds there are.
        and not exists (select from ${sameRound} and ${placeOf('o')} > ${placeOf('h')} offset 0)
      order by coalesce(h.resolved_by, h.placed_by) desc, h.placed_by desc limit ${limit}
    ) h
    order by h.position desc, h.placed_by desc
  `.execute(db);
  return rows;
}
