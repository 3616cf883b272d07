import { type Generated, type Kysely, type Migration, sql } from 'kysely';

export interface SignOutTables {
  ended_sessions: {
    id: string;
    ended_at: Generated<Date>;
    /** By then every token of the session has expired. */
    kept_until: Date;
  };
}

export const signOutMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      alter table accounts add token_epoch integer not null default 0;
      create index on accounts (id) where ban is not null;

      create table ended_sessions (
        id text primary key,
        ended_at timestamptz not null default now(),
        kept_until timestamptz not null
      );
      create index on ended_sessions (ended_at);
      create index on ended_sessions (kept_until);
    `.execute(db);
  },
};
