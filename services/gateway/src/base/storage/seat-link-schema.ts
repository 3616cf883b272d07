import { type Kysely, type Migration, sql } from 'kysely';

/** A link that was made to show only the clock goes on showing only that. */
export const seatLinkMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`alter table clock_links add shows_seats boolean not null default false`.execute(db);
  },
};
