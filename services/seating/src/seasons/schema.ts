import type { PointsRule } from '@cardroom/contracts/api';
import type { Scorecard } from '@cardroom/tournament';
import { type ColumnType, type Kysely, type Migration, sql } from 'kysely';

export interface SeasonRow {
  id: string;
  created_ms: number;
  name: string;
  first_date: string | null;
  last_date: string | null;
  points: ColumnType<PointsRule, string, string>;
}

export interface SeasonEventRow {
  tournament_id: string;
  season_id: string;
  version: number;
  played_ms: number;
  /** How many of its players are out, or have won. */
  results: number;
  /** Null until the event has finished, because a large event's scorecard would be rewritten after every bust. */
  scorecard: ColumnType<Scorecard | null, string | null, string | null>;
}

export interface SeasonTables {
  seasons: SeasonRow;
  season_events: SeasonEventRow;
}

/**
 * The table `seasons` is the only record of a season. `season_events` is made from the log, with the rest of the
 * directory.
 */
export const seasonsMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table seasons (
        id text primary key,
        created_ms bigint not null,
        name text not null,
        first_date text,
        last_date text,
        points json not null
      );

      create table season_events (
        tournament_id text primary key,
        season_id text not null,
        version bigint not null,
        played_ms bigint not null,
        results integer not null,
        scorecard json
      );
      create index on season_events (season_id, played_ms);
    `.execute(db);
  },
};
