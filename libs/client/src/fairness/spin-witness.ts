import type { RefundReason, RoulettePosition, RouletteView } from '@cardroom/contracts/api';
import type { Notebook, Subject } from './notebook.js';

/**
 * The reasons for which the room, and not the player, calls a round off. It must then prove what it would have drawn.
 */
const CALLED_OFF: readonly RefundReason['code'][] = [
  'closed',
  'settings_changed',
  'shutdown',
  'restored',
  'records_lost',
];

/** Gives one roulette table the player's seeds, and notes the spins that they bet on. */
export class SpinWitness {
  #playing: number | undefined;
  /** The round of the player's last result; 0 if they have none, and undefined until the table has been seen. */
  #resultRound: number | undefined;

  constructor(
    private readonly tableId: string,
    private readonly notebook: Notebook,
  ) {}

  seedFor({ round, commitment }: RouletteView): string {
    return this.notebook.seedFor(this.#spin(round), { commitment });
  }

  see({ round, lastSpin, settings }: RouletteView, { wagers, result, refund }: RoulettePosition): void {
    const [played, before] = [this.#playing, this.#resultRound];
    this.#resultRound = result?.round ?? 0;
    if (result && result.round !== before) {
      const spin = this.#spin(result.round);
      const { pocket } = lastSpin?.round === result.round ? lastSpin : result;
      const seen = this.notebook.read(spin);
      // The notes may be from before a reload, and the pocket that was seen first stands.
      if (Object.keys(seen).length > 0) this.notebook.note(spin, { pocket, ...seen });
      if (before !== undefined) this.notebook.endings.tell(spin);
    }
    if (played !== undefined && played < round) {
      this.#playing = undefined;
      if (refund?.round === played && CALLED_OFF.includes(refund.reason.code))
        this.notebook.endings.tell(this.#spin(played));
    }
    if (wagers.length === 0 || this.#playing === round) return;
    this.#playing = round;
    this.notebook.note(this.#spin(round), { wheel: settings.wheel });
  }

  #spin(round: number): Subject {
    return { kind: 'roulette', tableId: this.tableId, round };
  }
}
