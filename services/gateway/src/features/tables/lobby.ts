import { setTimeout as sleep } from 'node:timers/promises';
import type { InputOf, LobbyTable, Page } from '@cardroom/contracts/api';
import { dealsGame } from '@cardroom/contracts/variants';
import { LOBBY_TOPIC } from '@cardroom/contracts/topics';
import { Health, oneAtATime, paged, tableKeys } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type ChainableCommander, Redis } from 'ioredis';
import { Refusal } from '../../base/refusal.js';
import { Dispatch } from '../../transport/socket/dispatch.js';
import { Topics } from '../../transport/topics/topics.js';
import { RoomState } from '../room/room-state.js';
import { LobbyIndex, sortKeyOf } from './lobby-index.js';

const REBUILD_WAIT_MS = 3000;

type Query = InputOf<'lobby'>['query'];

/** An entry of a Redis stream: its id, then a table's id and its listing, which is empty if the table has gone. */
type Change = [id: string, fields: [tableId: string, listing: string]];

const listingIn = (json: string): LobbyTable => JSON.parse(json) as LobbyTable;

function matches(table: LobbyTable, query: Query, playerId: string): boolean {
  const { gameType, minBigBlind = 0, maxBigBlind = Infinity, hasSeat, search = '', mine } = query;
  const isMine = table.hostId === playerId || table.players.some(({ id }) => id === playerId);
  return (
    (mine ? isMine : !table.isPrivate) &&
    (gameType === undefined || dealsGame(table, gameType)) &&
    table.bigBlind >= minBigBlind &&
    table.bigBlind <= maxBigBlind &&
    (!hasSeat || table.players.length < table.maxPlayers) &&
    table.name.toLowerCase().includes(search.toLowerCase())
  );
}

/** The open tables, as the table service projects them into Redis. */
@Injectable()
export class Lobby implements OnModuleInit {
  private index = new LobbyIndex();
  private lastChangeId: string | undefined;
  /** Brings the index up to date, and returns whether it now has the whole lobby as of this call. */
  private readonly catchUp = oneAtATime(() => this.readChanges().catch(() => false));

  constructor(
    private readonly redis: Redis,
    private readonly topics: Topics,
    private readonly dispatch: Dispatch,
    private readonly room: RoomState,
    private readonly health: Health,
  ) {}

  onModuleInit(): void {
    this.health.watches('lobby', this.catchUp);
    this.dispatch.on(['watch_lobby'], (client) => this.topics.listen(client, LOBBY_TOPIC));
    this.dispatch.on(['unwatch_lobby'], (client) => this.topics.unwatch(client, LOBBY_TOPIC));
  }

  async page(query: Query, playerId: string): Promise<Page<LobbyTable>> {
    const index = await this.current();
    const tables = index.find((table) => matches(table, query, playerId), query.cursor, query.limit + 1);
    return paged(tables, query.limit, (table) => table, sortKeyOf);
  }

  /** Every table in the lobby, private ones included. */
  async all(): Promise<LobbyTable[]> {
    return (await this.current()).find(() => true);
  }

  /**
   * The matching tables as last read. Unlike `all`, it neither waits nor throws while Redis is down or the lobby is
   * being rebuilt.
   */
  async lastKnown(isWanted: (table: LobbyTable) => boolean): Promise<LobbyTable[]> {
    await this.catchUp();
    return this.index.find(isWanted);
  }

  /**
   * The whole, current index. While the lobby is being rebuilt after a wipe of Redis, it waits and then throws,
   * rather than give a part.
   */
  private async current(): Promise<LobbyIndex> {
    this.room.mustNotBeHalted();
    for (const untilMs = Date.now() + REBUILD_WAIT_MS; Date.now() < untilMs;) {
      if (await this.catchUp()) return this.index;
      await sleep(100);
    }
    throw new Refusal('UNAVAILABLE', 'The lobby is being rebuilt. Try again shortly.');
  }

  /** If Redis no longer has the last change that was read, others may be missing too, and all is read afresh. */
  private async readChanges(): Promise<boolean> {
    if (this.lastChangeId === undefined) return this.readAll();
    const answers = await this.ifBuilt<[Change[]]>(
      this.redis.multi().xrange(tableKeys.lobbyChanges, this.lastChangeId, '+'),
    );
    if (!answers) return false;
    const [known, ...changes] = answers[0];
    if (known?.[0] !== this.lastChangeId) return this.readAll();
    for (const [id, [tableId, listing]] of changes) {
      this.index.put(tableId, listing === '' ? undefined : listingIn(listing));
      this.lastChangeId = id;
    }
    return true;
  }

  private async readAll(): Promise<boolean> {
    const answers = await this.ifBuilt<[string[], Change[]]>(
      this.redis.multi().hvals(tableKeys.lobby).xrevrange(tableKeys.lobbyChanges, '+', '-', 'COUNT', 1),
    );
    if (!answers) return false;
    const [listings, [last]] = answers;
    [this.index, this.lastChangeId] = [new LobbyIndex(listings.map(listingIn)), last?.[0]];
    return true;
  }

  /**
   * Runs the reads, and returns undefined unless the lobby is whole. It is whole when every shard's position is a
   * number.
   */
  private async ifBuilt<Answers>(reads: ChainableCommander): Promise<Answers | undefined> {
    const answers = ((await reads.hvals(tableKeys.positions).exec()) ?? []).map(([, value]) => value);
    return /^\d+(,\d+)*$/.test(String(answers.pop())) ? (answers as Answers) : undefined;
  }
}
