import type { TableStep } from '@cardroom/client';

const QUEUE_MAX = 200;
/** Further behind the table than this, ordinary play is hurried. */
const HURRY_AFTER_MS = 1500;
/** Further behind than this, the table is shown as it is now. */
const BEHIND_MAX_MS = 15_000;

/** How long a step stays on screen before the next. */
function holdMs({ message, view }: TableStep, behindMs = 0): number {
  const ordinary = (ms: number): number => (behindMs > HURRY_AFTER_MS ? ms / 4 : ms);
  switch (message.type) {
    case 'community_cards':
    case 'cards_dealt':
      // Hands are face up before the last card only in an all-in run-out.
      return view.shown.length > 0 ? (view.boards ? 2000 : 1200) : ordinary(view.boards ? 750 : 300);
    case 'hand_started':
      return message.bombPot ? ordinary(900) : 0;
    case 'showdown':
      return message.revealTiming === 'all_in_before_runout' ? 1400 : 500;
    case 'hand_result':
      return view.shown.length > 0
        ? Math.min(6000, (view.boards ? 4800 : 3000) + 600 * message.winners.length)
        : 1600;
    case 'cards_shown':
      return 1500;
    case 'pot_update':
      return message.collected.length > 0 || message.returned ? ordinary(450) : 0;
    case 'draw_started':
    case 'forced_bets':
    case 'player_acted':
      return ordinary(400);
    default:
      return 0;
  }
}

export interface Screen {
  /** `cutShort` says that the step before it did not get its time. */
  show(step: TableStep, cutShort: boolean): void;
  /** Whether pacing would cost the player something: their clock is running, or nobody is looking. */
  isUrgent(step: TableStep): boolean;
}

/** The server sends a whole run-out in one burst. This lets it out at a speed that a person can follow. */
export class Pacer {
  #queue: { step: TableStep; at: number }[] = [];
  #hold: ReturnType<typeof setTimeout> | undefined;
  /** The `_seq` that a deal has reached, until its `table_state` comes. */
  #dealSeq: number | undefined;

  constructor(private readonly screen: Screen) {}

  add(step: TableStep): void {
    this.#queue.push({ step, at: Date.now() });
    const behindMs = Date.now() - (this.#queue[0]?.at ?? Date.now());
    const isSwamped = this.#queue.length > QUEUE_MAX || behindMs > BEHIND_MAX_MS;
    // Every deal ends with a `table_state` that only repeats its events, so it is queued behind them.
    const { type } = step.message;
    const isNews = type === 'table_state' && step.view._seq !== this.#dealSeq;
    if (type === 'table_state') this.#dealSeq = undefined;
    else if (type === 'hand_started' || this.#dealSeq !== undefined) this.#dealSeq = step.view._seq;
    if (isSwamped || isNews || this.screen.isUrgent(step)) this.#catchUp();
    else if (!this.#hold) this.#next();
  }

  stop(): void {
    clearTimeout(this.#hold);
    this.#hold = undefined;
    this.#queue = [];
  }

  #catchUp(): void {
    const waiting = this.#queue;
    this.stop();
    for (const { step } of waiting) this.screen.show(step, true);
  }

  #next(): void {
    this.#hold = undefined;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      this.screen.show(next.step, false);
      const ms = holdMs(next.step, Date.now() - next.at);
      if (ms === 0) continue;
      this.#hold = setTimeout(() => this.#next(), ms);
      return;
    }
  }
}
