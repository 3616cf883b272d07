import type { HedgeEmGame } from '@cardroom/contracts/api';
import { CasinoTable } from './casino-table.js';
import type { Connection } from './connection.js';
import { CardroomError } from './errors.js';
import { GameWitness } from './fairness/game-witness.js';
import type { Notebook } from './fairness/notebook.js';
import { type Live, LiveValue } from './listeners.js';
import type { Api } from './routes.js';

/** Whether the game is over and paid, so that it need not be followed. */
function isDone({ isGameOver, pending, result }: HedgeEmGame): boolean {
  return isGameOver && pending.length === 0 && result?.payment !== 'pending';
}

/** The player's HedgeEm table: one game at a time, kept current until `leave`. */
export class HedgeEm {
  readonly #game = new LiveValue<HedgeEmGame | null>(null);
  /** null before the deal. */
  readonly game: Live<HedgeEmGame | null> = this.#game;
  /**
   * The subscription that brings what happens without this client: a price, a payment, a run-out, or another client's
   * move.
   */
  #followed: CasinoTable<HedgeEmGame> | undefined;
  /** Rises when the table is cleared, so that a slow answer cannot bring an old game back. */
  #generation = 0;
  readonly #witness: GameWitness;

  constructor(
    private readonly api: Api,
    private readonly connection: Connection,
    notebook: Notebook,
  ) {
    this.#witness = new GameWitness(api, notebook);
  }

  /** -1 before the deal, then 0 (hole) to 3 (river). */
  get dealStatus(): number {
    return this.game.get()?.dealStatus ?? -1;
  }

  deal(hands?: number): Promise<HedgeEmGame> {
    return this.#show(this.#witness.deal(hands), ++this.#generation);
  }

  /** Takes up the given game, or else the newest unfinished one. null if there is none. */
  async resume(id?: string): Promise<HedgeEmGame | null> {
    const generation = ++this.#generation;
    const game =
      id === undefined
        ? (await this.api.hedgeEmGames({ limit: 1 })).items[0]
        : await this.api.hedgeEmGame({ id });
    return game ? this.#show(game, generation) : null;
  }

  /** Hands count from 0. */
  async bet(hand: number, amount: number): Promise<HedgeEmGame> {
    const { id, dealStatus } = this.#dealt();
    return this.#act(this.api.betHedgeEm({ id, hand, amount, dealStatus }));
  }

  async cancel(betId: string): Promise<HedgeEmGame> {
    return this.#act(this.api.cancelHedgeEmBet({ id: this.#dealt().id, betId }));
  }

  /** Turns the next cards. At the river it does nothing, and gives false. */
  async advance(): Promise<boolean> {
    const { id, dealStatus, isGameOver } = this.#dealt();
    if (!isGameOver) await this.#act(this.api.advanceHedgeEm({ id, from: dealStatus }));
    return !isGameOver;
  }

  /** Clears the table. An unfinished game stays open on the server. */
  leave(): void {
    this.#generation++;
    this.#follow(undefined);
    this.#game.set(null);
  }

  #dealt(): HedgeEmGame {
    const game = this.game.get();
    if (!game) throw new CardroomError('NO_GAME', 'Deal or resume a game first.');
    return game;
  }

  #act(asked: Promise<HedgeEmGame>): Promise<HedgeEmGame> {
    return this.#show(asked, this.#generation);
  }

  async #show(asked: HedgeEmGame | Promise<HedgeEmGame>, generation: number): Promise<HedgeEmGame> {
    const answer = await asked;
    return generation === this.#generation ? this.#take(answer) : answer;
  }

  #take(told: HedgeEmGame): HedgeEmGame {
    const shown = this.game.get();
    if (shown?.id === told.id && shown.version >= told.version) return shown;
    this.#witness.see(told);
    this.#follow(isDone(told) ? undefined : told.id);
    this.#game.set(told);
    return told;
  }

  #follow(id: string | undefined): void {
    // Watching again takes up a watch that the room had refused, as when the socket had too many.
    if (this.#followed?.id === id) return this.#followed?.watch();
    this.#followed?.unwatch();
    this.#followed = id === undefined ? undefined : new CasinoTable('hedgeem', id, this.connection, this.api);
    this.#followed?.state.subscribe(({ view }) => view && this.#take(view));
    this.#followed?.watch();
  }
}
