import { type Schema, SHARD_POSITIONS } from '@cardroom/service-kit';
import { type Kysely, sql } from 'kysely';
import { createRounds } from '../history/schema.js';

export interface ListingRow {
  id: string;
  game: string;
  owner_id: string;
  /** The ordinal of the commit that opened the table or game. */
  ordinal: number;
}

export interface ListingTables {
  /** The tables and games that are open. */
  listings: ListingRow;
  /** Each round that has ended, in its game's own encoding. */
  reveals: { table_id: string; round: number; reveal: Buffer };
}

/** Everything here is made from the log, and can be made again. */
export const casinoSchema: Schema = {
  name: 'casino',
  migrations: {
    '001-listings': {
      up: async (db: Kysely<unknown>) => {
        await sql`
          create table positions (projection text primary key, sequence bigint not null);
          insert into positions values ('casino-listings', 0);

          create table listings (
            id text primary key,
            game text not null,
            owner_id text not null,
            sequence bigint not null
          );
          create index on listings (game, sequence);
          create index on listings (owner_id, game, sequence);

          create table reveals (
            table_id text not null,
            round bigint not null,
            reveal bytea not null,
            primary key (table_id, round)
          );
        `.execute(db);
      },
    },
    '002-shards': {
      up: async (db: Kysely<unknown>) => {
        await sql`
          ${sql.raw(SHARD_POSITIONS)};
          truncate listings, reveals;
          alter table listings rename sequence to ordinal;
        `.execute(db);
      },
    },
    '003-rounds': { up: createRounds },
  },
};
