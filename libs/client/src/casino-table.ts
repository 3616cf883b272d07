import type { CasinoMove, CasinoView, GameFields } from '@cardroom/contracts/api';
import type { Connection } from './connection.js';
import type { Push } from './link.js';
import type { Api } from './routes.js';
import { Subscription, type SyncState } from './subscription.js';

/** A table or game of any kind, as this player knows it now. */
export interface CasinoSnapshot<View = GameFields, Own = GameFields> extends SyncState {
  /** null until the first state arrives. */
  readonly view: View | null;
  /** The player's own position, in a game that shows it separately from `view`. */
  readonly own: Own | null;
}

const SHOWING = ['casino_state', 'casino_update', 'roulette_state', 'roulette_update'] as const;

function isShowing(message: Push): message is Extract<Push, { type: (typeof SHOWING)[number] }> {
  return SHOWING.some((type) => type === message.type);
}

/** One table or game in the casino, whatever its kind. `View` and `Own` are the shapes in which its game shows it. */
export class CasinoTable<View = GameFields, Own = GameFields> extends Subscription<
  CasinoSnapshot<View, Own>
> {
  constructor(
    readonly game: string,
    readonly id: string,
    connection: Connection,
    private readonly api: Api,
  ) {
    super(
      connection,
      { view: null, own: null, synced: false, error: null },
      { type: 'unwatch_casino', tableId: id },
    );
  }

  /** Watches, makes a move, and resolves once `state` shows what it did. */
  async move(move: CasinoMove): Promise<void> {
    this.watch();
    const moved = await this.api.casinoMove({ game: this.game, id: this.id, move });
    if (this.isWatching) this.#show(moved);
  }

  /** A game that is played in rounds has a proof for each. */
  proof(round?: number): Promise<GameFields> {
    return this.api.casinoProof({ game: this.game, id: this.id, round });
  }

  protected sync(signal: AbortSignal): Promise<unknown> {
    return this.subscribe({ type: 'watch_casino', game: this.game, tableId: this.id }, signal);
  }

  protected receive(message: Push): void {
    if (!isShowing(message) || message.tableId !== this.id) return;
    this.#show(message);
    if ('own' in message) this.live.patch({ synced: true });
  }

  /** Ignores an older version: a move's answer comes over REST and the frames over the socket, in either order. */
  #show({ version, table, ...position }: Omit<CasinoView, 'own'> & { own?: unknown }): void {
    if (!this.advanceTo(version)) return;
    this.live.patch({ view: table as View, ...('own' in position && { own: position.own as Own }) });
  }
}
