import { type ColumnType, type Generated, type Kysely, type Migration, sql } from 'kysely';

export interface RoomTables {
  /** One row for each setting, so that changes to different settings cannot overwrite each other. */
  room_settings: { name: string; value: ColumnType<unknown, string, string> };
  room_logo: { is_only_row: Generated<boolean>; digest: string; media_type: string; image: Buffer };
  invitations: {
    id: string;
    number: Generated<number>;
    code_hash: string;
    uses: number;
    used: Generated<number>;
    note: string | null;
    created_at: Generated<Date>;
    expires_at: Date;
    withdrawn_at: Date | null;
  };
  invited_accounts: { account_id: string; invitation_id: string; number: Generated<number> };
  /** A link's code is derived from its salt and the room's secret, so the database alone gives nobody one. */
  clock_links: { tournament_id: string; salt: string; shows_seats: Generated<boolean> };
}

export const roomMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table room_settings (name text primary key, value jsonb not null);

      create table room_logo (
        is_only_row boolean primary key default true check (is_only_row),
        digest text not null,
        media_type text not null,
        image bytea not null
      );

      create table invitations (
        id text primary key,
        number bigint generated always as identity unique,
        code_hash text not null unique,
        uses integer not null,
        used integer not null default 0 check (used <= uses),
        note text,
        created_at timestamptz not null default now(),
        expires_at timestamptz not null,
        withdrawn_at timestamptz
      );

      create table invited_accounts (
        account_id text primary key references accounts on delete cascade,
        invitation_id text not null references invitations,
        number bigint generated always as identity
      );
      create index on invited_accounts (invitation_id, number);

      create table clock_links (tournament_id text primary key, salt text not null);
    `.execute(db);

    // A room that exists keeps its open door, even if nobody has signed up yet. Pending migrations run in one
    // transaction, so the room is new exactly when this transaction also wrote the first migration's row.
    await sql`
      insert into room_settings (name, value)
      select * from (values ('signUp', '"open"'::jsonb), ('guests', 'true')) as kept
      where exists (
        select from kysely_migration where name = '001-accounts' and not xmin = pg_current_xact_id()::xid
      )
    `.execute(db);
  },
};
