import type { CasinoEvent } from '@cardroom/contracts/casino';
import { type Committed, Log, type Projection, type Shard, type Span } from '@cardroom/event-log';
import { Bookmark, LogRuntime } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { storeRounds } from './round-rows.js';
import type { HistoryTables } from './schema.js';

/** Keeps each player's part in each round, in Postgres. */
@Injectable()
export class RoundProjection implements Projection<CasinoEvent>, OnModuleInit {
  readonly name = 'casino-rounds';
  readonly lingerMs = 100;
  readonly bookmark: Bookmark<HistoryTables>;

  constructor(
    db: Kysely<HistoryTables>,
    private readonly log: Log<CasinoEvent>,
    private readonly runtime: LogRuntime,
  ) {
    this.bookmark = new Bookmark(db, this.name, log.shards);
  }

  onModuleInit(): Promise<void> {
    return this.runtime.project(this.log, this);
  }

  position(shard: Shard): Promise<number> {
    return this.bookmark.position(shard);
  }

  reset(): Promise<void> {
    return this.bookmark.reset(async (db) => {
      await sql`truncate rounds, round_notes, round_tables`.execute(db);
    });
  }

  apply(commits: readonly Committed<CasinoEvent>[], span: Span): Promise<'applied' | 'moved'> {
    return this.bookmark.advance(span, (db) => storeRounds(db, this.log, commits));
  }
}
