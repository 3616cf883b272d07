import { type Kysely, type Migration, sql } from 'kysely';

export interface UptimeTables {
  uptime: { from_ms: number; until_ms: number };
}

/** It is no projection, so a rebuild leaves it alone. A backup holds it as it was at that moment. */
export const uptimeMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`create table uptime (from_ms bigint primary key, until_ms bigint not null)`.execute(db);
  },
};
