import type { Committed } from '@cardroom/event-log';
import type { Logger } from '@cardroom/service-kit';
import type { Ledger } from '../ledger/ledger.js';
import { type Due, dueIn } from './effects.js';
import type { GameLog } from './game-log.js';
import { markOf } from './paid-mark.js';
import type { PaymentsRepository } from './payments-repository.js';

/**
 * How often the position is saved while commits carry no payments. Reading those twice is harmless; the position
 * only serves to detect their loss.
 */
const SAVE_EVERY_MS = 500;

/** Pays from one shard, and keeps the wallet's place in it. */
export class ShardPayer {
  private saved = 0;
  private savedAtMs = Date.now();
  private failing = false;
  private lastRead: Committed<unknown> | undefined;
  /** The sequence of a commit whose effects this version does not understand. */
  private stoppedAt: number | undefined;

  constructor(
    private readonly source: GameLog,
    private readonly shard: string,
    private readonly ledger: Ledger,
    private readonly repository: PaymentsRepository,
    private readonly logger: Logger,
  ) {}

  async position(): Promise<number> {
    this.lastRead = undefined;
    return (this.saved = await this.repository.position(this.shard));
  }

  /**
   * Whether payments are stuck at a commit that this version cannot read. A newer instance may have got past it, so
   * the stored position is checked.
   */
  async isStopped(): Promise<boolean> {
    const { stoppedAt } = this;
    return stoppedAt !== undefined && (await this.repository.position(this.shard)) < stoppedAt;
  }

  async apply(commits: readonly Committed<unknown>[], to: number): Promise<'applied' | 'moved'> {
    // 'moved' restarts the projection from the stored position, which accepting a loss of data may change.
    if (this.ledger.stoppedBy) return 'moved';
    const dues = this.readWhileUnderstood(commits);
    this.lastRead = commits[dues.length - 1] ?? this.lastRead;
    const unknown = commits[dues.length];
    if (!unknown) return this.pay(dues, to, commits.length === 0);
    // Throwing would park the commit and skip its payments. 'moved' restarts the projection, which meets the commit
    // again.
    if (dues.length > 0) await this.pay(dues, unknown.sequence - 1, true);
    return 'moved';
  }

  private readWhileUnderstood(commits: readonly Committed<unknown>[]): Due[] {
    const dues: Due[] = [];
    for (const commit of commits) {
      const { aggregateId, sequence } = commit;
      try {
        dues.push(dueIn(this.source, commit));
      } catch (err) {
        const about = { err, shard: this.shard, aggregateId, sequence };
        if (this.stoppedAt !== sequence)
          this.logger.error(
            about,
            'Payments have stopped at an effect that is not understood. Upgrade the wallet',
          );
        this.stoppedAt = sequence;
        return dues;
      }
    }
    if (dues.length > 0) this.stoppedAt = undefined;
    return dues;
  }

  private async pay(dues: readonly Due[], to: number, mustSave: boolean): Promise<'applied' | 'moved'> {
    const names = dues.flatMap((due) => due.names);
    if (names.length > 0) await this.repository.name(new Map(names));

    const payments = dues.flatMap((due) => due.payments);
    if (payments.length === 0 && !mustSave && Date.now() - this.savedAtMs < SAVE_EVERY_MS) return 'applied';

    if ((await this.repository.position(this.shard)) !== this.saved) return 'moved';
    // After a failed payment even an empty batch is written: its success shows that the ledger works, and so that
    // the commit was at fault.
    if (payments.length === 0 && to <= this.saved && !this.failing) return 'applied';

    this.failing = true;
    const mark = this.lastRead?.sequence === to ? markOf(this.lastRead) : undefined;
    const answers = await this.ledger.pay(payments, {
      shard: this.shard,
      sequence: to,
      from: this.saved,
      mark,
    });
    this.failing = false;
    this.savedAtMs = Date.now();
    this.saved = Math.max(this.saved, to);
    answers.forEach((answer, index) => {
      if (!answer.ok)
        this.logger.error({ id: payments[index]?.id, ...answer.refusal }, 'A payment is still owed');
    });
    return 'applied';
  }
}
