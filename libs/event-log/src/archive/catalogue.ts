import { bytesOf, SegmentEntry } from '@cardroom/contracts';
import { fnv1a } from '@cardroom/decider';
import type { Stream } from '../stream.js';
import { ArchiveError } from './archive-error.js';

/** How many entries are fetched at once. It is low because an entry can approach 1 MB. */
const ENTRIES_AHEAD = 64;

function sortedIncludes(sorted: readonly number[], wanted: number): boolean {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) < wanted) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === wanted;
}

function toggle(set: Set<number>, members: Iterable<number>): void {
  for (const member of members) if (!set.delete(member)) set.add(member);
}

/**
 * The list of one shard's segments. It is kept in NATS and not in the bucket, so that a missing segment is noticed, and
 * so that a new table can be opened while the bucket is down.
 */
export class Catalogue {
  /** The entries that this process has read so far. */
  readonly entries: SegmentEntry[] = [];
  private readonly subject: string;
  private lastSequence = 0;

  constructor(
    readonly shard: string,
    private readonly stream: Stream,
  ) {
    this.subject = `archive.${shard}`;
  }

  /** The shard's last sequence that is known to be archived. */
  get upTo(): number {
    return this.entries.at(-1)?.upTo ?? 0;
  }

  /** Reads the entries that are new, and gives `upTo`. */
  async refresh(): Promise<number> {
    for await (const { sequence, bytes } of this.stream.read(this.subject, this.lastSequence, ENTRIES_AHEAD))
      this.take(sequence, SegmentEntry.decode(bytes));
    return this.upTo;
  }

  /** The segments that have commits of an aggregate. Rarely, one more is given for another id with the same hash. */
  holding(aggregateId: string): SegmentEntry[] {
    const hash = fnv1a(aggregateId);
    let isHeld = false;
    return this.entries.filter(({ changedIds }) => (isHeld = isHeld !== sortedIncludes(changedIds, hash)));
  }

  /** The `changedIds` of the next segment, if it holds these aggregates. */
  changesTo(aggregateIds: Iterable<string>): number[] {
    const changed = new Set([...aggregateIds].map(fnv1a));
    for (const { changedIds } of this.entries) toggle(changed, changedIds);
    return [...changed].sort((a, b) => a - b);
  }

  /** The guard lets only one of two archivers record the next segment. */
  async record(entry: SegmentEntry): Promise<void> {
    const { lastSequence, upTo } = this;
    const sequence =
      entry.after === upTo &&
      (await this.stream.put(this.subject, bytesOf(SegmentEntry, entry), lastSequence));
    if (typeof sequence !== 'number') throw new Error(`Another run is archiving ${this.shard}.`);
    this.take(sequence, entry);
  }

  private take(sequence: number, entry: SegmentEntry): void {
    // Another reader in this process may have got there first.
    if (sequence <= this.lastSequence) return;
    if (entry.after !== this.upTo)
      throw new ArchiveError(
        `The archive's catalogue has lost its entries for ${this.shard}, from ${this.upTo + 1} to ${entry.after}.`,
      );
    this.entries.push(entry);
    this.lastSequence = sequence;
  }
}
