import type { TournamentSummary } from '@cardroom/contracts/api';
import { SHARD_POSITIONS } from '@cardroom/service-kit';
import { type ColumnType, type Kysely, type Migration, sql } from 'kysely';
import type { SeasonTables } from '../seasons/schema.js';

export interface TournamentRow {
  id: string;
  /** The ordinal of the commit that created the tournament. */
  ordinal: number;
  mode: string;
  status: string;
  /** null unless it is private. */
  host_id: string | null;
  summary: ColumnType<TournamentSummary, string, string>;
}

export interface EntryRow {
  player_id: string;
  tournament_id: string;
  /** In a live tournament, the entrant who is linked to this player. */
  entrant_id?: string | null;
  /** The ordinal of the commit of the player's latest entry. */
  ordinal: number;
}

/**
 * A live entrant's link to an account. It outlasts the entrant's withdrawal, since the audit trail goes on naming
 * them.
 */
export interface LinkRow {
  tournament_id: string;
  entrant_id: string;
  account_id: string;
}

export interface AuditRow {
  tournament_id: string;
  version: number;
  index: number;
  at_ms: number;
  event: Uint8Array;
  /** The event gives the settings that hold from then on. */
  has_settings: boolean;
}

/** The commit in which a tournament last finished. */
export interface FinishRow {
  tournament_id: string;
  shard: number;
  sequence: number;
  version: number;
  at_ms: number;
}

export interface DirectoryTables extends Pick<SeasonTables, 'season_events'> {
  tournaments: TournamentRow;
  entries: EntryRow;
  entrant_links: LinkRow;
  audit: AuditRow;
  finishes: FinishRow;
}

export const finishesMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table finishes (
        tournament_id text primary key,
        shard integer not null,
        sequence bigint not null,
        version bigint not null,
        at_ms bigint not null
      );
      create index on finishes (shard, sequence);
    `.execute(db);
  },
};

export const linksMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      alter table entries add entrant_id text;
      create index on entries (tournament_id, entrant_id) where entrant_id is not null;

      create table entrant_links (
        tournament_id text not null,
        entrant_id text not null,
        account_id text not null,
        primary key (tournament_id, entrant_id)
      );
      create index on entrant_links (account_id, entrant_id);
    `.execute(db);
  },
};

/** Everything here is made from the log, and can be made again. */
export const directoryMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table positions (projection text primary key, sequence bigint not null);
      insert into positions values ('tournaments', 0);

      create table tournaments (
        id text primary key,
        sequence bigint not null,
        mode text not null,
        status text not null,
        summary json not null
      );
      create index on tournaments (sequence);
      create index on tournaments (status, sequence);

      create table entries (
        player_id text not null,
        tournament_id text not null,
        sequence bigint not null,
        primary key (player_id, tournament_id)
      );

      create table audit (
        tournament_id text not null,
        version bigint not null,
        index integer not null,
        at_ms bigint not null,
        event bytea not null,
        primary key (tournament_id, version, index)
      );
    `.execute(db);
  },
};

/** The table is empty when this runs, as the move to shards has the projection start again. */
export const auditSettingsMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      alter table audit add has_settings boolean not null default false;
      create index on audit (tournament_id, version, index) where has_settings;
    `.execute(db);
  },
};

export const shardsMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      ${sql.raw(SHARD_POSITIONS)};
      truncate tournaments, entries, audit;
      alter table tournaments rename sequence to ordinal;
      alter table entries rename sequence to ordinal;
      create index on entries (player_id, ordinal);
    `.execute(db);
  },
};

export const hostsMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      alter table tournaments add host_id text;
      create index on tournaments (host_id, ordinal) where host_id is not null;
    `.execute(db);
  },
};
