import type { ActionName, ChatLine, ClientMessage } from '@cardroom/contracts/api';
import type { Cashier } from './cashier.js';
import type { Command, Connection } from './connection.js';
import { CardroomError, isUnsettled, unlessCancelled } from './errors.js';
import type { Notebook } from './fairness/notebook.js';
import { TableWitness } from './fairness/table-witness.js';
import type { Push } from './link.js';
import type { Live, Unsubscribe } from './listeners.js';
import { ShownTurns } from './shown-turns.js';
import { Subscription } from './subscription.js';
import { TableMirror, type TableSnapshot, type TableStep, type Turn, UNSEEN } from './table-mirror.js';

export interface Seating {
  readonly buyIn: number;
  /** Defaults to any free seat. */
  readonly seat?: number;
  readonly waitForBigBlind?: boolean;
}

export type PreferenceChange = Omit<
  Extract<ClientMessage, { type: 'table_preferences' }>,
  'type' | 'id' | 'tableId'
>;

type Answer = Pick<Extract<Command, { type: 'action' }>, 'action' | 'amount' | 'cards'>;

/** One poker table: what the player sees there, and what they can do. */
export class Table extends Subscription<TableSnapshot> {
  /** The last 200 lines, oldest first. One that staff remove leaves the list. */
  readonly chat: Live<readonly ChatLine[]>;
  /** For a private table. */
  invite: string | undefined;
  readonly #shown = new ShownTurns(this.live);
  override readonly state: Live<TableSnapshot> = this.#shown.state;
  readonly #mirror: TableMirror;
  readonly #witness: TableWitness;
  #isWanted = false;
  /** A player who is leaving goes on watching until they are gone, or their cash-out would be missed. */
  #isLeaving = false;

