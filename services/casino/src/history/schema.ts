import type { RoundRecord, TableTerms } from '@cardroom/casino';
import { type JSONColumnType, type Kysely, type Selectable, sql } from 'kysely';

/** Stands for the one round of a game that a player opens, since a key cannot hold a null. */
export const WHOLE_GAME = -1;

export interface HistoryTables {
  /** The terms of the tables and games that are open. */
  round_tables: { id: string; terms: JSONColumnType<TableTerms> };
  /** What each round's game has noted of it. */
  round_notes: { game_id: string; round: number; notes: JSONColumnType<object> };
  /** Each player's part in each round. */
  rounds: {
    player_id: string;
    game_id: string;
    round: number;
    game: string;
    /** `ordinal` and `at_ms` are those of the commit that began the row. */
    ordinal: number;
    at_ms: number;
    title: string;
    table_name: string | null;
    record: JSONColumnType<RoundRecord>;
    /** False for a shared round in which no stake of the player's was accepted. */
    is_listed: boolean;
  };
}

export type RoundRow = Selectable<HistoryTables['rounds']>;

/** Each filter on a player's rounds has its own index, so a page is read without a scan. */
export async function createRounds(db: Kysely<unknown>): Promise<void> {
  await sql`
    insert into positions (projection, sequence, shard) select 'casino-rounds', 0, generate_series(0, 31);

    create table round_tables (id text primary key, terms jsonb not null);

    create table round_notes (
      game_id text not null,
      round bigint not null,
      notes jsonb not null,
      primary key (game_id, round)
    );

    create table rounds (
      player_id text not null,
      game_id text not null,
      round bigint not null,
      game text not null,
      ordinal bigint not null,
      at_ms bigint not null,
      title text not null,
      table_name text,
      record jsonb not null,
      is_listed boolean not null,
      primary key (game_id, round, player_id)
    );
    create index on rounds (player_id, ordinal) where is_listed;
    create index on rounds (player_id, game, ordinal) where is_listed;
    create index on rounds (player_id, game_id, ordinal) where is_listed;
  `.execute(db);
}
