import { setTimeout as sleep } from 'node:timers/promises';
import {
  Commit,
  type Empty,
  type Outcome,
  Parked,
  parkedSubjectOf,
  type ProjectionPosition,
  refuse,
} from '@cardroom/contracts';
import type { Duty, Lease } from './leases.js';
import { projecting, type Projection, type ProjectionContext } from './projection.js';
import type { Shard } from './shard.js';
import type { Stored } from './stream.js';

const REBUILD_MS = 4 * 60 * 1000;
const LOOK_MS = 100;

const DONE = { ok: true, value: {} } as const;
export const NOT_PARKED = refuse('PARKED_NOT_FOUND', 'No such commit is parked.');

/** One lease's run of a projection, on one shard. */
interface ShardRun {
  readonly lease: Lease;
  readonly sinceMs: number;
  position?: number;
}

/** One projection on one instance: its duties, and what an operator can ask of it. Any instance can be asked. */
export class Projector<Event = unknown> {
  readonly name: string;
  private readonly runs = new Map<Shard, ShardRun>();

  constructor(
    private readonly projection: Projection<Event>,
    private readonly place: ProjectionContext<Event>,
  ) {
    this.name = projection.name;
  }

  dutyFor(shard: Shard): Duty {
    return (lease) => {
      const last = this.runs.get(shard);
      const run: ShardRun = last?.lease === lease ? last : { lease, sinceMs: Date.now() };
      this.runs.set(shard, run);
      return projecting(this.projection, this.place, shard, (position) => (run.position = position))(lease);
    };
  }

  get canRebuild(): boolean {
    return this.projection.reset !== undefined;
  }

  /** How many commits wait in the shards that this instance runs, once it has found its place in them. */
  async backlog(): Promise<number | undefined> {
    const counts = await this.ofEachRun(async (shard, { position }) =>
      position === undefined ? undefined : Math.max((await shard.head()) - position, 0),
    );
    return counts?.reduce((sum, count) => sum + count);
  }

  /** The age of the oldest commit that waits there, or how long the projection has failed to find its place. */
  async lagMs(): Promise<number | undefined> {
    const lagsMs = await this.ofEachRun(async (shard, { position, sinceMs }) => {
      if (position === undefined) return Date.now() - sinceMs;
      // If the position lies in the archive, the stream's oldest commit is a good enough lower bound.
      for await (const oldest of shard.stream.read(shard.everything, position, 1))
        return Math.max(Date.now() - Commit.decode(oldest.bytes).atMs, 0);
      return 0;
    });
    return lagsMs && Math.max(...lagsMs);
  }

  /** The stored position in each shard, whichever instance runs the projection there. */
  positions(): Promise<ProjectionPosition[]> {
    return Promise.all(
      this.place.log.shards.map(async (shard) => ({
        projection: this.name,
        shard: shard.name,
        position: (await this.storedIn(shard)) ?? 0,
        head: await shard.head(),
      })),
    );
  }

  parkedSubjects(): Promise<string[]> {
    return this.place.parked.subjects(parkedSubjectOf(this.name, '*'));
  }

  /** Empties the projection and waits until it has caught up again. Each parked commit gets another try on the way. */
  async rebuild(): Promise<Outcome<Empty>> {
    const { projection, place } = this;
    const { shards } = place.log;
    const untilMs = Date.now() + REBUILD_MS;
    // Check the archive first: the projection may hold all that is left of a segment that cannot be read.
    for (const { archive } of shards) await archive.check();
    const heads = await Promise.all(shards.map(async (shard) => [shard, await shard.head()] as const));
    const notesBefore = await place.parked.head();
    await projection.reset?.();
    for (const [shard, head] of heads) {
      while (((await this.storedIn(shard)) ?? -1) < head) {
        if (Date.now() >= untilMs)
          return refuse(
            'STILL_REBUILDING',
            `${this.name} is still being rebuilt, and will finish by itself.`,
          );
        await sleep(LOOK_MS);
      }
    }
    // A commit that failed again has a newer note.
    for (const subject of await this.parkedSubjects()) {
      const note = await place.parked.last(subject);
      if (note && note.sequence <= notesBefore) await place.parked.remove(note.sequence);
    }
    return DONE;
  }

  /** Most projections need their commits in order, so for them the only sound retry is a rebuild. */
  async retry(sequence: number): Promise<Outcome<Empty>> {
    const { projection, place } = this;
    if (!(await this.noteOf(sequence))) return NOT_PARKED;
    if (!projection.redo) {
      if (!this.canRebuild) return refuse('CANNOT_RETRY', `${this.name} cannot take a commit again.`);
      const rebuilt = await this.rebuild();
      const again = rebuilt.ok && (await this.noteOf(sequence));
      return again ? stillFailing(Parked.decode(again.bytes).reason) : rebuilt;
    }
    const at = place.log.locate(sequence);
    const stored = await at.shard.at(at.sequence);
    if (!stored) return stillFailing('The log no longer has it.');
    try {
      await projection.redo(place.log.decode(stored));
    } catch (error) {
      return stillFailing(String(error));
    }
    return this.dismiss(sequence);
  }

  /** Forgets that a commit is parked. The projection stays without it. */
  async dismiss(sequence: number): Promise<Outcome<Empty>> {
    const note = await this.noteOf(sequence);
    if (!note) return NOT_PARKED;
    await this.place.parked.remove(note.sequence);
    return DONE;
  }

  private storedIn(shard: Shard): Promise<number | undefined> {
    return this.projection.stored?.(shard) ?? this.projection.position(shard);
  }

  private noteOf(sequence: number): Promise<Stored | undefined> {
    return this.place.parked.last(parkedSubjectOf(this.name, sequence));
  }

  private async ofEachRun(
    measure: (shard: Shard, run: ShardRun) => Promise<number | undefined>,
  ): Promise<number[] | undefined> {
    const running = [...this.runs].filter(([, { lease }]) => !lease.signal.aborted);
    const all = await Promise.all(running.map(([shard, run]) => measure(shard, run)));
    const known = all.filter((each) => each !== undefined);
    return known.length > 0 ? known : undefined;
  }
}

function stillFailing(reason: string): Outcome<never> {
  return refuse('STILL_FAILING', `The commit failed again, and stays parked. ${reason.slice(0, 500)}`);
}
