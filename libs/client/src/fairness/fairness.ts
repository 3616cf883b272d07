import type { Proof, Witness } from '@cardroom/contracts/api';
import { judge, omitsSeenCard, type Verdict } from '@cardroom/fairness';
import type { ConnectionStatus } from '../connection.js';
import { asCardroomError, isUnsettled } from '../errors.js';
import type { Live, Unsubscribe } from '../listeners.js';
import { pause } from '../retry.js';
import type { Api } from '../routes.js';
import type { Notebook, Subject } from './notebook.js';

/** The room stores a hand a moment after it ends, so a proof is asked for no sooner. */
const STORED_AFTER_MS = 200;
const ASKS_AGAIN_MAX = 3;
/** While the room cannot be reached: the wait between requests for a proof, and the most retries. */
const RETRY_MS = 2000;
const RETRIES_MAX = 100;

export interface Check extends Verdict {
  readonly subject: Subject;
  /** null if the room gave none, which is `unverified`. */
  readonly proof: Proof | null;
  readonly witness: Witness;
  /** The room could not be asked for the proof, and another try may get it. */
  readonly isPending?: true;
}

/** Checks the room's proofs against what this client saw and sent. Seeds are sent whether or not it is used. */
export class Fairness {
  constructor(
    private readonly api: Api,
    private readonly notebook: Notebook,
    private readonly connection: Live<ConnectionStatus>,
    private readonly closing: AbortSignal,
  ) {}

  /**
   * Checks each hand, game and spin that the player has a part in, as it ends; a hand again if more is shown. A check
   * that `isPending` is told once, and is followed by its verdict when the room answers.
   */
  onCheck(listener: (check: Check) => unknown): Unsubscribe {
    const stopped = new AbortController();
    const report = async (subject: Subject): Promise<void> => {
      for (let retries = 0; retries <= RETRIES_MAX; retries++) {
        await pause(retries === 0 ? STORED_AFTER_MS : RETRY_MS, this.closing);
        const check = await this.check(subject);
        if (stopped.signal.aborted || this.closing.aborted) return;
        if (retries === 0 || !check.isPending) listener(check);
        if (!check.isPending) return;
      }
    };
    const unsubscribe = this.notebook.endings.add(report);
    return () => {
      unsubscribe();
      stopped.abort();
    };
  }

  /** Has `onCheck` check something that ended earlier, as before a reload. */
  checkAgain(subject: Subject): void {
    this.notebook.endings.tell(subject);
  }

  /** Fetches a proof and judges it. It never rejects. */
  async check(subject: Subject): Promise<Check> {
    let witness = this.notebook.readLatest(subject);
    try {
      // Notes are filed by the room's count of recoveries, which the client hears only once its socket is open.
      if (this.connection.get() !== 'open')
        witness = this.notebook.readLatest(subject, (await this.api.room()).recoveries);
      const proof = await this.#proofOf(subject, witness);
      return { ...judge(proof, witness), subject, proof, witness };
    } catch (error) {
      const reason = `The room gave no proof. ${asCardroomError(error).message}`;
      return {
        status: 'unverified',
        reason,
        subject,
        proof: null,
        witness,
        ...(isUnsettled(error) && { isPending: true }),
      };
    }
  }

  async #proofOf(subject: Subject, witness: Witness): Promise<Proof> {
    if (subject.kind === 'hedgeem') return this.api.hedgeEmProof({ id: subject.gameId });
    const id = subject.tableId;
    if (subject.kind === 'roulette') return this.api.spinProof({ id, round: subject.round });
    // Cards shown after the hand reach its record a little later, so ask again if the proof lacks one.
    for (let asks = 0; ; asks++) {
      const proof = await this.api.handProof({ id, handNumber: subject.handNumber });
      if (asks === ASKS_AGAIN_MAX || !omitsSeenCard(proof, witness)) return proof;
      await pause(STORED_AFTER_MS << asks, this.closing);
    }
  }
}

/** A check as the text of a file for `cardroom verify`. */
export function proofFile({ proof, witness }: Check): string {
  return `${JSON.stringify({ ...proof, witness }, null, 2)}\n`;
}
