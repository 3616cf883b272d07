import { type Kysely, type Migration, sql } from 'kysely';

export interface UptimeTables {
  uptime: { from_ms: number; until_ms: number };
}

/** The room's uptime is not made from the log, so a rebuild leaves it alone and a backup has it as it was then. */
export const uptimeMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`create table uptime (from_ms bigint primary key, until_ms bigint not null)`.execute(db);
  },
};
