import { type Generated, type Kysely, type Migration, sql } from 'kysely';
import type { AnnouncedDecision } from '../staff-decision.js';

export interface AdminTables {
  admin_log: {
    number: Generated<number>;
    at: Generated<Date>;
    admin_id: string;
    admin_name: string;
    address: string;
    action: string;
    is_look: boolean;
    input: Record<string, unknown>;
    command_id: string;
    outcome: string | null;
  };
  disabled_games: { game: string; decree: AnnouncedDecision };
  /** The tables that were paused because their game was disabled, and that resume when it is enabled. */
  paused_tables: { id: string };
}

export const adminMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      alter table accounts add ban json, add standing_changed_at timestamptz;
      create index on accounts (standing_changed_at) where standing_changed_at is not null;

      create table admin_log (
        number bigint generated always as identity primary key,
        at timestamptz not null default now(),
        admin_id text not null,
        admin_name text not null,
        address text not null,
        action text not null,
        is_look boolean not null,
        input json not null,
        command_id text not null,
        outcome text
      );
      create index on admin_log (number) where not is_look;
      create index on admin_log (command_id) where not is_look;

      create table disabled_games (game text primary key, decree json not null);
      create table paused_tables (id text primary key);
    `.execute(db);
  },
};
