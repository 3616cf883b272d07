import { setTimeout as sleep } from 'node:timers/promises';
import {
  aggregateIdIn,
  bytesOf,
  type Codec,
  Commit,
  encodeEffects,
  type Entry,
  type EventEffect,
  type EventPlace,
  type LogName,
} from '@cardroom/contracts';
import type { PlacedEvent } from '@cardroom/decider';
import { Committed, type Head } from './committed.js';
import { partitionOf, subjectOf } from './partitions.js';
import type { Shard } from './shard.js';
import { backoffMs } from './waiting.js';
import { Keyring, type KeyPurpose } from './keyring.js';
import { counter, type Labels, timer } from './metrics.js';
import type { Stored } from './stream.js';

const APPEND_ATTEMPTS = 3;
const ORDINALS_PER_MS = 1024;

const timeAppend = timer('append', 'From sending a commit to the answer of its stream, with any retries');
const countConflicts = counter('append.conflicts', 'Appends that the guard refused, as another came first');
const countFailures = counter('append.failures', 'Tries at an append that got no definite answer');

export interface LogFormat<Event> {
  readonly name: LogName;
  readonly events: Codec<Event>;
  /** What an event has the wallet do. A log that moves no chips needs none. */
  readonly effectOf?: (event: Event) => EventEffect;
  /** The key that an event is sealed under, if it is secret. */
  readonly secrecyOf?: (event: Event) => KeyPurpose | undefined;
  /** True for an event that opens its aggregate, and false for one that ends its play. */
  readonly isOpenAfter?: (event: Event) => boolean | undefined;
}

interface Draft<Event> extends Omit<Commit, 'version' | 'entries' | 'effects' | 'isOpen'> {
  readonly events: readonly Event[];
  /** Whether the aggregate was open before these events. */
  readonly wasOpen?: boolean;
  /** The stream has no commit of the aggregate, so the guard expects a new subject. See `ActiveSet.claim`. */
  readonly isNewToStream?: boolean;
}

/** Whether an aggregate is open after a commit's events. */
export function isOpenAfter<Event>(
  format: LogFormat<Event>,
  events: readonly PlacedEvent<Event>[],
  wasOpen: boolean,
): boolean {
  return events.reduce((isOpen, { event }) => format.isOpenAfter?.(event) ?? isOpen, wasOpen);
}

/** One service's events: a stream per shard, a subject per aggregate, a message per command. */
export class Log<Event> {
  readonly name: LogName;
  private readonly labels: Labels;

  constructor(
    readonly format: LogFormat<Event>,
    readonly shards: readonly Shard[],
    private readonly keyring = new Keyring(),
  ) {
    this.name = format.name;
    this.labels = { log: format.name };
    countConflicts(0, this.labels);
    countFailures(0, this.labels);
  }

  /** Appends only if `head` is still the last commit. A throw means that the outcome is still unknown. */
  async append(aggregateId: string, head: Head, draft: Draft<Event>): Promise<Committed<Event> | 'conflict'> {
    const version = head.version + 1 + (draft.versionsSkipped ?? 0);
    const events = draft.events.map((event, index) => ({ event, version, index }));
    const entries = events.map((each) => this.entryOf(aggregateId, each));
    const effects = encodeEffects(events, this.format.effectOf);
    // Naming each field is several times quicker than a spread.
    const { commandId, commandDigest, atMs, selfGuarded, traceparent, versionsSkipped } = draft;
    const commit = {
      version,
      commandId,
      commandDigest,
      atMs,
      selfGuarded,
      traceparent,
      versionsSkipped,
      entries,
      effects,
      isOpen: isOpenAfter(this.format, events, draft.wasOpen ?? false),
    };
    const bytes = bytesOf(Commit, commit);
    const startedMs = performance.now();
    const sequence = await this.putOnce(aggregateId, bytes, head.sequence, draft.isNewToStream);
    timeAppend(startedMs, this.labels);
    if (sequence === 'conflict') countConflicts(1, this.labels);
    return sequence === 'conflict' ? sequence : new Committed(aggregateId, sequence, commit, () => events);
  }

  shardOf(aggregateId: string): Shard {
    return this.shardAt(partitionOf(aggregateId));
  }

  /** The inverse of `Shard.numberOf`: the shard and the sequence of the commit with this number. */
  locate(number: number): { shard: Shard; sequence: number } {
    return { shard: this.shardAt(number - 1), sequence: Math.ceil(number / this.shards.length) };
  }

