import { aggregateIdIn, type LogName, shardNameOf } from '@cardroom/contracts';
import type { Archive } from './archive/archive.js';
import { BATCH_MAX } from './cursor.js';
import { envelopeOf } from './envelope.js';
import type { Stored, Stream } from './stream.js';

async function* inBatches(messages: AsyncIterable<Stored>, batchMax: number): AsyncIterable<Stored[]> {
  const batch: Stored[] = [];
  for await (const stored of messages) if (batch.push(stored) === batchMax) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}

export interface ShardPlace {
  readonly log: LogName;
  readonly index: number;
  /** How many shards its log has. */
  readonly count: number;
}

/**
 * One of a log's streams, together with what has been archived from it. Readers see the two as one. A segment is in
 * the catalogue before its commits are trimmed, so each read asks the stream first and the catalogue second.
 */
export class Shard {
  readonly log: LogName;
  readonly name: string;
  readonly index: number;
  /** A filter that matches all of its commits. */
  readonly everything: string;

  constructor(
    private readonly place: ShardPlace,
    /**
     * The commits not yet trimmed. They always include the shard's last commit, and the last of each open aggregate.
     */
    readonly stream: Stream,
    readonly archive: Archive,
  ) {
    this.log = place.log;
    this.name = shardNameOf(place.log, place.index);
    this.index = place.index;
    this.everything = `${place.log}.*.*`;
  }

  /** A commit's number is unique in its whole log, where its sequence is unique only in its shard. */
  numberOf(sequence: number): number {
    return (sequence - 1) * this.place.count + this.index + 1;
  }

  /** The sequence of its last commit. */
  async head(): Promise<number> {
    return (await this.stream.head()) || this.archive.catalogue.refresh();
  }

  /** The last sequence that has left the stream for the archive. */
  async trimmedUpTo(): Promise<number> {
    return this.archivedOf((await this.stream.extent()).after);
  }

  /** How many of the commits that it has ever stored are in neither the stream nor the archive. */
  async missing(): Promise<number> {
    const { after, upTo, messages } = await this.stream.extent();
    const trimmed = await this.archivedOf(after);
    let missing = upTo - messages;
    // A trim that was cut short ends inside a segment.
    for (const entry of this.archive.catalogue.entries)
      if (entry.after < trimmed) missing -= Math.min(entry.commits, trimmed - entry.after);
    return missing;
  }

  async last(subject: string): Promise<Stored | undefined> {
    return (await this.stream.last(subject)) ?? this.archive.last(aggregateIdIn(subject), subject);
  }

  /** Finds the open aggregates from each one's last commit in the stream, without reading the archive. */
  async openAggregateIds(): Promise<string[]> {
    const open: string[] = [];
    // One at a time: each read may make NATS load a file, and many at once are no quicker but stall its other clients.
    for (const subject of await this.stream.subjects(this.everything)) {
      const last = await this.stream.last(subject);
      if (last && envelopeOf(last).isOpen) open.push(aggregateIdIn(subject));
    }
    return open;
  }

  async at(sequence: number): Promise<Stored | undefined> {
    const live = await this.stream.at(sequence);
    if (live) return live;
    await this.archive.catalogue.refresh();
    for await (const stored of this.archive.read(this.everything, sequence - 1, sequence)) return stored;
    return undefined;
  }

  /** One subject's commits after a sequence, or `everything`, up to the last at the time of the call. */
  async *read(filter: string, after: number, batchMax = BATCH_MAX): AsyncIterable<Stored> {
    const last = await this.stream.last(filter);
    let seen = after;
    if (last && last.sequence > after) {
      const live = inBatches(this.stream.read(filter, after, batchMax), batchMax);
      for await (const batch of this.withTrimmed(filter, after, live, batchMax)) {
        yield* batch;
        seen = batch.at(-1)?.sequence ?? seen;
      }
    }
    if (!last || last.sequence > seen)
      yield* this.archive.read(filter, seen, await this.archive.catalogue.refresh());
  }

  /** Everything after a sequence, in batches, until aborted. While it is quiet, an empty batch a second. */
  async *follow(after: number, signal: AbortSignal): AsyncIterable<readonly Stored[]> {
    // Read the archived commits first. `withTrimmed` needs a live message to notice a gap, and the stream may be empty.
    const from = Math.max(after, await this.trimmedUpTo());
    const archived = inBatches(this.archive.read(this.everything, after, from), BATCH_MAX);
    const live = this.withTrimmed(this.everything, from, this.stream.follow(from, signal), BATCH_MAX);
    for (const batches of [archived, live]) {
      for await (const batch of batches) {
        if (signal.aborted) return;
        yield batch;
      }
    }
  }

  /** Fills gaps in a live read from the archive. NATS skips trimmed messages silently, even in the middle of a read. */
  private async *withTrimmed(
    filter: string,
    after: number,
    live: AsyncIterable<readonly Stored[]>,
    batchMax: number,
  ): AsyncIterable<readonly Stored[]> {
    let seen = after;
    for await (const given of live) {
      const batch = given.filter(({ sequence }) => sequence > seen);
      const end = batch.at(-1)?.sequence ?? seen;
      const trimmed = end - seen === batch.length ? 0 : await this.trimmedUpTo();
      if (trimmed > seen) yield* inBatches(this.archive.read(filter, seen, trimmed), batchMax);
      yield batch.filter(({ sequence }) => sequence > trimmed);
      seen = Math.max(end, trimmed);
    }
  }

  private async archivedOf(goneUpTo: number): Promise<number> {
    const { catalogue } = this.archive;
    return goneUpTo <= catalogue.upTo ? goneUpTo : Math.min(goneUpTo, await catalogue.refresh());
  }
}
