import type { NoteColor } from '@cardroom/contracts/api';
import { type Kysely, type Migration, sql } from 'kysely';

export interface NoteTables {
  player_notes: {
    author_id: string;
    about_id: string;
    note: string;
    color: NoteColor | null;
    updated_at: Date;
  };
}

export const notesMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table player_notes (
        author_id text not null references accounts,
        about_id text not null references accounts,
        note text not null,
        color text,
        updated_at timestamptz not null,
        primary key (author_id, about_id)
      );
      create index on player_notes (about_id);
    `.execute(db);
  },
};
