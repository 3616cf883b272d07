import { type Kysely, type Migration, sql } from 'kysely';

export interface EntrantTables {
  /**
   * The live entrants that were linked to an account, with a digest of the name that each played under. A row takes
   * effect only once its account is erased.
   */
  erased_entrants: { entrant_id: string; account_id: string; digest: string; length: number };
}

export const entrantsMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table erased_entrants (
        account_id text not null references accounts,
        entrant_id text not null,
        digest text not null,
        length integer not null,
        primary key (account_id, entrant_id)
      );
    `.execute(db);
  },
};