  /**
   * A key that sorts the commits of all shards by time. Two commits can share one only within a millisecond, and then
   * rarely.
   */
  ordinalOf({ aggregateId, sequence, atMs }: Committed<Event>): number {
    return atMs * ORDINALS_PER_MS + (this.shardOf(aggregateId).numberOf(sequence) % ORDINALS_PER_MS);
  }

  /** An aggregate's commits after a sequence of its shard. */
  async *read(aggregateId: string, after = 0): AsyncIterable<Committed<Event>> {
    for await (const stored of this.shardOf(aggregateId).read(subjectOf(this.name, aggregateId), after))
      yield this.decode(stored);
  }

  /** Every aggregate's commits in one shard, after a sequence, in the order stored. */
  async *readShard(shard: Shard, after = 0): AsyncIterable<Committed<Event>> {
    for await (const stored of shard.read(shard.everything, after)) yield this.decode(stored);
  }

  /** All history, a shard after another. */
  async *readAll(): AsyncIterable<Committed<Event>> {
    for (const shard of this.shards) yield* this.readShard(shard);
  }

  async last(aggregateId: string): Promise<Committed<Event> | undefined> {
    const stored = await this.shardOf(aggregateId).last(subjectOf(this.name, aggregateId));
    return stored && this.decode(stored);
  }

  /** Like `last`, but never reads the archive, for callers that must not wait for the bucket. */
  async lastInStream(aggregateId: string): Promise<Committed<Event> | undefined> {
    const stored = await this.shardOf(aggregateId).stream.last(subjectOf(this.name, aggregateId));
    return stored && this.decode(stored);
  }

  async openAggregateIds(): Promise<string[]> {
    return (await Promise.all(this.shards.map((shard) => shard.openAggregateIds()))).flat();
  }

  decode({ subject, sequence, bytes }: Stored): Committed<Event> {
    const aggregateId = aggregateIdIn(subject);
    const commit = Commit.decode(bytes);
    return new Committed(aggregateId, sequence, commit, () => this.eventsOf(aggregateId, commit));
  }

  private shardAt(place: number): Shard {
    const shard = this.shards[place % this.shards.length];
    if (!shard) throw new RangeError(`The ${this.name} log has no shard for ${place}.`);
    return shard;
  }

  private eventsOf(aggregateId: string, { version, entries }: Commit): PlacedEvent<Event>[] {
    const events: PlacedEvent<Event>[] = [];
    entries.forEach(({ body }, index) => {
      if (!body) throw new Error(`Commit ${version} of ${aggregateId} has an empty entry.`);
      const place = { version, index };
      const open =
        body.$case === 'open'
          ? body.value
          : this.keyring.open(body.value, this.placeName(aggregateId, place));
      if (open) events.push({ event: this.format.events.decode(open), version, index });
    });
    return events;
  }

  private entryOf(aggregateId: string, placed: PlacedEvent<Event>): Entry {
    const bytes = bytesOf(this.format.events, placed.event);
    const purpose = this.format.secrecyOf?.(placed.event);
    return purpose
      ? {
          body: {
            $case: 'sealed',
            value: this.keyring.seal(purpose, bytes, this.placeName(aggregateId, placed)),
          },
        }
      : { body: { $case: 'open', value: bytes } };
  }

  private placeName(aggregateId: string, { version, index }: EventPlace): string {
    return `${this.name}:${aggregateId}:${version}:${index}`;
  }

  /** Sending again under the same guard is safe, but then a conflict may be with our own first try. */
  private async putOnce(
    aggregateId: string,
    bytes: Uint8Array,
    after: number,
    isNewToStream = false,
  ): Promise<number | 'conflict'> {
    const [shard, subject] = [this.shardOf(aggregateId), subjectOf(this.name, aggregateId)];
    for (let attempt = 1; ; attempt++) {
      try {
        const sequence = await shard.stream.put(subject, bytes, isNewToStream ? 0 : after);
        if (sequence !== 'conflict' || attempt === 1) return sequence;
        for await (const next of shard.read(subject, after)) {
          return Buffer.compare(next.bytes, bytes) === 0 ? next.sequence : 'conflict';
        }
        throw new Error(`An append to ${subject} is still under way.`);
      } catch (error) {
        countFailures(1, this.labels);
        // An append under a claim is not retried: a second try could succeed and release the claim while the first is
        // still in flight.
        if (attempt === APPEND_ATTEMPTS || isNewToStream) throw error;
        await sleep(backoffMs(attempt));
      }
    }
  }
}
