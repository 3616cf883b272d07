import type { CasinoEvent } from '@cardroom/contracts/casino';
import { type Committed, Log, type Projection, type Shard, type Span } from '@cardroom/event-log';
import { Bookmark, LogRuntime } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import { storeReveals } from './reveal-rows.js';
import type { ListingRow, ListingTables } from './schema.js';

/** Keeps the list of open tables and unfinished games, and each round's reveal, in Postgres. */
@Injectable()
export class ListingProjection implements Projection<CasinoEvent>, OnModuleInit {
  readonly name = 'casino-listings';
  readonly lingerMs = 50;
  readonly bookmark: Bookmark<ListingTables>;

  constructor(
    db: Kysely<ListingTables>,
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
      await db.deleteFrom('listings').execute();
      await db.deleteFrom('reveals').execute();
    });
  }

  apply(commits: readonly Committed<CasinoEvent>[], span: Span): Promise<'applied' | 'moved'> {
    const changes = changesIn(commits, this.log);
    const opened = [...changes.values()].filter((row) => row !== null);
    return this.bookmark.advance(span, async (db) => {
      if (changes.size > 0)
        await db
          .deleteFrom('listings')
          .where('id', 'in', [...changes.keys()])
          .execute();
      if (opened.length > 0) await db.insertInto('listings').values(opened).execute();
      await storeReveals(db, commits);
    });
  }
}

/** The row that each id ends with; null for one that has closed. */
function changesIn(
  commits: readonly Committed<CasinoEvent>[],
  log: Log<CasinoEvent>,
): Map<string, ListingRow | null> {
  const changes = new Map<string, ListingRow | null>();
  for (const commit of commits) {
    const { aggregateId: id, events } = commit;
    for (const { event } of events.map((placed) => placed.event)) {
      if (event?.$case === 'closed') changes.set(id, null);
      if (event?.$case === 'opened')
        changes.set(id, {
          id,
          game: event.value.game,
          owner_id: event.value.ownerId,
          ordinal: log.ordinalOf(commit),
        });
    }
  }
  return changes;
}
