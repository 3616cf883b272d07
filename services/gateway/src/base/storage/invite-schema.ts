import { type Kysely, type Migration, sql } from 'kysely';

export interface InviteTables {
  /** A private table or tournament has a row only once its link has been replaced. */
  invite_renewals: {
    kind: 'table' | 'tournament';
    id: string;
    renewals: number;
    /** A digest of the command id that last replaced it, by which a repeat of that request is known. */
    renewed_under: string;
  };
}

export const invitesMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table invite_renewals (
        kind text not null,
        id text not null,
        renewals integer not null,
        renewed_under text not null,
        primary key (kind, id)
      )`.execute(db);
  },
};
