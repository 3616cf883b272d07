import { type Generated, type Kysely, type Migration, sql } from 'kysely';

export interface SecondFactorTables {
  second_factors: {
    account_id: string;
    /** These three are the authenticator's secret, sealed. */
    key_id: string;
    nonce: Uint8Array;
    ciphertext: Uint8Array;
    /** Null until a first code has shown that the authenticator works. Only then is a code asked for. */
    confirmed_at: Date | null;
    /** The 30-second step of the last code that was taken. No code of that step or an earlier one is taken again. */
    used_step: Generated<number>;
    /** A digest of the request that used it, which may be repeated. */
    used_under: string | null;
  };
}

export const secondFactorMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table second_factors (
        account_id text primary key references accounts on delete cascade,
        key_id text not null,
        nonce bytea not null,
        ciphertext bytea not null,
        confirmed_at timestamptz,
        used_step integer not null default 0,
        used_under text
      );
      create index on accounts (id) where 'admin' = any (roles) and ban is null;
    `.execute(db);
  },
};
