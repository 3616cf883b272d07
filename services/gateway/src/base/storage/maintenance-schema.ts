import { type Generated, type Kysely, type Migration, sql } from 'kysely';

export interface MaintenanceTables {
  /** Has its one row while the room is in maintenance. A restore writes it too. */
  maintenance: { is_only_row: Generated<boolean>; reason: string; since: Generated<Date> };
}

export const maintenanceMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table maintenance (
        is_only_row boolean primary key default true check (is_only_row),
        reason text not null,
        since timestamptz not null default now()
      );
    `.execute(db);
  },
};
