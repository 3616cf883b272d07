import type { Call, Outcome } from '@cardroom/contracts';
import type { TableEvent } from '@cardroom/contracts/table';
import { type Committed, Log, type Projection, type Shard, type Span } from '@cardroom/event-log';
import { Bookmark, Bus, LogRuntime } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { HandStore } from './hand-store.js';
import { HistoryRows } from './history-rows.js';
import { handAfter, type RunningHand } from './running-hand.js';
import type { HistoryTables } from './schema.js';

const RUNNING_MAX = 20_000;

/** Keeps settled hands, each table's record and tally, and each player's results in Postgres. */
@Injectable()
export class HistoryProjection implements Projection<TableEvent>, OnModuleInit {
  readonly name = 'hand-histories';
  readonly lingerMs = 100;
  private readonly running = new LRUCache<string, RunningHand>({ max: RUNNING_MAX });
  readonly bookmark: Bookmark<HistoryTables>;

  constructor(
    private readonly db: Kysely<HistoryTables>,
    private readonly log: Log<TableEvent>,
    private readonly hands: HandStore,
    private readonly runtime: LogRuntime,
    private readonly bus: Bus,
  ) {
    this.bookmark = new Bookmark(db, this.name, log.shards);
  }

  onModuleInit(): Promise<void> {
    return this.runtime.project(this.log, this);
  }

  /** Serves a call that reads the hand histories, only while they are whole. */
  serve<Input, Output>(call: Call<Input, Output>, handle: (input: Input) => Promise<Outcome<Output>>): void {
    this.bus.serve(call, (input) => this.bookmark.read(() => handle(input)));
  }

  position(shard: Shard): Promise<number> {
    return this.bookmark.position(shard);
  }

  reset(): Promise<void> {
    return this.bookmark.reset(async (db) => {
      await sql`truncate hands, hand_players, tallies, poker_tables, player_quarters`.execute(db);
    });
  }

  async apply(commits: readonly Committed<TableEvent>[], span: Span): Promise<'applied' | 'moved'> {
    const rows = new HistoryRows(span.shard.index);
    for (const commit of commits) await this.note(commit, rows);
    return this.bookmark.advance(span, (db) => rows.store(db));
  }

  private async note(commit: Committed<TableEvent>, rows: HistoryRows): Promise<void> {
    const tableId = commit.aggregateId;
    const has = (name: string): boolean => commit.events.some(({ event }) => event.event?.$case === name);
    const ends = has('handSettled') || has('cardsShown');
    const hand =
      handAfter(this.running.get(tableId), commit, this.log) ??
      (ends ? await this.reread(commit) : undefined);
    if (!commit.isOpen) this.running.delete(tableId);
    else if (hand) this.running.set(tableId, hand);

    for (const { event } of commit.events) {
      rows.noteChips(tableId, event);
      rows.tables.note(tableId, event, commit.atMs);
    }
    if (!hand) return;
    if (ends) rows.noteHand(tableId, hand, this.hands.seal(tableId, hand));
    else if (has('handStarted')) rows.noteHand(tableId, hand, null);
    if (has('handSettled')) rows.noteResults(tableId, hand);
  }

  /**
   * Reads a hand again from the log, when it is not in memory, as when it began before this process took the
   * projection over.
   */
  private async reread(last: Committed<TableEvent>): Promise<RunningHand | undefined> {
    const begun = await this.db
      .selectFrom('hands')
      .select('sequence')
      .where('table_id', '=', last.aggregateId)
      .orderBy('hand_number', 'desc')
      .limit(1)
      .executeTakeFirst();
    let hand: RunningHand | undefined;
    for await (const commit of this.log.read(last.aggregateId, (begun?.sequence ?? 1) - 1)) {
      hand = handAfter(hand, commit, this.log);
      if (commit.version >= last.version) break;
    }
    return hand;
  }
}