  constructor(
    readonly id: string,
    connection: Connection,
    private readonly cashier: Cashier,
    notebook: Notebook,
  ) {
    super(connection, UNSEEN, { type: 'unwatch_table', tableId: id });
    this.#mirror = new TableMirror(this.live, () => connection.playerId);
    this.chat = this.#mirror.chat;
    this.#witness = new TableWitness(id, notebook);
    this.#mirror.steps.add((step) => {
      const seed = this.#witness.see(step, connection.playerId);
      if (seed !== undefined) connection.sendAndForget({ type: 'table_seed', tableId: id, seed });
    });
  }

  /** The decision that is open now. `onTurn` tells a new listener only of later ones. */
  get turn(): Turn | null {
    this.#shown.look();
    return this.#mirror.turn;
  }

  /** Each message in order, with the view after it: what an animation queue plays. */
  onStep(listener: (step: TableStep) => unknown): Unsubscribe {
    return this.#mirror.steps.add(this.#shown.showing(listener));
  }

  /**
   * Calls the listener once for each of the player's decisions, and again only if its choices change or the action is
   * lost. If a promise that it returns fails, that is an uncaught error, unless `close()` cancelled the call.
   */
  onTurn(listener: (turn: Turn) => unknown): Unsubscribe {
    return this.#mirror.turns.add((turn) => {
      const acting = this.#shown.decide(turn.prompt.turn, () => listener(turn));
      // A hand's result comes before its last action's ack, so a bot that closes on the result cancels that action.
      if (acting instanceof Promise) void acting.catch(unlessCancelled);
    });
  }

  override watch(): void {
    this.#isWanted = true;
    super.watch();
  }

  /** Stops following the table. It does not give up a seat. */
  override unwatch(): void {
    this.#isWanted = false;
    this.#release();
  }

  /** Buys in and watches. Resolves once seated. */
  async join(seating: Seating): Promise<void> {
    this.watch();
    if (!this.live.get().view) await this.#awaitCommitment();
    this.#witness.resendSeed();
    await this.#sendSeeded({ type: 'join_table', tableId: this.id, invite: this.invite, ...seating });
  }

  /** Folds and cashes out; if all-in, after the hand. The chips show in the cashier as pending until paid. */
  async leave(): Promise<void> {
    this.#isLeaving = true;
    try {
      await this.#send({ type: 'leave_table', tableId: this.id });
    } catch (error) {
      this.#isLeaving = false;
      throw error;
    } finally {
      this.#release();
    }
  }

  /**
   * Answers a prompt, or fails with `NO_PROMPT` if that one is no longer open. `amount` is the total for the street,
   * for a bet or raise. Without a `turn`, it is for the prompt that an `onTurn` listener is still deciding, or else
   * the last that the program was shown.
   */
  act(action: ActionName, amount?: number, turn?: number): Promise<void> {
    return this.#answer({ action, amount }, turn);
  }

  /** Answers a prompt to draw with the cards to discard. With none, the player stands pat. */
  draw(cards: readonly string[] = [], turn?: number): Promise<void> {
    return this.#answer({ action: 'draw', cards: [...cards] }, turn);
  }

  /**
   * Each preference lasts until it is changed, and has effect where the table offers that option. `topUpTo` makes a
   * cash table top the stack up to that amount between hands; `null` switches that off.
   */
  setPreferences(change: PreferenceChange): Promise<void> {
    return this.#send({ type: 'table_preferences', tableId: this.id, ...change });
  }

  /** In dealer's choice, picks the next game by its place in `mixedGame.variants`. */
  chooseGame(index: number): Promise<void> {
    return this.#send({ type: 'choose_game', tableId: this.id, index });
  }

  /** Buys more chips. During a hand, they are added when it ends. */
  rebuy(amount: number): Promise<void> {
    return this.#send({ type: 'rebuy', tableId: this.id, amount });
  }

  /** Checks and folds through the hand under way, unless `afterHand` is set. */
  sitOut(options: { afterHand?: boolean } = {}): Promise<void> {
    return this.#send({ type: 'sit_out', tableId: this.id, ...options });
  }

  sitIn(options: { waitForBigBlind?: boolean } = {}): Promise<void> {
    return this.#send({ type: 'sit_in', tableId: this.id, ...options });
  }

  useTimeBank(): Promise<void> {
    return this.#send({ type: 'time_bank', tableId: this.id });
  }

  /** Shows the player's cards once the hand is over. */
  showCards(handNumber = this.live.get().view?.handNumber ?? 0): Promise<void> {
    return this.#send({ type: 'show_cards', tableId: this.id, handNumber });
  }

  /**
   * Sends a line of chat. It is not retried: a late line would be out of place, and its writer should hear of a rate
   * limit.
   */
  async say(text: string): Promise<void> {
    await this.connection.send({ type: 'chat', tableId: this.id, text }, { retryForMs: 0 });
  }

  async #answer(answer: Answer, turn = this.#shown.meant): Promise<void> {
    const { prompt } = this.live.get();
    if (!prompt || prompt.turn !== (turn ?? prompt.turn)) {
      throw new CardroomError('NO_PROMPT', 'That decision is not open.');
    }
    const takeBack = this.#shown.answer(prompt.turn);
    const reopen = this.#mirror.answer(prompt.turn);
    try {
      await this.#sendSeeded({ type: 'action', tableId: this.id, turn: prompt.turn, ...answer });
    } catch (error) {
      takeBack();
      reopen(isUnsettled(error));
      throw error;
    }
  }

  async #send(command: Command): Promise<void> {
    await this.connection.send(command);
  }

  /**
   * Waits for the table's deck commitment, since a seed counts only if it is drawn afterwards. On a timeout the join
   * goes ahead without a seed.
   */
  async #awaitCommitment(): Promise<void> {
    const patience = AbortSignal.timeout(this.connection.timing.answerWithinMs);
    const isDecided = ({ view, error }: TableSnapshot): boolean => !!view || !!error || !this.#isWanted;
    await this.live.until(isDecided, patience).catch(() => undefined);
  }

  async #sendSeeded(command: Extract<Command, { type: 'join_table' | 'action' }>): Promise<void> {
    const seed = this.#witness.takeSeed(this.live.get().view);
    try {
      await this.#send(seed === undefined ? command : { ...command, seed });
    } catch (error) {
      this.#witness.resendSeed();
      throw error;
    }
  }

  protected sync(signal: AbortSignal): Promise<unknown> {
    const type = this.live.get().view ? 'request_table_state' : 'watch_table';
    return this.subscribe({ type, tableId: this.id, invite: this.invite }, signal);
  }

  protected override interrupted(): void {
    this.#witness.resendSeed();
    super.interrupted();
  }

  protected override rewound(): void {
    this.#mirror.forget();
    super.rewound();
  }

  protected override forget(error: CardroomError | null): void {
    this.#isWanted = this.#isLeaving = false;
    this.#mirror.forget();
    super.forget(error);
  }

  protected receive(message: Push): void {
    if (!('tableId' in message) || message.tableId !== this.id) return;
    if (message.type === 'chat') this.#mirror.hear(message);
    if (message.type === 'chat_removed') this.#mirror.dropLine(message.lineId);
    if (message.type === 'watch_ended') this.end(new CardroomError(message.code, message.message));
    if (!('_seq' in message)) return;
    if (message.type === 'player_left' && message.playerId === this.connection.playerId) {
      const { transferId, cashOut: amount } = message;
      if (transferId !== null) this.cashier.expect({ transferId, tableId: this.id, amount });
    }
    if (!this.#mirror.receive(message)) this.repairGap();
    this.#release();
  }

  #release(): void {
    if (!this.live.get().seat) this.#isLeaving = false;
    if (!this.#isWanted && !this.#isLeaving) super.unwatch();
  }
}
