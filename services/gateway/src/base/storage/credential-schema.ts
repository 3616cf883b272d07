import { type Kysely, type Migration, sql } from 'kysely';

/** `reset` sets an account's password, whether it is forgotten or the first. */
export type CodePurpose = 'reset' | 'recovery' | 'first-admin';

export interface CredentialTables {
  codes: {
    hash: string;
    purpose: CodePurpose;
    account_id: string | null;
    /** Random. With the room's secret and the request's command id, it gives a repeated request the same code. */
    seed: string;
    /** A digest of that command id. */
    issued_under: string;
    issued_at: Date;
    expires_at: Date | null;
    /** When it was used, replaced or withdrawn. */
    ended_at: Date | null;
    /** A digest of the Idempotency-Key that it was used under. */
    used_under: string | null;
  };
}

export const credentialsMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      alter table accounts add is_guest boolean not null default false, add password_set_under text;
      update accounts set is_guest = true where password_hash is null and not is_bot;

      alter table sessions add began_at timestamptz, add used_at timestamptz, add address text, add device text;

      create table codes (
        hash text primary key,
        purpose text not null,
        account_id text references accounts on delete cascade,
        seed text not null,
        issued_under text not null,
        issued_at timestamptz not null,
        expires_at timestamptz,
        ended_at timestamptz,
        used_under text
      );
      create index on codes (account_id, purpose);
      create index on codes (least(expires_at, ended_at));
    `.execute(db);
  },
};
