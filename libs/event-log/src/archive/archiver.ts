import { hash } from 'node:crypto';
import { aggregateIdIn, type Segment, type SegmentEntry } from '@cardroom/contracts';
import type { ActiveSet } from '../active-set.js';
import { envelopeOf } from '../envelope.js';
import { inGroups } from '../in-groups.js';
import type { Shard } from '../shard.js';
import { snapshotSubjectsIn } from '../snapshots.js';
import type { Stored, Stream } from '../stream.js';
import { packSegment, segmentKeyOf } from './segments.js';

/** A segment's size before compression. It is small because a reader holds a whole segment in memory. */
const SEGMENT_BYTES = 4 * 1024 * 1024;
/** Keeps a segment's entry below NATS's limit of 1 MB a message. */
const SEGMENT_COMMITS_MAX = 100_000;
const CARRIES_AT_ONCE = 8;

/** The extra streams and calls of a log whose aggregates run in a `Host`. */
export interface HostedLog {
  readonly snapshots: Stream;
  readonly active: ActiveSet;
  /** Asks an aggregate's owner to write a commit and a snapshot after `upTo`. Returns whether the owner did. */
  readonly carry: (aggregateId: string, upTo: number) => Promise<boolean>;
}

export interface ArchiveJob {
  readonly shard: Shard;
  readonly hosted: HostedLog | undefined;
  /** The last sequence that nothing needs from the stream any more. It must lie before the stream's last. */
  readonly upTo: number;
  /** Commits made after this time are not archived. */
  readonly beforeMs: number;
  readonly segmentBytes?: number;
  readonly onSegment?: (entry: SegmentEntry) => void;
}

interface Archived {
  readonly trimmedUpTo: number;
  /**
   * The aggregates that stopped the trim, because they still need archived commits in the stream. The next run tries
   * again.
   */
  readonly heldBy: readonly string[];
}

/** Moves a shard's old commits to its archive. It may be killed at any point, and the next run goes on from there. */
export async function archiveShard(job: ArchiveJob): Promise<Archived> {
  await job.shard.archive.catalogue.refresh();
  await copy(job);
  return trim(job);
}

async function copy(job: ArchiveJob): Promise<void> {
  const { shard, hosted, upTo, beforeMs, segmentBytes = SEGMENT_BYTES } = job;
  const snapshotted = hosted && (await snapshotSubjectsIn(shard.log, hosted.snapshots));
  let [segment, size]: [{ commits: Stored[]; snapshots: Stored[] }, number] = [
    { commits: [], snapshots: [] },
    0,
  ];
  const add = (list: Stored[], stored: Stored): void => {
    list.push(stored);
    size += stored.subject.length + stored.bytes.length;
  };
  for await (const stored of shard.stream.read(shard.everything, shard.archive.catalogue.upTo)) {
    const { atMs, isOpen } = envelopeOf(stored);
    if (stored.sequence > upTo || atMs > beforeMs) break;
    add(segment.commits, stored);
    for (const subject of (isOpen ? undefined : snapshotted?.get(aggregateIdIn(stored.subject))) ?? []) {
      const part = await hosted?.snapshots.last(subject);
      if (part) add(segment.snapshots, part);
    }
    if (size < segmentBytes && segment.commits.length < SEGMENT_COMMITS_MAX) continue;
    await store(job, segment);
    [segment, size] = [{ commits: [], snapshots: [] }, 0];
  }
  if (segment.commits.length > 0) await store(job, segment);
}

async function store({ shard, onSegment }: ArchiveJob, segment: Segment): Promise<void> {
  const { archive } = shard;
  const { catalogue, bucket } = archive;
  if (!bucket) throw new Error('The room has no archive. Set CARDROOM_ARCHIVE.');
  const packed = await packSegment(segment);
  const entry = {
    after: catalogue.upTo,
    upTo: segment.commits.at(-1)?.sequence ?? 0,
    commits: segment.commits.length,
    sha256: hash('sha256', packed),
    size: packed.length,
    changedIds: catalogue.changesTo(segment.commits.map(({ subject }) => aggregateIdIn(subject))),
  };
  await bucket.put(segmentKeyOf(shard.name, entry), packed);
  await archive.fetch(entry);
  await catalogue.record(entry);
  onSegment?.(entry);
}

async function trim(job: ArchiveJob): Promise<Archived> {
  const { shard, hosted } = job;
  const { catalogue } = shard.archive;
  let trimmedUpTo = await shard.trimmedUpTo();
  // Claims are listed only after these segments were catalogued. So an owner whose claim we miss will find the
  // segments.
  const waiting = catalogue.entries.filter((entry) => entry.upTo > trimmedUpTo);
  const [after, upTo] = [trimmedUpTo, catalogue.upTo];
  const firstHolding = (id: string): SegmentEntry | undefined =>
    catalogue.holding(id).find((entry) => entry.upTo > after && entry.upTo <= upTo);
  const held =
    hosted && waiting.length > 0
      ? [...(await notCarried(job, hosted, firstHolding)), ...(await hosted.active.claimed())]
      : [];
  const needed = new Set(held.map(firstHolding));
  for (const entry of waiting) {
    if (needed.has(entry)) return { trimmedUpTo, heldBy: held.filter(firstHolding) };
    // Read the segment back before trimming: an earlier run may have stored it, and it may have been damaged since.
    const { snapshots } = await shard.archive.open(entry);
    await checkNoneLeftOut(shard, entry);
    if (hosted) await removeSnapshots(hosted.snapshots, snapshots);
    await shard.stream.trim(entry.upTo);
    trimmedUpTo = entry.upTo;
  }
  return { trimmedUpTo, heldBy: [] };
}

/** Throws if the stream has commits that the segment lacks, as when lost commits were put back after it was written. */
async function checkNoneLeftOut({ name, stream, everything }: Shard, entry: SegmentEntry): Promise<void> {
  if (entry.commits === entry.upTo - entry.after) return;
  let commits = 0;
  for await (const { sequence } of stream.read(everything, entry.after)) {
    if (sequence > entry.upTo) break;
    commits++;
  }
  if (commits > entry.commits)
    throw new Error(`The stream has commits that the segment ${segmentKeyOf(name, entry)} lacks.`);
}

/**
 * Carries each open aggregate past the archived commits, and returns those that could not be. An open aggregate must
 * keep a commit in the stream, where the lobby finds it, and must load without the archive.
 */
async function notCarried(
  { shard }: ArchiveJob,
  { carry }: HostedLog,
  firstHolding: (id: string) => SegmentEntry | undefined,
): Promise<string[]> {
  const { upTo } = shard.archive.catalogue;
  const open = (await shard.openAggregateIds()).filter((id) => firstHolding(id));
  const carried = await inGroups(open, CARRIES_AT_ONCE, (id) => carry(id, upTo));
  return open.filter((_, index) => !carried[index]);
}

async function removeSnapshots(stream: Stream, archived: readonly Stored[]): Promise<void> {
  for (const { subject, bytes } of archived) {
    const live = await stream.last(subject);
    if (live && Buffer.compare(live.bytes, bytes) === 0) await stream.remove(live.sequence);
  }
}
