import { hash } from 'node:crypto';
import { type Committed, partitionOf } from '@cardroom/event-log';
import type { ConvertedMessage } from './convert.js';

/** A commit up to which the wallet has paid. */
export interface Mark {
  readonly sequence: number;
  readonly aggregateId: string;
  readonly version: number;
  readonly digest: string;
}

/** How far the wallet has read a log or a shard, and its marks up to there, in order. */
export interface Place {
  readonly sequence: number;
  readonly marks: readonly Mark[];
}

/** A shard's last message so far, and the last of them that is a commit. */
interface Reached {
  readonly sequence: number;
  readonly last: ConvertedMessage | undefined;
}

function markOf({ aggregateId, version, commandId, atMs }: Committed<unknown>, sequence: number): Mark {
  const digest = hash('sha256', JSON.stringify([aggregateId, version, commandId, atMs])).slice(0, 16);
  return { sequence, aggregateId, version, digest };
}

/** Works out the wallet's place in each shard from its place in the old log, which it is shown in order. */
export class WalletPlace {
  private readonly heads: number[];
  private readonly reached: Reached[];
  /** As `reached` was at the last mark that the log agreed with. */
  private agreed: readonly Reached[];
  private marksAgreed = 0;
  private oldHead = 0;

  constructor(
    readonly old: Place,
    shardCount: number,
    /** How many messages the old log once stored and no longer has. */
    private readonly missing: number,
  ) {
    this.heads = Array.from({ length: shardCount }, () => 0);
    this.reached = this.heads.map(() => ({ sequence: 0, last: undefined }));
    this.agreed = [...this.reached];
  }

  see(moved: ConvertedMessage): void {
    const { shard, sequence, commit, old } = moved;
    this.heads[shard] = sequence;
    this.oldHead = old.sequence;
    if (old.sequence > this.old.sequence) return;
    this.reached[shard] = { sequence, last: commit ? moved : this.reached[shard]?.last };
    const mark = this.nextMark;
    if (mark?.sequence !== old.sequence || !commit || markOf(commit, sequence).digest !== mark.digest) return;
    this.marksAgreed++;
    this.agreed = [...this.reached];
  }

  /** What the old log had lost, if anything, once all of it has been seen. */
  get loss(): string | undefined {
    const { old, oldHead, nextMark, missing } = this;
    if (oldHead < old.sequence) return `ends at ${oldHead}, and the wallet has read it up to ${old.sequence}`;
    if (nextMark) return `no longer has commit ${nextMark.sequence}, which the wallet had read`;
    return missing > 0 ? `lacks ${missing} of the commits that it had stored` : undefined;
  }

  /**
   * A copy has no gaps, so a loss is carried over as a position past the end of one shard, which halts the room. The
   * marks stay where the log was last known to be true, so that accepting the loss pays all that came after.
   */
  inShards(): Place[] {
    const { nextMark: lost, heads } = this;
    const isTailTrue = !lost && this.oldHead >= this.old.sequence;
    const signIn = this.loss ? (lost ? partitionOf(lost.aggregateId) : 0) % heads.length : undefined;
    return (isTailTrue ? this.reached : this.agreed).map(({ sequence, last }, shard) => {
      const marks = last?.commit ? [markOf(last.commit, last.sequence)] : [];
      if (shard !== signIn) return { sequence, marks };
      const pastEnd = (heads[shard] ?? 0) + 1;
      return { sequence: pastEnd, marks: lost ? [...marks, { ...lost, sequence: pastEnd }] : marks };
    });
  }

  private get nextMark(): Mark | undefined {
    return this.old.marks[this.marksAgreed];
  }
}
