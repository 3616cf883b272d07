import { type Kysely, type Migration, sql } from 'kysely';

export interface RemovalTables {
  /** One row. The players whose bans and breaks began before this time are out of play. */
  removal_progress: { done_before: Date };
}

export const removalMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table removal_progress (
        is_only_row boolean primary key default true check (is_only_row),
        done_before timestamptz not null
      );
      insert into removal_progress (done_before) values ('epoch');
    `.execute(db);
  },
};
