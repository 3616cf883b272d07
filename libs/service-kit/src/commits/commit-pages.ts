import type { LoggedCommit, Page } from '@cardroom/contracts/api';
import type { Shard, Stored } from '@cardroom/event-log';
import { type EventDecoder, loggedCommitOf } from './logged-commit.js';

/** The bisection stops this many commits short, since reading through them costs less than another probe. */
const NEAR_ENOUGH = 256;
/** A page must fit in one answer on the bus. */
const PAGE_BYTES_MAX = 256 * 1024;

/** Pages backwards through one aggregate's commits, in a shard that can only be read forwards. */
export class CommitPages {
  constructor(
    private readonly shard: Pick<Shard, 'last' | 'read' | 'numberOf'>,
    private readonly subject: string,
    private readonly events: EventDecoder,
  ) {}

  /** Up to `limit` commits, from `version` down. Nothing if the aggregate has none at all. */
  async downFrom(version: number, limit: number): Promise<Page<LoggedCommit> | undefined> {
    const last = await this.shard.last(this.subject);
    if (!last) return undefined;
    const oldest = Math.min(version, loggedCommitOf(last, this.events)?.version ?? 0) - limit + 1;
    const kept: { commit: LoggedCommit; bytes: number }[] = [];
    let bytes = 0;
    for await (const stored of this.shard.read(this.subject, await this.sequenceBefore(oldest, last))) {
      const commit = loggedCommitOf(stored, this.events);
      if (!commit) continue;
      if (commit.version > version) break;
      kept.unshift({ commit, bytes: stored.bytes.length });
      bytes += stored.bytes.length;
      while (kept.length > limit || (kept.length > 1 && bytes > PAGE_BYTES_MAX))
        bytes -= kept.pop()?.bytes ?? 0;
    }
    const next = (kept.at(-1)?.commit.version ?? 1) - 1;
    return {
      items: kept.map(({ commit }) => ({ ...commit, sequence: this.shard.numberOf(commit.sequence) })),
      nextCursor: next > 0 ? String(next) : null,
    };
  }

  /** Bisects the shard for a place that is shortly before a version. */
  private async sequenceBefore(version: number, last: Stored): Promise<number> {
    let low = { sequence: 0, version: 0 };
    let high = last.sequence;
    while (version - low.version > NEAR_ENOUGH && high - low.sequence > 1) {
      const middle = Math.floor((low.sequence + high) / 2);
      const commit = await this.firstAfter(middle);
      if (commit && commit.version < version) low = commit;
      else high = middle;
    }
    return low.sequence;
  }

  private async firstAfter(sequence: number): Promise<LoggedCommit | undefined> {
    for await (const stored of this.shard.read(this.subject, sequence))
      return loggedCommitOf(stored, this.events);
    return undefined;
  }
}
