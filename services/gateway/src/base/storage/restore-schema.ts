import { type Generated, type Kysely, type Migration, sql } from 'kysely';

export interface RestoreTables {
  /** Written by `cardroom restore`, unless it is a move. Every token that was signed earlier counts as expired. */
  last_restore: { is_only_row: Generated<boolean>; restored_at: Date };
}

export const restoreMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table last_restore (
        is_only_row boolean primary key default true check (is_only_row),
        restored_at timestamptz not null
      );

      alter table api_keys add is_paused boolean not null default false;
    `.execute(db);
  },
};
