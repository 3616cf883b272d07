import { setTimeout as sleep } from 'node:timers/promises';
import { aggregateIdIn, type LogName, type Segment, type SegmentEntry } from '@cardroom/contracts';
import { LRUCache } from 'lru-cache';
import { counter } from '../metrics.js';
import type { Stored } from '../stream.js';
import { ArchiveError } from './archive-error.js';
import type { Bucket } from './bucket.js';
import type { Catalogue } from './catalogue.js';
import { fetchSegment, unpackSegment } from './segments.js';

/** Loading an aggregate reads its last segment several times in a row. */
const SEGMENTS_KEPT = { max: 2, ttl: 5000, ttlAutopurge: true, perf: { now: () => Date.now() } };
/**
 * The most reads that may queue for a segment. More would fill the service with requests that wait on a slow bucket.
 */
const WAITING_MAX = 128;
const REST_MAX_MS = 250;

const countFailures = counter('archive.read_failures', 'Segments that were missing, damaged or out of reach');

/** Reads what has been archived of one shard. */
export class Archive {
  private readonly opened = new LRUCache<SegmentEntry, Segment>(SEGMENTS_KEPT);
  private lastOpening: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly log: LogName,
    readonly catalogue: Catalogue,
    readonly bucket: Bucket | undefined,
  ) {
    countFailures(0, { log });
  }

  /** The commits of one subject, or of all if `filter` has a wildcard, as far as the catalogue has been read. */
  async *read(filter: string, after: number, upTo: number): AsyncIterable<Stored> {
    if (after >= upTo) return;
    const isAll = filter.includes('*');
    const entries = isAll ? this.catalogue.entries : this.catalogue.holding(aggregateIdIn(filter));
    for (const entry of entries.filter((each) => each.upTo > after && each.after < upTo)) {
      const { commits } = await (isAll ? this.open(entry) : this.openThrottled(entry));
      for (const stored of commits)
        if (stored.sequence > after && stored.sequence <= upTo && (isAll || stored.subject === filter))
          // A copy, since a reader that kept any part of the commit would keep its whole segment in memory.
          yield { ...stored, bytes: Buffer.from(stored.bytes) };
    }
  }

  /** An aggregate's last commit, or a part of its last snapshot. */
  async last(aggregateId: string, subject: string): Promise<Stored | undefined> {
    await this.catalogue.refresh();
    for (const entry of this.catalogue.holding(aggregateId).reverse()) {
      const { commits, snapshots } = await this.openThrottled(entry);
      const isWanted = (stored: Stored): boolean => stored.subject === subject;
      const found = snapshots.findLast(isWanted) ?? commits.findLast(isWanted);
      if (found) return found;
    }
    return undefined;
  }

  /** Throws for the first segment that cannot be read. */
  async check(): Promise<void> {
    await this.catalogue.refresh();
    for (const entry of this.catalogue.entries) await this.fetch(entry);
  }

  fetch(entry: SegmentEntry): Promise<Uint8Array> {
    return fetchSegment(this.bucket, this.catalogue.shard, entry).catch((error: unknown) => {
      countFailures(1, { log: this.log });
      throw error;
    });
  }

  async open(entry: SegmentEntry): Promise<Segment> {
    return unpackSegment(await this.fetch(entry));
  }

  /** Opens one segment at a time and sleeps after each, so that requests for old tables cannot starve live play. */
  private async openThrottled(entry: SegmentEntry): Promise<Segment> {
    const kept = this.opened.get(entry);
    if (kept) return kept;
    if (this.waiting >= WAITING_MAX) throw new ArchiveError('The archive is busy. Try again shortly.');
    this.waiting++;
    let restMs = 0;
    const opening = this.lastOpening.then(async () => {
      const startedMs = Date.now();
      const segment = this.opened.get(entry) ?? (await this.open(entry));
      this.opened.set(entry, segment);
      restMs = Math.min(Date.now() - startedMs, REST_MAX_MS);
      return segment;
    });
    this.lastOpening = opening.then(
      () => sleep(restMs),
      () => undefined,
    );
    return opening.finally(() => this.waiting--);
  }
}
