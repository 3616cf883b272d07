import type { ChatLine, Prompt, SeatView, TableMessage, TableView } from '@cardroom/contracts/api';
import { Listeners, LiveValue } from './listeners.js';
import { type KnownTable, reconcile } from './reconcile.js';
import type { SyncState } from './subscription.js';

const CHAT_LINES_MAX = 200;
const NO_CARDS: readonly string[] = [];

/** A table as this player knows it now. */
export interface TableSnapshot extends SyncState {
  /** null until the first state arrives. The player's own cards are in it. */
  readonly view: TableView | null;
  /** The player's own seat. */
  readonly seat: SeatView | null;
  /** The player's own cards in this hand, face up and down, in the order dealt. */
  readonly cards: readonly string[];
  /** Those that the player has thrown away in this hand of a draw game. */
  readonly discarded: readonly string[];
  /** The decision that waits for the player. null from the moment they act, and back if that is refused. */
  readonly prompt: Prompt | null;
  /** Whether the player has answered the prompt, and the table has not yet been seen to take the answer. */
  readonly sending: boolean;
}

/** A message that was neither a duplicate nor stale, and the table just after it. */
export interface TableStep {
  readonly message: TableMessage;
  readonly view: TableView;
}

/** All that a decision needs. */
export interface Turn {
  readonly view: TableView;
  readonly seat: SeatView;
  readonly cards: readonly string[];
  readonly prompt: Prompt;
}

export const UNSEEN: TableSnapshot = {
  view: null,
  seat: null,
  cards: [],
  discarded: NO_CARDS,
  prompt: null,
  sending: false,
  synced: false,
  error: null,
};

/** Turns a table's messages into the snapshots, steps and turns that listeners get. */
export class TableMirror {
  readonly chat = new LiveValue<readonly ChatLine[]>([]);
  readonly steps = new Listeners<TableStep>();
  readonly turns = new Listeners<Turn>();
  #known: KnownTable | null = null;
  #announced: string | undefined;
  #answered: number | undefined;

  constructor(
    readonly state: LiveValue<TableSnapshot>,
    private readonly playerId: () => string | undefined,
  ) {}

  get turn(): Turn | null {
    const { view, seat, cards, prompt, synced } = this.state.get();
    return view && seat && prompt && synced ? { view, seat, cards, prompt } : null;
  }

  /** Returns false at a gap, which only a new `table_state` repairs. */
  receive(message: TableMessage): boolean {
    const known = reconcile(this.#known, message);
    if (known === 'gap') return false;
    const synced = this.state.get().synced || message.type === 'table_state';
    if (known === 'stale') {
      this.state.patch({ synced });
    } else {
      this.#known = known;
      this.#publish(synced);
      this.steps.tell({ message, view: known.view });
    }
    this.#announceTurn();
    return true;
  }

  hear(line: ChatLine): void {
    const lines = this.chat.get();
    if (lines.some(({ lineId }) => lineId === line.lineId)) return;
    this.chat.set([...lines, line].sort((a, b) => a.at - b.at).slice(-CHAT_LINES_MAX));
  }

  dropLine(lineId: string): void {
    const kept = this.chat.get().filter((line) => line.lineId !== lineId);
    if (kept.length < this.chat.get().length) this.chat.set(kept);
  }

  /** Withdraws the prompt while an action is on its way. The function returned puts it back. */
  answer(turn: number): (announceAgain: boolean) => void {
    this.#answered = turn;
    this.#publish(this.state.get().synced);
    return (announceAgain) => {
      if (this.#answered !== turn) return;
      this.#answered = undefined;
      if (announceAgain) this.#announced = undefined;
      this.#publish(this.state.get().synced);
      this.#announceTurn();
    };
  }

  forget(): void {
    this.#known = null;
    this.#announced = this.#answered = undefined;
    this.chat.set([]);
  }

  #publish(synced: boolean): void {
    if (!this.#known) return;
    const { view, prompt, hole } = this.#known;
    const seat = view.seats.find(({ player }) => player.id === this.playerId()) ?? null;
    const cards = seat?.cards.flatMap(({ card }) => card ?? []) ?? [];
    const before = this.state.get().cards;
    const sending = prompt !== null && prompt.turn === this.#answered;
    this.state.patch({
      view,
      seat,
      cards: cards.join() === before.join() ? before : cards,
      discarded: hole?.discarded ?? NO_CARDS,
      prompt: sending ? null : prompt,
      sending,
      synced,
    });
  }

  #announceTurn(): void {
    const { turn } = this;
    if (!turn) return;
    // Another player's departure can change the choices within a turn.
    const decision = JSON.stringify([turn.prompt.turn, turn.prompt.legal]);
    if (decision === this.#announced) return;
    this.#announced = decision;
    this.turns.tell(turn);
  }
}
