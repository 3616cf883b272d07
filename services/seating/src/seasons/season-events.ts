import { playedAtMs, scorecardOf, type Tournament } from '@cardroom/tournament';
import type { Insertable, Kysely } from 'kysely';
import type { DirectoryTables } from '../directory/schema.js';
import type { Reading } from '../tournaments/tournament-reader.js';
import type { SeasonEventRow } from './schema.js';

function resultsIn({ status, players, playersLeft }: Tournament): number {
  if (status === 'cancelled') return 0;
  return status === 'finished' ? players : players - playersLeft;
}

function rowsOf({ tournament, version }: Reading): Insertable<SeasonEventRow>[] {
  const { id, settings, status } = tournament;
  if (!settings.seasonId) return [];
  return [
    {
      tournament_id: id,
      season_id: settings.seasonId,
      version,
      played_ms: playedAtMs(tournament),
      results: resultsIn(tournament),
      scorecard: status === 'finished' ? JSON.stringify(scorecardOf(tournament)) : null,
    },
  ];
}

/** The directory's projection calls this for the tournaments that have changed, which may have left their seasons. */
export async function storeSeasonEvents(
  db: Kysely<DirectoryTables>,
  readings: readonly Reading[],
): Promise<void> {
  const ids = readings.map(({ tournament }) => tournament.id);
  await db.deleteFrom('season_events').where('tournament_id', 'in', ids).execute();
  const rows = readings.flatMap(rowsOf);
  if (rows.length > 0) await db.insertInto('season_events').values(rows).execute();
}
