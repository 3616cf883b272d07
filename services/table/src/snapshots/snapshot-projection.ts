import { randomUUID } from 'node:crypto';
import type { LobbyTable } from '@cardroom/contracts/api';
import type { TableEvent } from '@cardroom/contracts/table';
import { lobbyChanges, tableKeys, TableSnapshot } from '@cardroom/contracts/table-service';
import { type Committed, Log, type Projection, type Span } from '@cardroom/event-log';
import { advanceFeed, lobbyEntryOf } from '@cardroom/poker';
import { Bus, Hosting, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';
import { type FeedAt, TableSnapshots } from './table-snapshots.js';

const SNAPSHOT_SECONDS = 24 * 60 * 60;
const FEEDS_MAX = 20_000;
const READS_MAX = 3;
/** A gateway reads the log's tail after a snapshot, so a busy table's need not follow every commit. */
const SAVE_ALL_MS = 2000;

// KEYS: position, lobby, lobby revision, then a snapshot per table.
// ARGV: from, to, a new revision, then each table's id, snapshot and lobby entry ('' when closed, or a tournament's).
// Gives the tables whose lobby entries changed, or nil if the position was not `from`.
const STORE = `
  if redis.call('GET', KEYS[1]) ~= ARGV[1] then return nil end
  local changed = {}
  for k = 4, #KEYS do
    local id, snapshot, entry = ARGV[3 * k - 8], ARGV[3 * k - 7], ARGV[3 * k - 6]
    redis.call('SET', KEYS[k], snapshot, 'EX', ${SNAPSHOT_SECONDS})
    if (redis.call('HGET', KEYS[2], id) or '') ~= entry then
      if entry == '' then redis.call('HDEL', KEYS[2], id) else redis.call('HSET', KEYS[2], id, entry) end
      changed[#changed + 1] = id
    end
  end
  if #changed > 0 or not tonumber(ARGV[1]) then redis.call('SET', KEYS[3], ARGV[3]) end
  redis.call('SET', KEYS[1], ARGV[2])
  return changed`;

const listingOf = ({ feed }: FeedAt): string => JSON.stringify(lobbyEntryOf(feed.view));

/** Keeps each table's snapshot and the lobby in Redis. */
@Injectable()
export class SnapshotProjection implements Projection<TableEvent>, OnModuleInit {
  readonly name = 'table-snapshots';
  readonly lingerMs = 250;
  private readonly feeds = new LRUCache<string, FeedAt>({ max: FEEDS_MAX });
  /** The lobby entries that Redis is known to have. A change to one is stored at once. */
  private readonly listings = new LRUCache<string, string>({ max: FEEDS_MAX });
  private readonly unsaved = new Map<string, FeedAt>();
  private savedAllAtMs = 0;

  constructor(
    private readonly redis: Redis,
    private readonly log: Log<TableEvent>,
    private readonly snapshots: TableSnapshots,
    private readonly hosting: Hosting,
    private readonly bus: Bus,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onModuleInit(): Promise<void> {
    return this.hosting.project(this.log, this);
  }

  /** After a wipe it starts from each table's present state, which is far less to read than all history. */
  async position(): Promise<number> {
    for (const known of [this.feeds, this.listings, this.unsaved]) known.clear();
    const stored = await this.stored();
    const head = await this.log.stream.head();
    if (stored !== undefined && stored <= head) return stored;
    const mark = `building:${randomUUID()}`;
    await this.redis.multi().set(tableKeys.position, mark).del(tableKeys.lobby).exec();
    for (const tableId of await this.log.aggregateIds()) {
      const latest = await this.readUnlessBroken(tableId);
      if (latest) await this.store(new Map([[tableId, latest]]), mark, mark);
    }
    await this.store(new Map(), mark, head);
    return head;
  }

  async stored(): Promise<number | undefined> {
    const position = await this.redis.get(tableKeys.position);
    return position !== null && /^\d+$/.test(position) ? Number(position) : undefined;
  }

  async reset(): Promise<void> {
    await this.redis.del(tableKeys.position);
  }

  async apply(commits: readonly Committed<TableEvent>[], { from, to }: Span): Promise<'applied' | 'moved'> {
    const touched = new Set<string>();
    for (const commit of commits) {
      const latest = await this.advanced(commit);
      this.feeds.set(commit.aggregateId, latest);
      this.unsaved.set(commit.aggregateId, latest);
      touched.add(commit.aggregateId);
    }
    const savesAll = Date.now() - this.savedAllAtMs >= SAVE_ALL_MS;
    const due = [...this.unsaved].filter(
      ([id, latest]) => savesAll || (touched.has(id) && this.listings.get(id) !== listingOf(latest)),
    );
    const changed = await this.store(new Map(due), from, to);
    if (!changed) return 'moved';
    if (savesAll) this.savedAllAtMs = Date.now();
    for (const [id, latest] of due) {
      this.unsaved.delete(id);
      this.listings.set(id, listingOf(latest));
    }
    const listed = changed.filter((entry) => !entry.isPrivate);
    if (listed.length > 0) this.bus.publish(lobbyChanges.subject, lobbyChanges.codec, listed);
    return 'applied';
  }

  /** Only a table that keeps failing while the log is well is left out. An outage throws, and the build starts again. */
  private async readUnlessBroken(tableId: string): Promise<FeedAt | undefined> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.snapshots.read(tableId);
      } catch (err) {
        await this.log.stream.head();
        if (tries < READS_MAX) continue;
        this.logger.error({ err, tableId }, 'A table could not be read, and is left out of the lobby');
        return undefined;
      }
    }
  }

  private async advanced({
    aggregateId,
    version,
    sequence,
    atMs,
    events,
  }: Committed<TableEvent>): Promise<FeedAt> {
    const known = this.feeds.get(aggregateId);
    if (known && known.version >= version) return known;
    if (known?.version === version - 1) {
      const feed = events.reduce(
        (before, placed) => advanceFeed(before, placed.event, placed, atMs).feed,
        known.feed,
      );
      return { version, sequence, feed };
    }
    const latest = await this.snapshots.read(aggregateId, version);
    if (!latest) throw new Error(`Table ${aggregateId} has a commit but no state.`);
    return latest;
  }

  private async store(
    tables: ReadonlyMap<string, FeedAt>,
    from: number | string,
    to: number | string,
  ): Promise<LobbyTable[] | undefined> {
    const keys = [tableKeys.position, tableKeys.lobby, tableKeys.lobbyRevision];
    const values: (string | number | Buffer)[] = [from, to, randomUUID()];
    const entries: LobbyTable[] = [];
    for (const [tableId, latest] of tables) {
      const entry = lobbyEntryOf(latest.feed.view);
      const snapshot = TableSnapshot.encode(this.snapshots.seal(tableId, latest)).finish();
      entries.push(entry);
      keys.push(tableKeys.snapshot(tableId));
      const isListed = entry.status !== 'closed' && latest.feed.view.settings.tournamentId === undefined;
      values.push(tableId, Buffer.from(snapshot), isListed ? JSON.stringify(entry) : '');
    }
    const changed = (await this.redis.eval(STORE, keys.length, ...keys, ...values)) as string[] | null;
    return changed ? entries.filter(({ id }) => changed.includes(id)) : undefined;
  }
}
