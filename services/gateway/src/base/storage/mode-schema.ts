import { type Kysely, type Migration, sql } from 'kysely';

export const modeMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table room_mode (
        is_only_row boolean primary key default true check (is_only_row),
        mode text not null check (mode in ('demo', 'production'))
      )`.execute(db);
  },
};
