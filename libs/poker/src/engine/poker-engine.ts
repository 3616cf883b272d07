import type { Random } from '@cardroom/cards';
import { TableStatus } from '@cardroom/contracts/table';
import { present } from '../event.js';
import { UNOPENED } from '../table/state.js';
import { type Action, orThrow, type Validation } from './action.js';
import { type Situation, situationAfter, sharedRulingFrom, tableAt } from './situation.js';
import { type EngineConfig, frozenCopyOf, levelsOf } from './config.js';
import { type HandHistory, handHistoryOf, type HistoryOptions, historyText } from './history.js';
import { secureRandom, systemTime, type TimeProvider } from './platform.js';
import { situationFrom, orInvalidSnapshot, type Snapshot, snapshotOf } from './snapshot.js';
import type { GameState, PublicState } from './state-types.js';
import { type StateOrigin, State, stateAt } from './state.js';
import { viewOf } from './view.js';

const NO_TURN = 0;
const UNDO_MAX = 50;

/** Stands in for the clock and the random source in `validate`, so that validating never changes a seeded deal. */
const dry = (): number => 0;

export type Listener = (
  action: Action | { readonly type: 'UNDO' },
  before: GameState,
  after: GameState,
) => void;

/** One table of any variant, on the rules that the table service runs. Seats count from 0. */
export class PokerEngine {
  readonly #now: TimeProvider;
  readonly #random: Random;
  #state: State;
  /** The origins of the last `UNDO_MAX` states, in a ring, so that the oldest one's `previous` can be dropped. */
  readonly #recent: StateOrigin[] = [];
  #depth = 0;
  readonly #listeners = new Set<Listener>();
  /** Changes that the listeners have yet to hear of, oldest first. */
  readonly #untold: Parameters<Listener>[] = [];

  /**
   * Opens a table, or throws an `IllegalActionError` for a bad option. `timeProvider` dates hand histories.
   * Give a `random` only to repeat a deal in a test: the default is the platform's secure source.
   */
  constructor(options: EngineConfig, timeProvider: TimeProvider = systemTime, random: Random = secureRandom) {
    const config = frozenCopyOf(options);
    const levels = levelsOf(config);
    const table = { ...UNOPENED, status: TableStatus.OPEN, settings: present(levels[0], 'the first level') };
    this.#now = timeProvider;
    this.#random = random;
    const shared = sharedRulingFrom({ config, levels, table, handEvents: [] }, random);
    this.#state = stateAt({ shared, eventCount: 0, blindLevel: 0, timeBankTurn: NO_TURN, dealtAtMs: 0 });
  }

  /** Throws `INVALID_SNAPSHOT` for one of a later format, or whose chips or cards do not add up. */
  static restore(snapshot: Snapshot, timeProvider?: TimeProvider, random?: Random): PokerEngine {
    return orInvalidSnapshot(() => {
      const engine = new PokerEngine(snapshot.config, timeProvider, random);
      engine.#state = stateAt(situationFrom(snapshot, engine.#situation));
      return engine;
    });
  }

  /** Everything, hidden cards included. Give players a `view`. */
  get state(): GameState {
    return this.#state;
  }

  /** The table as plain JSON, for `restore`. It holds every hidden card. */
  get snapshot(): Snapshot {
    return snapshotOf(this.#situation);
  }

  /** The table as one player sees it, or a spectator. */
  view(playerId?: string, version?: number): PublicState {
    return viewOf(stateAt(this.#situation), tableAt(this.#situation), playerId, version);
  }

  /** `stack` defaults to the `initialStack` option. */
  sit(seat: number, playerId: string, name: string, stack?: number): void {
    this.act({ type: 'SIT', seat, playerId, name, stack });
  }

  /** Folds the player if they are in the hand. What they have put in stays. One who is all-in cannot stand yet. */
  stand(playerId: string): void {
    this.act({ type: 'STAND', playerId });
  }

  /** Shuffles, takes the forced bets and deals. Later streets and the settlement follow from the actions. */
  deal(): void {
    this.act({ type: 'DEAL' });
  }

  /** Takes effect from the next hand. The last level stays in force. */
  nextBlindLevel(): void {
    this.act({ type: 'NEXT_BLIND_LEVEL' });
  }

  /** Applies an action and gives the new state, or throws an `IllegalActionError` and changes nothing. */
  act(action: Action): GameState {
    const situation = orThrow(situationAfter(this.#situation, action, this.#now, this.#random));
    const after = stateAt(situation, this.#state);
    const origin = State.originOf(after);
    origin.previous = this.#state;
    const slot = this.#depth++ % UNDO_MAX;
    if (slot < this.#recent.length) (this.#recent[slot] as StateOrigin).previous = null;
    this.#recent[slot] = origin;
    return this.#announce(action, after);
  }

  /** The same as `act`, named for a client that will `undo` if its server disagrees. */
  optimisticAct(action: Action): GameState {
    return this.act(action);
  }

  /** Whether `act` would accept an action. */
  validate(action: Action): Validation {
    const outcome = situationAfter(this.#situation, action, dry, dry, true);
    return outcome.ok
      ? { valid: true }
      : { valid: false, error: outcome.refusal.message, code: outcome.refusal.code };
  }

  /** Takes back the last action, up to 50 in a row. False if there is none to take back. */
  undo(): boolean {
    const { previous } = State.originOf(this.#state);
    if (previous === null) return false;
    this.#depth--;
    this.#announce({ type: 'UNDO' }, previous);
    return true;
  }

  /**
   * Calls a listener after every change, in order, until the function that this returns is called. A listener may
   * call `act`. If one throws, the action stands, the others still hear of it, and `act` throws an `AggregateError`.
   */
  on(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** The latest hand: with every card, or with those that one player saw. */
  getHandHistory(playerId?: string): HandHistory {
    return handHistoryOf(this.#situation, playerId);
  }

  /** The latest hand as text. Without a `playerId` it holds every card. */
  history(options: HistoryOptions = {}): string {
    return historyText(this.#situation, options);
  }

  get #situation(): Situation {
    return State.originOf(this.#state).situation;
  }

  #announce(action: Parameters<Listener>[0], after: State): GameState {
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
