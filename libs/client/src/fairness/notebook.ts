import { randomFrom } from '@cardroom/cards';
import type { Witness } from '@cardroom/contracts/api';
import { newSeed } from '@cardroom/fairness';
import { Listeners } from '../listeners.js';
import type { WitnessStore } from './witness-store.js';

/** What a proof is of. */
export type Subject =
  | { readonly kind: 'poker'; readonly tableId: string; readonly handNumber: number }
  | { readonly kind: 'hedgeem'; readonly gameId: string }
  | { readonly kind: 'roulette'; readonly tableId: string; readonly round: number };

function nameOf(subject: Subject): string {
  if (subject.kind === 'hedgeem') return subject.gameId;
  return `${subject.tableId}/${subject.kind === 'poker' ? subject.handNumber : subject.round}`;
}

/** What the signed-in player saw and sent, noted as it happens. */
export class Notebook {
  /** A hand, game or spin of theirs is over, or has had more cards shown. */
  readonly endings = new Listeners<Subject>();
  readonly #random = randomFrom((words) => crypto.getRandomValues(words));

  constructor(
    private readonly store: WitnessStore,
    private readonly playerId: () => string | undefined,
    /** After a restore or a loss, a table uses the numbers of its hands and spins again, with other cards. */
    private readonly recoveries: () => number = () => 0,
  ) {}

  read(subject: Subject): Witness {
    return this.store.load(this.#keyOf(subject)) ?? {};
  }

  /** Like `read`, but also looks at notes from before each recovery, since a check may be of an older hand. */
  readLatest(subject: Subject, latest = this.recoveries()): Witness {
    for (let recoveries = latest; recoveries >= 0; recoveries--) {
      const witness = this.store.load(this.#keyOf(subject, recoveries));
      if (witness) return witness;
    }
    return {};
  }

  /** The room has said that it replaced the commitment, so the player's seed must be drawn again. */
  forget(subject: Subject): void {
    this.store.save(this.#keyOf(subject), {});
  }

  /** These records hold the player's hole cards, which the next person at the same browser must not find. */
  deleteHandsOf(playerId: string): void {
    this.store.deleteUnder?.(`${playerId}/poker/`);
  }

  note(subject: Subject, seen: Witness): void {
    this.store.save(this.#keyOf(subject), { ...this.read(subject), ...seen });
  }

  /**
   * Notes a commitment, and gives the player's seed for it. The seed is drawn only now, so the dealer cannot have
   * known it. The first commitment stands: one that is swapped for another makes the proof false.
   */
  seedFor(subject: Subject, committed: Pick<Witness, 'commitment' | 'deck'>): string {
    const { seed } = this.read(subject);
    if (seed !== undefined) return seed;
    const drawn = newSeed(this.#random);
    this.note(subject, { ...committed, seed: drawn });
    return drawn;
  }

  #keyOf(subject: Subject, recoveries = this.recoveries()): string {
    const key = `${this.playerId() ?? ''}/${subject.kind}/${nameOf(subject)}`;
    return recoveries === 0 || subject.kind === 'hedgeem' ? key : `${key}/${recoveries}`;
  }
}
