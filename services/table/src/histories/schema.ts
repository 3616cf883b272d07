import { type Schema, SHARD_POSITIONS } from '@cardroom/service-kit';
import { type Kysely, sql } from 'kysely';

export interface HandRow {
  table_id: string;
  hand_number: number;
  /** `sequence` and `ordinal` are those of the commit that began the hand. */
  sequence: number;
  ordinal: number;
  /** The shard of the log that has its table. Null for a hand that was stored before this column was added. */
  shard: number | null;
  /** These are null until the hand is settled. */
  ended_at: Date | null;
  ended_sequence: number | null;
  sealed_events: Buffer | null;
  sealed_secret: Buffer | null;
  /** A cash hand's `Conduct`, as packed JSON. */
  conduct: Buffer | null;
}

export interface HandPlayerRow {
  player_id: string;
  ordinal: number;
  table_id: string;
  hand_number: number;
  net: number;
  /** A tournament's chips are not the wallet's. */
  is_cash: boolean;
}

export interface TallyRow {
  table_id: string;
  player_id: string;
  name: string;
  is_bot: boolean;
  bought_in: number;
  cashed_out: number;
  net: number;
  hands: number;
}

export interface TableRow {
  id: string;
  name: string;
  /** Its names, past and present, as they are searched: one a line. */
  name_key: string;
  /** What stands for the table in the numbers of its hands in PokerStars text. */
  digits: number;
  game_type: string;
  is_private: boolean;
  host_id: string;
  tournament_id: string | null;
  opened_ms: number;
  closed_ms: number | null;
  rake: number;
}

/** One player's hands of one kind that ended in one quarter hour. Every zone's days are made of whole quarter hours. */
export interface QuarterRow {
  player_id: string;
  /** Counted from the epoch. */
  quarter: number;
  game_type: string;
  is_cash: boolean;
  hands: number;
  net: number;
  preflop_hands: number;
  entered: number;
  raised: number;
  showdowns: number;
  showdowns_won: number;
}

export interface HistoryTables {
  hands: HandRow;
  hand_players: HandPlayerRow;
  tallies: TallyRow;
  poker_tables: TableRow;
  player_quarters: QuarterRow;
}

/** Everything here is made from the log, and can be made again. */
export const tablesSchema: Schema = {
  name: 'tables',
  migrations: {
    '001-histories': {
      up: async (db: Kysely<unknown>) => {
        await sql`
          create table positions (projection text primary key, sequence bigint not null);
          insert into positions values ('hand-histories', 0);

          create table hands (
            table_id text not null,
            hand_number bigint not null,
            sequence bigint not null,
            ended_at timestamptz,
            sealed_events bytea,
            sealed_secret bytea,
            conduct json,
            primary key (table_id, hand_number)
          );
          create index on hands (ended_at, sequence) where conduct is not null;

          create table hand_players (
            player_id text not null,
            sequence bigint not null,
            table_id text not null,
            hand_number bigint not null,
            net bigint not null,
            is_cash boolean not null,
            primary key (player_id, sequence)
          );
          create index on hand_players (player_id, table_id, sequence);

          create table tallies (
            table_id text not null,
            player_id text not null,
            name text not null,
            is_bot boolean not null,
            bought_in bigint not null,
            cashed_out bigint not null,
            net bigint not null,
            hands bigint not null,
            primary key (table_id, player_id)
          );
        `.execute(db);
      },
    },
    '002-shards': {
      up: async (db: Kysely<unknown>) => {
        await sql`
          ${sql.raw(SHARD_POSITIONS)};
          truncate hands, hand_players, tallies;
          drop index hands_ended_at_sequence_idx;
          alter table hands add ordinal bigint not null, alter conduct type bytea using null;
          create index on hands (ended_at, ordinal) where conduct is not null;

          -- A hand has a row here for each player, so the columns are in the order that needs no padding,
          -- and the second index holds a hash of the two ids, which is a fifth of their size.
          drop table hand_players;
          create table hand_players (
            ordinal bigint not null,
            hand_number bigint not null,
            net bigint not null,
            is_cash boolean not null,
            player_id text not null,
            table_id text not null
          );
          create index hands_by_player on hand_players (player_id, ordinal);
          create unique index hands_by_player_and_table
            on hand_players (hashtextextended(table_id, hashtextextended(player_id, 0)), ordinal);

          create index on tallies (player_id);

          create table poker_tables (
            id text primary key,
            name text not null,
            name_key text not null,
            digits integer not null,
            game_type text not null,
            is_private boolean not null,
            host_id text not null,
            tournament_id text,
            opened_ms bigint not null,
            closed_ms bigint,
            rake bigint not null
          );
          create index on poker_tables (digits);
          create index on poker_tables (host_id);
          create index on poker_tables (opened_ms, id);
          create index on poker_tables (closed_ms, id) where closed_ms is not null;
          create index on poker_tables (tournament_id) where tournament_id is not null;

          create table player_quarters (
            net bigint not null,
            quarter integer not null,
            hands integer not null,
            preflop_hands integer not null,
            entered integer not null,
            raised integer not null,
            showdowns integer not null,
            showdowns_won integer not null,
            is_cash boolean not null,
            player_id text not null,
            game_type text not null,
            primary key (player_id, quarter, game_type, is_cash)
          );
        `.execute(db);
      },
    },
    '003-feed': {
      // Hands that have ended already stay without these, since no webhook can be older than they are.
      up: async (db: Kysely<unknown>) => {
        await sql`
          alter table hands add ended_sequence bigint, add shard smallint;
          create index on hands (shard, ended_sequence) where ended_sequence is not null;
        `.execute(db);
      },
    },
  },
};
