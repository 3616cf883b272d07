import { type Generated, type Kysely, type Migration, sql } from 'kysely';

export interface SsoTables {
  sso_provider: {
    is_only_row: Generated<boolean>;
    is_on: boolean;
    issuer: string;
    client_id: string;
    /** These three are the client secret, sealed. */
    key_id: string;
    nonce: Uint8Array;
    ciphertext: Uint8Array;
    /** How the provider wants the secret: in the Authorization header, or in the body. */
    auth_method: 'basic' | 'post';
    label: string;
    public_url: string;
    admits_all: boolean;
  };
  sso_tickets: {
    /** A stamp of the ticket and the provider. The ticket itself is only in the browser. */
    id: string;
    expires_at: Date;
    /** Null until the provider's answer has been verified. */
    subject: string | null;
    /** What the provider calls the user. It is emptied when the ticket is used. */
    name: Generated<string>;
    /** A digest of the request that used it, which may be repeated. */
    used_under: string | null;
  };
}

export const ssoMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table sso_provider (
        is_only_row boolean primary key default true check (is_only_row),
        is_on boolean not null,
        issuer text not null,
        client_id text not null,
        key_id text not null,
        nonce bytea not null,
        ciphertext bytea not null,
        auth_method text not null,
        label text not null,
        public_url text not null,
        admits_all boolean not null
      );

      create table sso_tickets (
        id text primary key,
        expires_at timestamptz not null,
        subject text,
        name text not null default '',
        used_under text
      );
      create index on sso_tickets (expires_at);
    `.execute(db);
  },
};
