import { gameNamed, roundView } from '@cardroom/casino';
import { ok, type Outcome } from '@cardroom/contracts';
import type { CasinoRound, Page, RoundsQuery } from '@cardroom/contracts/api';
import type { RoundName } from '@cardroom/contracts/casino';
import { BAD_CURSOR, isNumberCursor, paged } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { RULES } from '../hosting/casino-kind.js';
import { RoundProjection } from './round-projection.js';
import { type HistoryTables, type RoundRow, WHOLE_GAME } from './schema.js';

/** A page must fit in one answer on the bus, and one round may have hundreds of bets. */
const PAGE_BETS_MAX = 3000;

type NotedRow = RoundRow & { notes: object | null };

const NOTES = sql<object | null>`(
  select notes from round_notes where game_id = rounds.game_id and round = rounds.round)`;

function viewOf(row: NotedRow): CasinoRound {
  return roundView(gameNamed(RULES, row.game), {
    gameId: row.game_id,
    round: row.round === WHOLE_GAME ? null : row.round,
    title: row.title,
    tableName: row.table_name,
    at: row.at_ms,
    record: row.record,
    notes: row.notes ?? {},
  });
}

/** How many of the rows a page has room for. */
function roomFor(rows: readonly RoundRow[], limit: number): number {
  let bets = 0;
  const over = rows.findIndex(
    ({ record }) => (bets += record.live.length + record.resolved.length) > PAGE_BETS_MAX,
  );
  return over < 0 ? limit : Math.min(limit, Math.max(over, 1));
}

/** Answers what a player has played, with all that was logged before the question. */
@Injectable()
export class Rounds {
  constructor(
    private readonly db: Kysely<HistoryTables>,
    private readonly projection: RoundProjection,
  ) {}

  async page(
    playerId: string,
    { game, gameId, cursor, limit }: RoundsQuery,
  ): Promise<Outcome<Page<CasinoRound>>> {
    if (cursor !== undefined && !isNumberCursor(cursor)) return BAD_CURSOR;
    let query = this.db
      .selectFrom('rounds')
      .selectAll()
      .select(NOTES.as('notes'))
      .where('player_id', '=', playerId)
      .where(sql<boolean>`is_listed`);
    if (gameId !== undefined) query = query.where('game_id', '=', gameId);
    else if (game !== undefined) query = query.where('game', '=', game);
    if (cursor !== undefined) query = query.where('ordinal', '<', Number(cursor));
    query = query.orderBy('ordinal', 'desc').limit(limit + 1);
    return this.projection.bookmark.read(async () => {
      // With both filters the game is checked here. A table's rounds are all of one game, so the query would read
      // them all to find none.
      const rows = (await query.execute()).filter((row) => row.game === (game ?? row.game));
      return ok(paged(rows, roomFor(rows, limit), viewOf, ({ ordinal }) => String(ordinal)));
    });
  }

  /** Those of these rounds that the player has a part in, even if no bet of theirs was accepted. */
  named(playerId: string, names: readonly RoundName[]): Promise<Outcome<CasinoRound[]>> {
    const gameIds = names.map(({ gameId }) => gameId);
    const numbers = names.map(({ round }) => round ?? WHOLE_GAME);
    return this.projection.bookmark.read(async () => {
      const { rows } = await sql<NotedRow>`
        select found.* from (select distinct * from unnest(${gameIds}::text[], ${numbers}::bigint[])) as k (id, number),
        lateral (
          select *, ${NOTES} as notes from rounds
          where (game_id, round, player_id) = (k.id, k.number, ${playerId}) limit 1
        ) as found`.execute(this.db);
      return ok(rows.map(viewOf));
    });
  }
}
