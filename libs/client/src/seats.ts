import type { TournamentEntry, Wait } from '@cardroom/contracts/api';
import type { Connection } from './connection.js';
import type { CardroomError } from './errors.js';
import type { Push } from './link.js';
import { Listeners, type Unsubscribe } from './listeners.js';
import type { Api } from './routes.js';
import { Subscription, type SyncState } from './subscription.js';

/**
 * How often entries are polled, since a pushed update can be lost. It is more often while the player is between tables.
 */
const CHECK_MS = { betweenTables: 3000, otherwise: 30_000 };

export interface SeatsState extends SyncState {
  /** The entries in tournaments that are not over, and any that have ended since the watch began. */
  readonly entries: readonly TournamentEntry[];
  readonly waits: readonly Wait[];
}

/** The room has given the player a seat. */
export interface Move {
  readonly tableId: string;
  /** The table to stop showing, if this is a move. */
  readonly fromTableId: string | null;
  /** null when the seat came from a waiting list. */
  readonly tournamentId: string | null;
}

const UNSEEN: SeatsState = { entries: [], waits: [], synced: false, error: null };

/** The seats that the room gives a player: in tournaments, and from waiting lists. */
export class Seats extends Subscription<SeatsState> {
  readonly #moves = new Listeners<Move>();
  /** By tournament: the table that the player was last told of. */
  readonly #tables = new Map<string, string>();
  /** A table that the player has left, with no word yet of what comes next. */
  #vacated: string | undefined;
  #check: ReturnType<typeof setTimeout> | undefined;

  constructor(
    connection: Connection,
    private readonly api: Api,
  ) {
    super(connection, UNSEEN);
  }

  /**
   * Tells of each new table: a tournament's first (also when the watch begins), a move, or a seat from a waiting list.
   * Coming back after a rebuy is not a move.
   */
  onMove(listener: (move: Move) => unknown): Unsubscribe {
    return this.#moves.add(listener);
  }

  protected async sync(signal: AbortSignal): Promise<void> {
    const { api } = this;
    const [entries, waits] = await Promise.all([
      api.myTournaments({ active: true }, { signal }),
      api.myWaits({ limit: 100 }, { signal }),
    ]);
    const isMissing = ({ tournamentId }: TournamentEntry): boolean =>
      !entries.items.some((entry) => entry.tournamentId === tournamentId);
    const hasEnded = this.state.get().entries.some((entry) => isOpen(entry) && isMissing(entry));
    const ended = hasEnded ? (await api.myTournaments({}, { signal })).items.filter(isMissing) : [];
    if (signal.aborted) return;
    for (const entry of entries.items) this.#takeEntry(entry);
    for (const entry of ended) if (this.#entryIn(entry.tournamentId)) this.#takeEntry(entry);
    for (const wait of waits.items)
      if (wait.status === 'waiting' || this.#waitWith(wait.id)) this.#takeWait(wait);
    this.live.patch({ synced: true });
    this.#checkLater();
  }

  protected receive(message: Push): void {
    if (message.type === 'entry_update') this.#takeEntry(message.entry);
    else if (message.type === 'wait_update') this.#takeWait(message.wait);
    else if (message.type === 'player_left' && message.playerId === this.connection.playerId)
      this.#vacated = message.tableId;
    // A rebuy brings the player back to the table that they left, so no entry would ever name another.
    else if (message.type === 'player_joined' && message.player.id === this.connection.playerId)
      this.#vacated = undefined;
    else return;
    this.#checkLater();
  }

  #takeEntry(entry: TournamentEntry): void {
    const { tournamentId, tableId } = entry;
    if ((this.#entryIn(tournamentId)?.version ?? 0) >= entry.version) return;
    const others = this.state.get().entries.filter((other) => other.tournamentId !== tournamentId);
    this.live.patch({ entries: [entry, ...others] });
    const fromTableId = this.#tables.get(tournamentId) ?? null;
    if (entry.status === 'finished' || !isOpen(entry)) this.#tables.delete(tournamentId);
    if (tableId === null || tableId === fromTableId) return;
    this.#tables.set(tournamentId, tableId);
    this.#moves.tell({ tableId, fromTableId, tournamentId });
  }

  #takeWait(wait: Wait): void {
    if ((this.#waitWith(wait.id)?.status ?? 'waiting') !== 'waiting') return;
    this.live.patch({ waits: [wait, ...this.state.get().waits.filter(({ id }) => id !== wait.id)] });
    if (wait.status === 'seated')
      this.#moves.tell({ tableId: wait.tableId, fromTableId: null, tournamentId: null });
  }

  #entryIn(tournamentId: string): TournamentEntry | undefined {
    return this.state.get().entries.find((entry) => entry.tournamentId === tournamentId);
  }

  #waitWith(id: string): Wait | undefined {
    return this.state.get().waits.find((wait) => wait.id === id);
  }

  #checkLater(): void {
    clearTimeout(this.#check);
    const { entries, waits } = this.state.get();
    const open = entries.filter(isOpen);
    if (open.length === 0 && waits.every(({ status }) => status !== 'waiting')) return;
    if (open.every(({ tableId }) => tableId !== this.#vacated)) this.#vacated = undefined;
    const isBetween =
      this.#vacated !== undefined || open.some(({ status }) => status === 'moving' || status === 'rebuying');
    this.#check = setTimeout(() => this.resync(), CHECK_MS[isBetween ? 'betweenTables' : 'otherwise']);
  }

  protected override forget(error: CardroomError | null): void {
    clearTimeout(this.#check);
    this.#tables.clear();
    super.forget(error);
  }
}

function isOpen({ status, tournamentStatus }: TournamentEntry): boolean {
  return status !== 'withdrawn' && (tournamentStatus === 'registering' || tournamentStatus === 'running');
}
