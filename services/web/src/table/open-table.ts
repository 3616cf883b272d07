import type { Table, TableStep, TableView, Turn } from '@cardroom/client';
import { toast, toastFailure } from '../design/toasts.js';
import { framedPath } from '../frame/framing.js';
import { actionFor, type Advance, stillHolds } from '../play/advance.js';
import { NO_PICKS, toggled } from '../play/draws.js';
import { chooserOf } from '../play/game-choice.js';
import { Pacer } from '../play/pacer.js';
import { isCashTable, seatOf } from '../play/table-facts.js';
import { nextScene, openingScene, type Scene } from '../play/scene.js';
import { Store } from '../state/store.js';
import { chime } from './chime.js';
import { stoppedWords } from './seating/top-up-words.js';

const RECAP_MS = 6000;

const REMOVED_WORDS = 'You have been removed from the table, and leave when this hand is over.';

/** The ways to lose a cash seat without asking. */
const UNSEATED_WORDS: Partial<Record<string, string>> = {
  removed: 'You have been removed from the table.',
  away: 'You sat out for too long, and gave up your seat.',
  table_closed: 'The table has closed.',
};

export function tablePath(id: string, invite?: string): string {
  return `/table/${id}${invite ? `?invite=${encodeURIComponent(invite)}` : ''}`;
}

function callPlayer(words: string): void {
  chime();
  // A dialog covers both the table's buttons and its tab. Only a toast is drawn over one.
  if (document.querySelector('dialog[open]')) toast(words, 'brass');
}

/** A table that the player has open. It goes on being played whichever page is showing. */
export class OpenTable {
  readonly scene = new Store<Scene | null>(null);
  /** The last hand as it ended, when it left the screen before it could be read. */
  readonly recap = new Store<TableView | null>(null);
  readonly advance = new Store<Advance | null>(null);
  readonly picks = new Store(NO_PICKS);
  readonly #pacer: Pacer;
  readonly #subscriptions: (() => void)[];
  #recapTimer: ReturnType<typeof setTimeout> | undefined;
  #isRemoved = false;
  #wasToppingUp = false;
  /** Identifies the last choice of game that the player was alerted to. */
  #choiceDeadline: number | undefined;

  constructor(
    readonly table: Table,
    readonly playerId: string,
  ) {
    this.#pacer = new Pacer({
      show: (step, cutShort) => this.#show(step, cutShort),
      isUrgent: ({ view }) => document.hidden || view.actor?.playerId === playerId,
    });
    this.#subscriptions = [
      table.onStep((step) => this.#receive(step)),
      table.onTurn((turn) => this.#takeTurn(turn)),
    ];
    table.watch();
    // A table that the player is still leaving is already being watched, and sends no new state.
    const { view, seat, discarded } = table.state.get();
    if (view) this.scene.set({ ...openingScene(view), discards: seat ? { [seat.seat]: discarded } : {} });
  }

  /** Nothing more will be dealt here, as far as the screen has shown: it has closed, or shut the player out. */
  get isOver(): boolean {
    return this.scene.get()?.view.status === 'closed' || this.table.state.get().error !== null;
  }

  /** What the table waits for the player to do, if anything. */
  get awaited(): 'Your turn' | 'Your choice' | null {
    const { view, prompt } = this.table.state.get();
    if (prompt) return 'Your turn';
    // Only a player with chips is asked, so until the screen has shown the last hand this would give its ending away.
    const isChoosingIn = (each: TableView | null | undefined): boolean =>
      !!each && chooserOf(each)?.playerId === this.playerId;
    return isChoosingIn(view) && isChoosingIn(this.scene.get()?.view) ? 'Your choice' : null;
  }

  /** A site has framed this very table, so it stays in sight when the player leaves it. */
  get isPinned(): boolean {
    return framedPath === tablePath(this.table.id);
  }

  get path(): string {
    return tablePath(this.table.id, this.table.invite);
  }

  togglePick(view: TableView, card: string): void {
    this.picks.set(toggled(this.picks.get(), view, card));
  }

  close(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#pacer.stop();
    clearTimeout(this.#recapTimer);
    this.table.unwatch();
  }

  #receive(step: TableStep): void {
    const { message, view } = step;
    const advance = this.advance.get();
    if (advance && !stillHolds(advance, view)) this.advance.set(null);
    if (message.type === 'player_left' && message.playerId === this.playerId && isCashTable(view)) {
      const why = UNSEATED_WORDS[message.reason];
      if (why) toast(message.cashOut > 0 ? `${why} Your chips go back to your wallet.` : why, 'info');
    }
    const isRemoved = seatOf(view, this.playerId)?.removed ?? false;
    if (isRemoved && !this.#isRemoved) toast(REMOVED_WORDS, 'info');
    this.#isRemoved = isRemoved;
    this.#pacer.add(step);
  }

  #show(step: TableStep, cutShort: boolean): void {
    const scene = this.scene.get();
    if (scene?.view.result && !step.view.result) this.#keepRecap(cutShort ? scene.view : null);
    else if (this.#hasMovedOn(step)) this.#keepRecap(null);
    this.scene.set(nextScene(scene, step));
    // The player is told only when the screen reaches this change, since during a run-out it would give the ending away.
    const preferences = seatOf(step.view, this.playerId)?.preferences;
    if (this.#wasToppingUp && preferences?.isTopUpStopped) toast(stoppedWords(step.view.settings), 'loss');
    this.#wasToppingUp = preferences?.topUpTo !== undefined;
    const deadline = chooserOf(step.view)?.deadline;
    if (this.awaited === 'Your choice' && deadline !== this.#choiceDeadline) {
      this.#choiceDeadline = deadline;
      callPlayer(`Your choice of game at ${step.view.settings.name}.`);
    }
  }

  /** The last hand gives way once the player has acted in this one, or its next cards have come. */
  #hasMovedOn({ message, view }: TableStep): boolean {
    return view.bettingRound > 1 || (message.type === 'player_acted' && message.playerId === this.playerId);
  }

  #keepRecap(view: TableView | null): void {
    clearTimeout(this.#recapTimer);
    this.recap.set(view);
    if (view) this.#recapTimer = setTimeout(() => this.recap.set(null), RECAP_MS);
  }

  #takeTurn({ view, prompt }: Turn): void {
    const advance = this.advance.get();
    this.advance.set(null);
    const action = advance && actionFor(advance, view, prompt.legal);
    if (action) return toastFailure(this.table.act(action, undefined, prompt.turn));
    callPlayer(`Your turn at ${view.settings.name}.`);
  }
}
