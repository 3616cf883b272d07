import type { Difference } from '@cardroom/contracts/wallet';
import type { Committed } from '@cardroom/event-log';
import { markOf, type PaidMark } from '../payments/paid-mark.js';

interface Loss {
  /** The last sequence at which the log is known to be the one that was paid from. */
  readonly after: number;
  readonly difference: Difference;
}

/**
 * Detects a shard's lost tail by comparing its commits with the marks that the wallet stored when it paid. The
 * shard's length alone would hide a loss once it had grown again.
 */
export class TailCheck {
  private next: PaidMark | undefined;
  private lost: PaidMark | undefined;

  private constructor(
    private readonly log: string,
    private readonly shard: string,
    private readonly marks: AsyncIterator<PaidMark, undefined>,
    private agreed: number,
  ) {}

  static async begin(
    log: string,
    shard: string,
    marks: AsyncIterator<PaidMark, undefined>,
    from: number,
  ): Promise<TailCheck> {
    const check = new TailCheck(log, shard, marks, from);
    check.next = (await marks.next()).value;
    return check;
  }

  isAtMark(sequence: number): boolean {
    return this.next !== undefined && this.next.sequence <= sequence;
  }

  async compare(commit: Committed<unknown>): Promise<void> {
    const { sequence, digest } = markOf(commit);
    if (this.next?.sequence === sequence && this.next.digest === digest) {
      this.agreed = sequence;
      this.next = (await this.marks.next()).value;
    } else {
      [this.lost, this.next] = [this.next, undefined];
    }
  }

  /** The loss that was found, if any. Call this once the shard has been read up to its head. */
  loss(head: number, consumed: number): Loss | undefined {
    const { log, shard, agreed } = this;
    const mark = this.lost ?? this.next;
    if (!mark && head >= consumed) return undefined;
    const message =
      mark && head >= consumed
        ? `The wallet has paid from commit ${mark.sequence} of the log's shard ${shard}, which has since been replaced by another.`
        : `The wallet has read the log's shard ${shard} up to ${consumed}, and it now ends at ${head}.`;
    const cause = mark && { log, aggregateId: mark.aggregateId, version: mark.version, index: 0 };
    return { after: agreed, difference: { code: 'LOG_LOST_TAIL', account: '', amount: 0, cause, message } };
  }
}
