import type { TournamentEntry, TournamentView } from '@cardroom/contracts/api';
import type { Connection } from './connection.js';
import type { CardroomError } from './errors.js';
import type { Push } from './link.js';
import type { Api } from './routes.js';
import { Subscription, type SyncState } from './subscription.js';

export interface TournamentSnapshot extends SyncState {
  readonly view: TournamentView | null;
}

const UNSEEN: TournamentSnapshot = { view: null, synced: false, error: null };

/** One tournament, kept current. A director's calls are in `client.api`. */
export class Tournament extends Subscription<TournamentSnapshot> {
  /** For a private tournament. Its host and those who have entered need none. */
  invite: string | undefined;

  constructor(
    readonly id: string,
    connection: Connection,
    private readonly api: Api,
  ) {
    super(connection, UNSEEN, { type: 'unwatch_tournament', tournamentId: id });
  }

  /** Buys in, or re-enters. `client.seats` then tells of the seat. */
  register(): Promise<TournamentEntry> {
    return this.api.registerForTournament({ id: this.id, invite: this.invite });
  }

  /** Takes the entry back before the start, with a refund. */
  async unregister(): Promise<void> {
    await this.api.unregisterFromTournament({ id: this.id });
  }

  /** Takes the offer of a rebuy, or buys one with the starting stack or less. The chips come between hands. */
  rebuy(): Promise<TournamentEntry> {
    return this.api.buyRebuy({ id: this.id });
  }

  /** Goes out at once, so that nobody waits for the offer to lapse. */
  declineRebuy(): Promise<TournamentEntry> {
    return this.api.declineRebuy({ id: this.id });
  }

  addOn(): Promise<TournamentEntry> {
    return this.api.buyAddOn({ id: this.id });
  }

  protected sync(signal: AbortSignal): Promise<unknown> {
    return this.subscribe({ type: 'watch_tournament', tournamentId: this.id, invite: this.invite }, signal);
  }

  protected receive(message: Push): void {
    if (message.type !== 'tournament_state' || message.tournamentId !== this.id) return;
    const view = message.tournament;
    this.live.patch({ ...(this.advanceTo(view.version) && { view }), synced: true });
  }

  /** The last view stays, so that a page that comes back has something to show at once. */
  protected override forget(error: CardroomError | null): void {
    this.live.set({ ...this.state.get(), synced: false, error });
  }
}
