import { type Generated, type Kysely, type Migration, sql } from 'kysely';

export interface OutsideTables {
  outside_identities: {
    /** `site`, or an OpenID Connect issuer's URL. */
    provider: string;
    /** What the provider calls the person. */
    subject: string;
    account_id: string;
    linked_at: Generated<Date>;
  };
}

export const outsideMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table outside_identities (
        provider text not null,
        subject text not null,
        account_id text not null references accounts on delete cascade,
        linked_at timestamptz not null default now(),
        primary key (provider, subject),
        unique (account_id, provider)
      );
    `.execute(db);
  },
};
