import { Parked, parkedSubjectOf } from '@cardroom/contracts';
import type { Logger } from 'pino';
import { ArchiveError } from './archive/archive-error.js';
import type { Shard } from './shard.js';
import { backoffMs, pause } from './waiting.js';
import type { Duty } from './leases.js';
import type { Committed } from './committed.js';
import type { Log } from './log.js';
import { StoreTimeoutError } from './store-timeout.js';
import type { Stored, Stream } from './stream.js';
import { markInTrace } from './tracing.js';

const TRIES_BEFORE_PARKING = 6;
/** A batch this large means that the projection is behind, and should not linger. */
const BACKLOG_MIN = 256;

/** The sequences of a shard that a batch covers: those after `from`, up to and including `to`. */
export interface Span {
  readonly shard: Shard;
  readonly from: number;
  readonly to: number;
}

/**
 * Something made from a log, which stores its position in each shard with its data. Shards are applied side by side,
 * on any instances, so commits come in order only within an aggregate.
 */
export interface Projection<Event> {
  /** Letters, digits and dashes. */
  readonly name: string;
  /** How long to let commits gather between batches. */
  readonly lingerMs: number;
  /** The last sequence applied; 0 at first. */
  position(shard: Shard): Promise<number>;
  /**
   * Stores the commits' effects and the position `to` together. If the stored position is not `from` (a wipe, a
   * rebuild, a second runner) it stores nothing and says `moved`. An empty batch checks that the store is well.
   */
  apply(commits: readonly Committed<Event>[], span: Span): Promise<'applied' | 'moved'>;
  /** Empties it, with every position, for a rebuild. Whichever instances run it then start over. */
  reset?(): Promise<void>;
  /** Reads the stored position without side effects. Needed only where `position` does more than read. */
  stored?(shard: Shard): Promise<number | undefined>;
  /** Applies a parked commit out of order. Only for a projection to which order and repeats make no difference. */
  redo?(commit: Committed<Event>): Promise<void>;
}

export interface ProjectionContext<Event> {
  readonly log: Log<Event>;
  readonly parked: Stream;
  readonly logger: Logger;
}

/**
 * The duty that keeps a projection up with one shard. If something else moves the stored position, the duty returns,
 * and `Leases` runs it again from the new position.
 */
export function projecting<Event>(
  projection: Projection<Event>,
  place: ProjectionContext<Event>,
  shard: Shard,
  onProgress?: (position: number) => void,
): Duty {
  const { log, parked, logger } = place;

  async function applyAll(batch: readonly Stored[], from: number): Promise<'applied' | 'moved'> {
    const startedMs = Date.now();
    const commits = batch.map((stored) => log.decode(stored));
    const result = await projection.apply(commits, { shard, from, to: batch.at(-1)?.sequence ?? from });
    for (const { traceparent } of commits) markInTrace(`project ${projection.name}`, traceparent, startedMs);
    return result;
  }

  /** A commit is parked only if it keeps failing while the store is well; an outage just throws. */
  async function applyOrPark(
    stored: Stored,
    from: number,
    signal: AbortSignal,
  ): Promise<'applied' | 'moved'> {
    for (let tries = 1; ; tries++) {
      try {
        return await applyAll([stored], from);
      } catch (err) {
        if (err instanceof StoreTimeoutError || err instanceof ArchiveError) throw err;
        if ((await applyAll([], from)) === 'moved' || signal.aborted) return 'moved';
        if (tries === TRIES_BEFORE_PARKING) return park(stored, from, err);
        await pause(backoffMs(tries), signal);
      }
    }
  }

  async function park(stored: Stored, from: number, err: unknown): Promise<'applied' | 'moved'> {
    const about = {
      projection: projection.name,
      subject: stored.subject,
      sequence: shard.numberOf(stored.sequence),
    };
    const note = Parked.encode({ ...about, reason: String(err).slice(0, 500), atMs: Date.now() });
    await parked.put(parkedSubjectOf(about.projection, about.sequence), note.finish());
    logger.error({ err, ...about }, 'A commit was parked');
    return projection.apply([], { shard, from, to: stored.sequence });
  }

  async function applySingly(
    batch: readonly Stored[],
    from: number,
    signal: AbortSignal,
  ): Promise<'applied' | 'moved'> {
    let position = from;
    for (const stored of batch) {
      if ((await applyOrPark(stored, position, signal)) === 'moved') return 'moved';
      position = stored.sequence;
    }
    return applyAll([], position);
  }

  return async ({ signal }) => {
    let position = await projection.position(shard);
    onProgress?.(position);
    for await (const batch of shard.follow(position, signal)) {
      const from = position;
      if ((await applyAll(batch, from).catch(() => applySingly(batch, from, signal))) === 'moved') return;
      position = batch.at(-1)?.sequence ?? from;
      onProgress?.(position);
      if (batch.length > 0 && batch.length < BACKLOG_MIN) await pause(projection.lingerMs, signal);
    }
  };
}
