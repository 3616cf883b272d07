import type { Recurrence } from '@cardroom/contracts/api';
import { type ColumnType, type Generated, type Kysely, type Migration, sql } from 'kysely';

export interface ScheduleRow {
  id: string;
  created_ms: number;
  template_id: string;
  name: string | null;
  rule: ColumnType<Recurrence, string, string>;
  opens_seconds_before: number;
  season_id: string | null;
  is_paused: Generated<boolean>;
  /** Rises with each change by a director, so that the scheduler never acts on an outdated read. */
  revision: Generated<number>;
  /** The scheduler has dealt with every start up to this time. */
  looked_ms: number;
  /** When the scheduler next has work here. */
  due_ms: number | null;
}

export interface DateRow {
  schedule_id: string;
  date: string;
  starts_ms: number;
  /** One that is `opening` may or may not have its event yet, and can no longer be skipped. */
  status: 'skipped' | 'held' | 'opening' | 'opened' | 'missed';
  reason: string | null;
  /** The id that its event has, or would have. */
  tournament_id: string;
}

export interface ScheduleTables {
  schedules: ScheduleRow;
  /** A date that is only planned has no row. */
  schedule_dates: DateRow;
}

/** This is the only record of a schedule. What keeps its events from opening twice is their ids in the log. */
export const schedulesMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table schedules (
        id text primary key,
        created_ms bigint not null,
        template_id text not null references templates,
        name text,
        rule json not null,
        opens_seconds_before integer not null,
        season_id text references seasons,
        is_paused boolean not null default false,
        revision bigint not null default 0,
        looked_ms bigint not null,
        due_ms bigint
      );
      create index on schedules (due_ms);

      create table schedule_dates (
        schedule_id text not null references schedules on delete cascade,
        date text not null,
        starts_ms bigint not null,
        status text not null,
        reason text,
        tournament_id text not null,
        primary key (schedule_id, date)
      );
    `.execute(db);
  },
};
