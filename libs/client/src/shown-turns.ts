import type { Live } from './listeners.js';
import type { TableSnapshot } from './table-mirror.js';

/** A call of an `onTurn` listener that has not finished. */
interface Deciding {
  readonly turn: number;
  isAnswered: boolean;
}

/**
 * Which prompts a program has been shown. An action that names no turn is bound to one of those, so that a late or
 * repeated call cannot answer a decision that it was not meant for.
 */
export class ShownTurns {
  /** The table's state, which notes each prompt that is read from it. */
  readonly state: Live<TableSnapshot>;
  readonly #deciding = new Set<Deciding>();
  #latest: number | undefined;
  #isInListener = false;

  constructor(private readonly source: Live<TableSnapshot>) {
    this.state = {
      get: () => this.look(),
      subscribe: (listener) => source.subscribe(this.showing(listener)),
      until: (test, signal) => source.until(this.showing(test), signal),
    };
  }

  /** The turn that an action is for if it names none. Undefined if the program has been shown no prompt yet. */
  get meant(): number | undefined {
    if (this.#isInListener) return this.#latest;
    // The call may come from any listener that has still to answer, so the earliest of their turns is the safe guess.
    return [...this.#deciding].find(({ isAnswered }) => !isAnswered)?.turn ?? this.#latest;
  }

  look(): TableSnapshot {
    const snapshot = this.source.get();
    this.#latest = snapshot.prompt?.turn ?? this.#latest;
    return snapshot;
  }

  /** Wraps a listener whose calls show the program the table. */
  showing<Value>(listener: (value: Value) => unknown): (value: Value) => unknown {
    return (value) => {
      this.look();
      return listener(value);
    };
  }

  /** Calls an `onTurn` listener, which counts as deciding until any promise that it returns has settled. */
  decide(turn: number, listener: () => unknown): unknown {
    const deciding = { turn, isAnswered: false };
    const finish = (): void => void this.#deciding.delete(deciding);
    this.#deciding.add(deciding);
    this.#latest = turn;
    this.#isInListener = true;
    let result: unknown;
    try {
      result = listener();
      return result;
    } finally {
      this.#isInListener = false;
      if (result instanceof Promise) void result.then(finish, finish);
      else finish();
    }
  }

  /** Notes that an answer to the turn is on its way. The function returned takes that back. */
  answer(turn: number): () => void {
    this.#latest = turn;
    const waiting = [...this.#deciding].filter((each) => each.turn === turn);
    for (const each of waiting) each.isAnswered = true;
    return () => {
      for (const each of waiting) each.isAnswered = false;
    };
  }
}
