import type { LobbyQuery, LobbyTable } from '@cardroom/contracts/api';
import { dealsGame } from '@cardroom/contracts/variants';
import type { Connection } from './connection.js';
import type { CardroomError } from './errors.js';
import type { Push } from './link.js';
import type { Api } from './routes.js';
import { Subscription, type SyncState } from './subscription.js';

const TABLES_MAX = 1000;

export type LobbyFilter = Omit<LobbyQuery, 'cursor'>;

export interface LobbyState extends SyncState {
  readonly tables: readonly LobbyTable[];
  readonly hasMore: boolean;
}

/** The tables that pass a filter, kept current. */
export class Lobby extends Subscription<LobbyState> {
  #cursor: string | undefined;

  constructor(
    connection: Connection,
    private readonly api: Api,
    private readonly filter: LobbyFilter,
    /** The client's lobbies share the socket's one subscription. */
    private readonly watching: Set<Lobby>,
  ) {
    super(connection, { tables: [], hasMore: false, synced: false, error: null });
  }

  override watch(): void {
    this.watching.add(this);
    super.watch();
  }

  /** Reads the first page again. Private tables, which `mine` lists, change only by this. */
  reload(): void {
    this.resync();
  }

  /** Adds the next page. */
  async more(): Promise<void> {
    if (this.#cursor !== undefined) await this.#load(this.#cursor);
  }

  protected async sync(signal: AbortSignal): Promise<void> {
    await this.subscribe({ type: 'watch_lobby' }, signal);
    await this.#load(undefined, signal);
  }

  protected receive(message: Push): void {
    if (message.type === 'lobby_update')
      this.live.patch({ tables: this.#merge(this.state.get().tables, message.tables) });
  }

  protected override forget(error: CardroomError | null): void {
    this.watching.delete(this);
    if (this.watching.size === 0) this.connection.sendAndForget({ type: 'unwatch_lobby' });
    this.live.set({ ...this.state.get(), synced: false, error });
  }

  async #load(cursor: string | undefined, signal?: AbortSignal): Promise<void> {
    // Updates that arrive while the page loads may be newer than the page, so they are applied on top of it.
    const meanwhile = new Map<string, LobbyTable>();
    const unsubscribe = this.connection.pushes.add((message) => {
      if (message.type === 'lobby_update') for (const table of message.tables) meanwhile.set(table.id, table);
    });
    const page = await this.api.lobby({ ...this.filter, cursor }, { signal }).finally(unsubscribe);
    const earlier = cursor === undefined ? [] : this.state.get().tables;
    const tables = this.#merge([...earlier, ...page.items], [...meanwhile.values()]);
    this.#cursor = tables.length < TABLES_MAX ? (page.nextCursor ?? undefined) : undefined;
    this.live.patch({ tables, hasMore: this.#cursor !== undefined, ...(signal && { synced: true }) });
  }

  #merge(known: readonly LobbyTable[], changed: readonly LobbyTable[]): LobbyTable[] {
    const tables = new Map(known.map((table) => [table.id, table]));
    for (const table of changed) {
      if (passes(table, this.filter, this.connection.playerId)) tables.set(table.id, table);
      else tables.delete(table.id);
    }
    return [...tables.values()].sort(inLobbyOrder).slice(0, TABLES_MAX);
  }
}

/** The server's order, so that a table is in the same place whether it came in a page or an update. */
function inLobbyOrder(a: LobbyTable, b: LobbyTable): number {
  const seated = ({ players }: LobbyTable): number => Math.min(players.length, 2);
  return seated(b) - seated(a) || a.bigBlind - b.bigBlind || (a.id < b.id ? -1 : 1);
}

function passes(table: LobbyTable, filter: LobbyFilter, playerId: string | undefined): boolean {
  return (
    table.status !== 'closed' &&
    (filter.gameType === undefined || dealsGame(table, filter.gameType)) &&
    table.bigBlind >= (filter.minBigBlind ?? 0) &&
    table.bigBlind <= (filter.maxBigBlind ?? Infinity) &&
    (!filter.hasSeat || table.players.length < table.maxPlayers) &&
    table.name.toLowerCase().includes(filter.search?.trim().toLowerCase() ?? '') &&
    (!filter.mine || table.hostId === playerId || table.players.some(({ id }) => id === playerId))
  );
}
