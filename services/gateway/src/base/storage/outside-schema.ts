import type { Role } from '@cardroom/contracts/api';
import { type Generated, type Kysely, type Migration, sql } from 'kysely';

export interface OutsideTables {
  outside_identities: {
    /** `site`, `key`, or an OpenID Connect issuer's URL. */
    provider: string;
    /** What the provider calls the person. */
    subject: string;
    account_id: string;
    linked_at: Generated<Date>;
  };
  /** Also lists the tokens from the command line that the room has seen, under their session's id. */
  api_keys: {
    id: string;
    number: Generated<number>;
    name: string;
    roles: Role[];
    /** These three are null for a token. */
    hash: string | null;
    prefix: string | null;
    maker_id: string | null;
    /** Only for a maker who has no account. */
    maker_name: string | null;
    /** With the room's secret it gives the key again, so it is kept only while the request may be repeated. */
    seed: string | null;
    /** For a key whose only role is `player`. */
    account_id: string | null;
    created_at: Generated<Date>;
    used_at: Date | null;
    /** Only a token expires. */
    expires_at: Date | null;
    revoked_at: Date | null;
    /** A token is never paused. */
    is_paused: Generated<boolean>;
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

      create table api_keys (
        id text primary key,
        number bigint generated always as identity unique,
        name text not null,
        roles text[] not null,
        hash text unique,
        prefix text,
        maker_id text,
        maker_name text,
        seed text,
        account_id text references accounts,
        created_at timestamptz not null default now(),
        used_at timestamptz,
        expires_at timestamptz,
        revoked_at timestamptz
      );
      create index on api_keys (id) where hash is not null and revoked_at is null;

      alter table sessions add asked_by text;
    `.execute(db);
  },
};
