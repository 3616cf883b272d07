import { randomUUID } from 'node:crypto';
import { bytesOf } from '@cardroom/contracts';
import { TABLE_LOG, type TableEvent } from '@cardroom/contracts/table';
import type { TableFacts } from '@cardroom/contracts/table-service';
import { LOBBY_TOPIC, PictureAnswer } from '@cardroom/contracts/topics';
import {
  ArchiveError,
  type Committed,
  inGroups,
  Log,
  type Projection,
  type Shard,
  type Span,
} from '@cardroom/event-log';
import {
  Bus,
  LogRuntime,
  InjectLogger,
  type Logger,
  pacing,
  pictureKeyOf,
  tableKeys,
} from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';

const PICTURE_SECONDS = 24 * 60 * 60;
const TABLES_MAX = 20_000;
const READS_MAX = 3;
const AT_ONCE = 32;
const PICTURES_A_PASS = 2;
/** A busy table is stored this often. A gateway needs the picture only while no table service answers. */
const SAVE_GAP_MS = 1000;
/** A picture costs more than an action does. Past this rate tables take turns, and their pictures grow older. */
const SAVES_A_SECOND = 50;
/** After these a table is stored at once, since its lobby entry has changed. */
const SHOWN_IN_LOBBY: readonly unknown[] = [
  'tableOpened',
  'statusChanged',
  'settingsChanged',
  'closingScheduled',
  'playerSeated',
  'playerLeft',
];

/** A gateway that is further behind than this reads the whole lobby. */
const CHANGES_KEPT = 5000;

// KEYS: positions, lobby, its changes, the tables that will close, then a picture per table.
// ARGV: the shard, from, to, then each table's id, picture, lobby entry ('' when closed, or a tournament's) and time to close.
// Gives the tables whose lobby entries changed, or nil if the position was not `from`.
const STORE = `
if redis.call('HGET', KEYS[1], ARGV[1]) ~= ARGV[2] then return nil end
local changed = {}
for k = 5, #KEYS do
  local id, picture, entry, closesAt = unpack(ARGV, 4 * k - 16, 4 * k - 13)
  redis.call('SET', KEYS[k], picture, 'EX', ${PICTURE_SECONDS})
  if (redis.call('HGET', KEYS[2], id) or '') ~= entry then
    if entry == '' then redis.call('HDEL', KEYS[2], id) else redis.call('HSET', KEYS[2], id, entry) end
    if closesAt == '' then redis.call('ZREM', KEYS[4], id) else redis.call('ZADD', KEYS[4], closesAt, id) end
    redis.call('XADD', KEYS[3], 'MAXLEN', '~', ${CHANGES_KEPT}, '*', id, entry)
    changed[#changed + 1] = id
  end
end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
return changed`;
const LOBBY_KEYS = [tableKeys.lobby, tableKeys.lobbyChanges, tableKeys.closing];

interface Pictured {
  readonly facts: TableFacts;
  readonly picture: PictureAnswer;
}

/** How far Redis has followed one shard. */
interface Progress {
  saved: number;
  savedAtMs: number;
  /**
   * The tables whose pictures are out of date, oldest first, each with the sequence of its first commit that Redis
   * lacks. `saved` stays below those.
   */
  readonly unsaved: Map<string, { version: number; readonly sequence: number }>;
}

/** Keeps each table's picture and the lobby in Redis. It folds no event: the table's owner makes the picture. */
@Injectable()
export class PictureProjection implements Projection<TableEvent>, OnModuleInit {
  readonly name = 'table-snapshots';
  readonly lingerMs = 250;
  private readonly progress = new Map<Shard, Progress>();
  private readonly justSaved = new LRUCache<string, true>({ max: TABLES_MAX, ttl: SAVE_GAP_MS });
  private readonly paced = pacing(PICTURES_A_PASS);

