import { type Committed, follows, type Head, type Log, markInTrace } from '@cardroom/event-log';
import { oneAtATime } from '@cardroom/service-kit';
import { countResyncs } from '../../base/metrics.js';
import type { Viewer } from './viewer.js';

/** A feed is what the gateway must know of an aggregate in order to serve its viewers. */
export interface FeedAt<Feed> extends Head {
  readonly feed: Feed;
}

/** How one kind of aggregate is shown. */
export interface ChannelKind<Feed, Event> {
  readonly log: Log<Event>;
  /** A recent feed, which the log's tail brings up to date. Throws a `Refusal` for an unknown id. */
  readonly snapshot: (id: string) => Promise<FeedAt<Feed>>;
  /** Tells each viewer what one commit means for them, and gives the feed after it. */
  readonly fanOut: (before: Feed, commit: Committed<Event>, viewers: ReadonlySet<Viewer>) => Feed;
  /** Sends all that a viewer needs in order to follow from here. */
  readonly sendState: (viewer: Viewer, feed: Feed) => void;
}

/** One aggregate on one gateway: its feed, kept in step with the log, and the sockets that watch it. */
export class Channel<Feed, Event> {
  readonly viewers = new Set<Viewer>();
  /** When the feed was last known to be at the log's head. */
  currentAtMs = Date.now();
  /** Reads to the log's head as of this call, or later. */
  readonly catchUp = oneAtATime(() => this.readTail());

  constructor(
    private readonly kind: ChannelKind<Feed, Event>,
    private readonly id: string,
    private at: FeedAt<Feed>,
  ) {}

  get feed(): Feed {
    return this.at.feed;
  }

  /** Takes a commit that came live. Those can be lost, so one that leaves a gap is read again with the gap. */
  async hear(commit: Committed<Event>): Promise<void> {
    if (commit.version > this.at.version + 1) countResyncs(1, { cause: 'gap' });
    this.apply(commit);
    await this.reach(commit.version);
  }

  async reach(version: number): Promise<void> {
    if (this.at.version < version) await this.catchUp();
  }

  private async readTail(): Promise<void> {
    for await (const commit of this.kind.log.read(this.id, this.at.sequence)) this.apply(commit);
    this.currentAtMs = Date.now();
  }

  private apply(commit: Committed<Event>): void {
    const { version, sequence, traceparent } = commit;
    if (!follows(commit, this.at.version)) return;
    this.currentAtMs = Date.now();
    this.at = { version, sequence, feed: this.kind.fanOut(this.at.feed, commit, this.viewers) };
    markInTrace(`fan-out ${this.kind.log.name}`, traceparent, this.currentAtMs);
  }
}
