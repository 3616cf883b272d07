import { randomUUID } from 'node:crypto';
import type { LobbyTable } from '@cardroom/contracts/api';
import { Injectable } from '@nestjs/common';
import { Redis } from 'ioredis';
import { Refusal } from '../../base/refusal.js';
import { Lobby } from './lobby.js';
import { Tables } from './tables.js';

const EMPTY_TABLES_MAX = 50;
/**
 * The command that closes one of a host's tables when they are at the limit. It spares a table that has been empty
 * under 10 s, which may be about to fill.
 */
const MAKE_WAY = { $case: 'closeIfDue', value: { emptySeconds: 10 } } as const;
const ASKED_TO_MAKE_WAY_MAX = 5;
/** How long a new table is counted in Redis. By then the lobby lists it, or it was never opened. */
const COUNTED_MS = 60_000;

// KEYS: the tables that count against a player. ARGV: the time, the new table, then those that the lobby lists as empty.
// Counts the new table and gives nil or, if there is no room for it, gives those that are counted.
const COUNT = `
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, ARGV[1] - ${COUNTED_MS})
for at = 3, #ARGV do redis.call('ZADD', KEYS[1], ARGV[1], ARGV[at]) end
local hasRoom = redis.call('ZSCORE', KEYS[1], ARGV[2]) or redis.call('ZCARD', KEYS[1]) < ${EMPTY_TABLES_MAX}
if hasRoom then redis.call('ZADD', KEYS[1], ARGV[1], ARGV[2]) end
redis.call('PEXPIRE', KEYS[1], ${COUNTED_MS})
if hasRoom then return nil end
return redis.call('ZRANGE', KEYS[1], 0, -1)`;

const keyOf = (hostId: string): string => `limit:empty-tables:${hostId}`;

function isEmpty({ players, status }: LobbyTable): boolean {
  return players.length === 0 && status !== 'closed';
}

/** Keeps a player's empty tables few. The lobby is a moment behind, so new ones are counted in Redis as they are asked for. */
@Injectable()
export class EmptyTables {
  constructor(
    private readonly lobby: Lobby,
    private readonly tables: Tables,
    private readonly redis: Redis,
  ) {}

  /** Runs `open` if the host has room for one more. While Redis is down, only the limit on new tables holds. */
  async withinLimit(hostId: string, tableId: string, open: () => Promise<unknown>): Promise<void> {
    const listed = await this.lobby.lastKnown((table) => table.hostId === hostId && isEmpty(table));
    const listedIds = listed.slice(0, 2 * EMPTY_TABLES_MAX).map(({ id }) => id);
    const counted = await this.count(hostId, tableId, listedIds);
    // A request that is sent again finds its table open already.
    if (counted && !(await this.listingOf(tableId))) await this.makeRoom(hostId, tableId, counted);
    try {
      await open();
    } catch (error) {
      if (error instanceof Refusal && error.code !== 'UNAVAILABLE') await this.forget(hostId, tableId);
      throw error;
    }
  }

  private async makeRoom(hostId: string, tableId: string, counted: readonly string[]): Promise<void> {
    const listings = await Promise.all(counted.map((id) => this.forgetIfNotEmpty(hostId, id)));
    const closing = listings.flatMap((table) =>
      table?.closesAt ? { id: table.id, at: table.closesAt } : [],
    );
    closing.sort((a, b) => a.at - b.at).splice(ASKED_TO_MAKE_WAY_MAX);
    while (await this.count(hostId, tableId, [])) {
      const next = closing.shift();
      const message = `A player may have ${EMPTY_TABLES_MAX} empty tables. Close one of yours, or sit at it.`;
      if (!next) throw new Refusal('TOO_MANY_EMPTY_TABLES', message);
      await this.tables.command(next.id, `make-way/${randomUUID()}`, MAKE_WAY);
      await this.forgetIfNotEmpty(hostId, next.id);
    }
  }

  private async count(hostId: string, tableId: string, listedIds: string[]): Promise<string[] | null> {
    const counting = this.redis.eval(COUNT, 1, keyOf(hostId), Date.now(), tableId, ...listedIds);
    return (await counting.catch(() => null)) as string[] | null;
  }

  /** A table that is not found may be about to open, so it stays counted. */
  private async forgetIfNotEmpty(hostId: string, tableId: string): Promise<LobbyTable | undefined> {
    const listing = await this.listingOf(tableId);
    if (listing && !isEmpty(listing)) await this.forget(hostId, tableId);
    return listing;
  }

  private async forget(hostId: string, tableId: string): Promise<void> {
    await this.redis.zrem(keyOf(hostId), tableId).catch(() => undefined);
  }

  private async listingOf(tableId: string): Promise<LobbyTable | undefined> {
    try {
      return (await this.tables.look(tableId)).listing;
    } catch (error) {
      if (error instanceof Refusal && error.code === 'TABLE_NOT_FOUND') return undefined;
      throw error;
    }
  }
}