  constructor(
    private readonly redis: Redis,
    private readonly log: Log<TableEvent>,
    private readonly runtime: LogRuntime,
    private readonly bus: Bus,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onModuleInit(): Promise<void> {
    return this.runtime.project(this.log, this);
  }

  async position(shard: Shard): Promise<number> {
    const stored = await this.stored(shard);
    const head = await shard.head();
    const isUsable = stored !== undefined && stored <= head && stored >= (await shard.trimmedUpTo());
    if (!isUsable) await this.refill(shard, head);
    const saved = isUsable ? stored : head;
    this.progress.set(shard, { saved, savedAtMs: 0, unsaved: new Map() });
    return saved;
  }

  async stored({ name }: Shard): Promise<number | undefined> {
    const position = await this.redis.hget(tableKeys.positions, name);
    return position !== null && /^\d+$/.test(position) ? Number(position) : undefined;
  }

  async reset(): Promise<void> {
    await this.redis.del(tableKeys.positions);
  }

  async apply(commits: readonly Committed<TableEvent>[], { shard, to }: Span): Promise<'applied' | 'moved'> {
    const progress = this.progress.get(shard);
    if (!progress) return 'moved';
    const [{ unsaved }, { justSaved }] = [progress, this];
    const due = new Set<string>();
    for (const { aggregateId: id, version, sequence, events } of commits) {
      unsaved.set(id, { version, sequence: unsaved.get(id)?.sequence ?? sequence });
      if (events.some(({ event }) => SHOWN_IN_LOBBY.includes(event.event?.$case))) due.add(id);
    }
    const nowMs = Date.now();
    const rate = SAVES_A_SECOND / this.log.shards.length;
    const dueMax = due.size + (rate * Math.min(nowMs - progress.savedAtMs, SAVE_GAP_MS)) / 1000;
    progress.savedAtMs = nowMs;
    for (const id of unsaved.keys()) if (due.size < dueMax && !justSaved.has(id)) due.add(id);
    const tables = await this.picturesOf([...due], unsaved);
    const left = [...unsaved].find(([id]) => !due.has(id));
    const position = left ? left[1].sequence - 1 : to;
    const changed = await this.store(shard, tables, progress.saved, position);
    if (!changed) return 'moved';
    progress.saved = position;
    for (const id of due) if (unsaved.delete(id)) justSaved.set(id, true);
    const listed = tables
      .map(({ facts }) => facts.listing)
      .filter(({ id, isPrivate }) => changed.has(id) && !isPrivate);
    if (listed.length > 0) this.bus.tell(LOBBY_TOPIC, { type: 'lobby_update', tables: listed });
    return 'applied';
  }

  /** Fills Redis again for one shard, as after a wipe, from each open table's present state. It reads no history. */
  private async refill(shard: Shard, head: number): Promise<void> {
    const { redis, log } = this;
    const mark = `building:${randomUUID()}`;
    const marking = redis.multi().hset(tableKeys.positions, shard.name, mark);
    // A shard without a position is marked as waiting, so that the lobby does not look whole before every shard is
    // filled.
    for (const { name } of log.shards) marking.hsetnx(tableKeys.positions, name, 'waiting');
    await marking.exec();
    const old = (await redis.hkeys(tableKeys.lobby)).filter((id) => log.shardOf(id) === shard);
    const clearing = redis.multi().del(tableKeys.lobbyChanges);
    for (const id of old) clearing.hdel(tableKeys.lobby, id).zrem(tableKeys.closing, id);
    await clearing.exec();
    const ids = await shard.openAggregateIds();
    for (let at = 0; at < ids.length; at += AT_ONCE)
      await this.store(shard, await this.picturesOf(ids.slice(at, at + AT_ONCE)), mark, mark);
    await this.store(shard, [], mark, head);
  }

  private async picturesOf(ids: readonly string[], unsaved?: Progress['unsaved']): Promise<Pictured[]> {
    const pictureOf = (id: string): Promise<Pictured[]> =>
      this.unlessBroken(id, unsaved?.get(id)?.version ?? Number.MAX_SAFE_INTEGER);
    return (await inGroups(ids, AT_ONCE, pictureOf)).flat();
  }

  /** Only a table that keeps failing while the log is well is left out. An outage throws, and it is tried again. */
  private async unlessBroken(tableId: string, atLeast: number): Promise<Pictured[]> {
    await this.paced();
    for (let tries = 1; ; tries++) {
      try {
        const answer = await this.runtime.publishers.get(TABLE_LOG)?.picture(tableId, atLeast);
        return answer?.ok
          ? [{ picture: answer.value, facts: JSON.parse(answer.value.facts) as TableFacts }]
          : [];
      } catch (err) {
        if (err instanceof ArchiveError) throw err;
        await this.log.shardOf(tableId).head();
        if (tries < READS_MAX) continue;
        this.logger.error({ err, tableId }, 'A table could not be read, and is left out of the lobby');
        return [];
      }
    }
  }

  private async store(
    shard: Shard,
    tables: readonly Pictured[],
    from: number | string,
    to: number | string,
  ): Promise<Set<string> | undefined> {
    const keys = [tableKeys.positions, ...LOBBY_KEYS];
    const values: (string | number | Buffer)[] = [shard.name, from, to];
    for (const { picture, facts } of tables) {
      const { listing, isTournament } = facts;
      keys.push(pictureKeyOf({ kind: TABLE_LOG, id: listing.id }));
      const entry = listing.status === 'closed' || isTournament ? '' : JSON.stringify(listing);
      values.push(listing.id, Buffer.from(bytesOf(PictureAnswer, picture)), entry, listing.closesAt ?? '');
    }
    const changed = (await this.redis.eval(STORE, keys.length, ...keys, ...values)) as string[] | null;
    return changed ? new Set(changed) : undefined;
  }
}
