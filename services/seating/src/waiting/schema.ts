import type { Wait } from '@cardroom/contracts/api';
import { type Generated, type Kysely, type Migration, sql } from 'kysely';

export interface WaitRow {
  id: string;
  table_id: string;
  table_name: string;
  player_id: string;
  name: string;
  is_bot: boolean;
  buy_in: number;
  /** The most rake, set by a host, that the player has agreed to. */
  rake_percent: number;
  rake_cap: number;
  /** The list's revision when the wait began, which gives its order. */
  ticket: number;
  status: Generated<Wait['status']>;
  /** How often the table has been asked to seat the player. Each time has a command id of its own. */
  offers: Generated<number>;
  /** The latest offer has no definite answer yet. */
  is_offered: Generated<boolean>;
  reason: Wait['reason'];
  began_at: Generated<Date>;
  ended_at: Date | null;
}

export interface ListRow {
  table_id: string;
  revision: number;
  /** The revision that the table is known to have heard of. */
  told: Generated<number>;
}

export interface WaitingTables {
  waits: WaitRow;
  waiting_lists: ListRow;
}

export const waitingMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table waiting_lists (
        table_id text primary key,
        revision bigint not null,
        told bigint not null default 0
      );
      create index on waiting_lists (table_id) where told < revision;

      create table waits (
        id text primary key,
        table_id text not null,
        table_name text not null,
        player_id text not null,
        name text not null,
        is_bot boolean not null,
        buy_in bigint not null,
        ticket bigint not null,
        status text not null default 'waiting',
        offers integer not null default 0,
        is_offered boolean not null default false,
        reason jsonb,
        began_at timestamptz not null default now(),
        ended_at timestamptz,
        check ((status = 'waiting') = (ended_at is null))
      );
      create unique index on waits (table_id, player_id) where status = 'waiting';
      create index on waits (player_id);
      create index on waits (ended_at);
    `.execute(db);
  },
};

export const agreedRakeMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    // A wait from before this was recorded has agreed to none.
    await sql`
      alter table waits
        add column rake_percent double precision not null default 0,
        add column rake_cap bigint not null default 0
    `.execute(db);
  },
};
