import type { Random } from '@cardroom/cards';
import { TableStatus } from '@cardroom/contracts/table';
import { present } from '../event.js';
import { UNOPENED } from '../table/state.js';
import { type Action, IllegalActionError, isBetting, type Validation } from './action.js';
import { type EngineConfig, frozenCopyOf, levelsOf, tableIdOf } from './config.js';
import { type HandHistory, handHistoryOf, type HistoryOptions, historyText } from './history.js';
import { secureRandom, systemTime, type TimeProvider } from './platform.js';
import { frameOf, orUnsound, type Snapshot, snapshotOf } from './snapshot.js';
import type { GameState, PublicState } from './state-types.js';
import { stateAfterBet, stateAt } from './state.js';
import { type Setup, Timeline } from './timeline.js';
import { viewOf } from './view.js';

const NO_TURN = 0;

export type Listener = (
  action: Action | { readonly type: 'UNDO' },
  before: GameState,
  after: GameState,
) => void;

/** One table of any variant, on the rules that the table service runs. Seats count from 0. */
export class PokerEngine {
  readonly #config: EngineConfig;
  readonly #setup: Setup;
  readonly #listeners = new Set<Listener>();
  #timeline: Timeline;
  #state: GameState;
  /** Changes that the listeners have yet to hear of, oldest first. */
  readonly #untold: Parameters<Listener>[] = [];

  /** Give a `random` only to repeat a deal in a test: the default is the platform's secure source. */
  constructor(config: EngineConfig, timeProvider: TimeProvider = systemTime, random: Random = secureRandom) {
    const levels = levelsOf(config);
    this.#config = frozenCopyOf(config);
    this.#setup = { config: this.#config, levels, now: timeProvider, random };
    const table = { ...UNOPENED, status: TableStatus.OPEN, settings: present(levels[0], 'the first level') };
    this.#timeline = new Timeline(this.#setup, {
      table,
      blindLevel: 0,
      timeBankTurn: NO_TURN,
      dealtAtMs: 0,
      trail: null,
    });
    this.#state = this.#stateNow();
  }

  static restore(snapshot: Snapshot, timeProvider?: TimeProvider, random?: Random): PokerEngine {
    return orUnsound(() => {
      const engine = new PokerEngine(snapshot.config, timeProvider, random);
      engine.#timeline = new Timeline(engine.#setup, frameOf(snapshot));
      engine.#state = engine.#stateNow();
      return engine;
    });
  }

  /** Everything, hidden cards included. Give players a `view`. */
  get state(): GameState {
    return this.#state;
  }

  get snapshot(): Snapshot {
    return snapshotOf(this.#config, this.#timeline.frame);
  }

  /** The table as one player sees it, or a spectator. */
  view(playerId?: string, version?: number): PublicState {
    return viewOf(this.#stateNow(), this.#timeline.table, playerId, version);
  }

  sit(seat: number, playerId: string, name: string, stack?: number): void {
    this.act({ type: 'SIT', seat, playerId, name, stack });
  }

  /** Folds the player if they are in the hand. What they have put in stays. */
  stand(playerId: string): void {
    this.act({ type: 'STAND', playerId });
  }

  deal(): void {
    this.act({ type: 'DEAL' });
  }

  /** Takes effect from the next hand. */
  nextBlindLevel(): void {
    this.act({ type: 'NEXT_BLIND_LEVEL' });
  }

  /** Applies an action and gives the new state, or throws an `IllegalActionError` and changes nothing. */
  act(action: Action): GameState {
    const timeline = this.#timeline;
    const { seats } = timeline.table;
    const isBet = isBetting(action);
    const refused = isBet ? timeline.bet(action) : timeline.advance(action);
    if (refused !== undefined) throw new IllegalActionError(refused.refusal);
    return this.#announce(
      action,
      isBet ? stateAfterBet(this.#state, timeline.step, timeline.table, seats) : this.#stateNow(),
    );
  }

  /** The same as `act`, named for a client that will `undo` if its server disagrees. */
  optimisticAct(action: Action): GameState {
    return this.act(action);
  }

  /** Whether `act` would accept an action. */
  validate(action: Action): Validation {
    const refusal = this.#timeline.whyNot(action)?.refusal;
    return refusal ? { valid: false, error: refusal.message, code: refusal.code } : { valid: true };
  }

  /** Takes back the last action. False if there is none to take back. */
  undo(): boolean {
    if (!this.#timeline.goBack()) return false;
    this.#announce({ type: 'UNDO' }, this.#stateNow());
    return true;
  }

  /** Calls a listener after every change, until the function that this returns is called. */
  on(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** The latest hand: with every card, or with those that one player saw. */
  getHandHistory(playerId?: string): HandHistory {
    return handHistoryOf(tableIdOf(this.#config), this.#timeline.frame, playerId);
  }

  history(options: HistoryOptions = {}): string {
    return historyText(tableIdOf(this.#config), this.#timeline.frame, options);
  }

  #stateNow(): GameState {
    return stateAt(this.#config, this.#timeline.step, this.#timeline.table);
  }

  #announce(action: Parameters<Listener>[0], after: GameState): GameState {
    const before = this.#state;
    this.#state = after;
    if (this.#listeners.size > 0 && this.#untold.push([action, before, after]) === 1) this.#tellListeners();
    return after;
  }

  /** Each listener hears of every change in order, even if another one acts or throws. */
  #tellListeners(): void {
    const errors: unknown[] = [];
    for (let change = this.#untold[0]; change; change = this.#untold[0]) {
      for (const listener of [...this.#listeners]) {
        try {
          listener(...change);
        } catch (error) {
          errors.push(error);
        }
      }
      this.#untold.shift();
    }
    // Wrapped, so that a listener's own IllegalActionError is not taken for a refusal of this action.
    if (errors.length > 0) throw new AggregateError(errors, 'The action was applied, and a listener threw.');
  }
}
