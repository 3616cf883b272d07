import type { TournamentEvent } from '@cardroom/contracts/seating';
import { type Committed, Log, type Projection, type Shard, type Span } from '@cardroom/event-log';
import { Bookmark, LogRuntime } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { storeSeasonEvents } from '../seasons/season-events.js';
import { TournamentReader, type Reading } from '../tournaments/tournament-reader.js';
import { EntryUpdates } from './entry-updates.js';
import { storeFinishes } from './finishes.js';
import { storeLinks } from './linked-entries.js';
import { auditRows, entryRows, tournamentRow } from './rows.js';
import type { DirectoryTables } from './schema.js';

/** Postgres takes 65,535 parameters in a statement. */
const ROWS_AT_ONCE = 5000;

type Commit = Committed<TournamentEvent>;

interface Changed {
  readonly reading: Reading;
  readonly firstOrdinal: number;
  readonly commits: readonly Commit[];
}

/** Keeps in Postgres what no one tournament's state can answer: the list, each player's entries, audit trails, and each season's events. */
@Injectable()
export class DirectoryProjection implements Projection<TournamentEvent>, OnModuleInit {
  readonly name = 'tournaments';
  readonly lingerMs = 50;
  readonly bookmark: Bookmark<DirectoryTables>;

  constructor(
    db: Kysely<DirectoryTables>,
    private readonly log: Log<TournamentEvent>,
    private readonly runtime: LogRuntime,
    private readonly reader: TournamentReader,
    private readonly updates: EntryUpdates,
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
      for (const table of [
        'tournaments',
        'entries',
        'entrant_links',
        'audit',
        'season_events',
        'finishes',
      ] as const)
        await db.deleteFrom(table).execute();
    });
  }

  async apply(commits: readonly Commit[], span: Span): Promise<'applied' | 'moved'> {
    const changed = await this.changedBy(commits);
    const result = await this.bookmark.advance(span, (db) => store(db, changed, commits, this.log));
    if (result === 'applied') for (const each of changed) this.updates.tell(each.reading, each.commits);
    return result;
  }

  /**
   * Reads each tournament that the commits change. A state newer than these commits does no harm, since the later
   * commits store it again.
   */
  private async changedBy(commits: readonly Commit[]): Promise<Changed[]> {
    const changed: Changed[] = [];
    for (const id of new Set(commits.map(({ aggregateId }) => aggregateId))) {
      const own = commits.filter(({ aggregateId }) => aggregateId === id);
      const reading = await this.reader.readLogged(id, own.at(-1)?.version);
      changed.push({ reading, firstOrdinal: own[0] ? this.log.ordinalOf(own[0]) : 0, commits: own });
    }
    return changed;
  }
}

async function store(
  db: Kysely<DirectoryTables>,
  changed: readonly Changed[],
  commits: readonly Commit[],
  log: Log<TournamentEvent>,
): Promise<void> {
  if (changed.length === 0) return;
  await db
    .insertInto('tournaments')
    .values(changed.map(({ reading, firstOrdinal }) => tournamentRow(reading, firstOrdinal)))
    .onConflict((on) =>
      on.column('id').doUpdateSet({ status: sql`excluded.status`, summary: sql`excluded.summary` }),
    )
    .execute();
  const entries = entryRows(commits, log);
  if (entries.length > 0) {
    await db
      .insertInto('entries')
      .values(entries)
      .onConflict((on) =>
        on.columns(['player_id', 'tournament_id']).doUpdateSet({ ordinal: sql`excluded.ordinal` }),
      )
      .execute();
  }
  await storeLinks(db, commits, log);
  await storeFinishes(db, commits, log);
  await storeSeasonEvents(
    db,
    changed.map(({ reading }) => reading),
  );
  const audit = auditRows(commits);
  for (let at = 0; at < audit.length; at += ROWS_AT_ONCE)
    await db
      .insertInto('audit')
      .values(audit.slice(at, at + ROWS_AT_ONCE))
      .execute();
}
