import type { AggregateKind } from './aggregate-kind.js';
import { type Committed, follows, type Head, NO_COMMITS } from './committed.js';
import type { Log } from './log.js';
import { Receipts } from './receipts.js';
import type { Saved, Snapshots } from './snapshots.js';

const SNAPSHOT_EVERY = 200;
const RECEIPTS_SAVED_PER_COMMIT = 12;

export interface Source<State, Command, Event> {
  readonly kind: AggregateKind<State, Command, Event>;
  readonly log: Log<Event>;
  readonly snapshots: Snapshots<State>;
}

/** One commit, with the states on either side of it. */
export interface Change<State, Event> {
  readonly commit: Committed<Event>;
  /** The version before it. */
  readonly from: number;
  readonly before: State;
  readonly after: State;
}

/** An aggregate as far as this process has read it. */
export class Replica<State, Command, Event> {
  head: Head;
  state: State;
  readonly receipts: Receipts;
  /** The version of the newest snapshot that this process knows of. */
  savedVersion: number;
  /** Whether play is still going on, according to the last commit. */
  isOpen = false;
  /** The stored snapshot is of commits that the log has lost. */
  hasLostSnapshot = false;
  /**
   * The snapshot came from the archive. If the aggregate opens again it needs a new one, to load without the archive.
   */
  private isSavedInArchive = false;
  /** Told of each commit from now on, whoever appended it. */
  onChange: ((change: Change<State, Event>) => void) | undefined;

  private constructor(
    private readonly source: Source<State, Command, Event>,
    readonly aggregateId: string,
    saved: Saved<State> | undefined,
  ) {
    this.head = saved?.head ?? NO_COMMITS;
    this.state = saved?.state ?? source.kind.decider.initial;
    this.receipts = new Receipts(saved?.receipts);
    this.savedVersion = this.head.version;
  }

  /** Reads the snapshot, then the commits after it. */
  static async load<State, Command, Event>(
    source: Source<State, Command, Event>,
    aggregateId: string,
  ): Promise<Replica<State, Command, Event>> {
    const { log, snapshots } = source;
    let saved = await snapshots.load(aggregateId);
    // The log is read after the snapshot, so a snapshot that is ahead of the log means that the log has lost its tail.
    const last = await log.last(aggregateId);
    // When play has ended, the snapshot goes to the archive with the last commit.
    const isRetired = !saved && last?.isOpen === false;
    if (isRetired)
      saved = await snapshots.load(aggregateId, (subject) =>
        log.shardOf(aggregateId).archive.last(aggregateId, subject),
      );
    const usable = saved && last && saved.head.version <= last.version ? saved : undefined;
    const replica = new Replica(source, aggregateId, usable);
    replica.hasLostSnapshot = !usable && !!saved?.head.version;
    replica.isSavedInArchive = isRetired && !!usable;
    replica.isOpen = last?.isOpen ?? false;
    if (last && last.version > replica.head.version) await replica.catchUp();
    return replica;
  }

  /** Reads what others have appended, and says whether there was any. */
  async catchUp(): Promise<boolean> {
    const before = this.head;
    for await (const commit of this.source.log.read(this.aggregateId, before.sequence)) this.fold(commit);
    return this.head !== before;
  }

  /**
   * Applies the next commit. The owner that decided it passes the checked `state`, which saves replaying its events.
   */
  fold(commit: Committed<Event>, state?: State): void {
    const { version, sequence, commandId, commandDigest, atMs, selfGuarded, events } = commit;
    if (!follows(commit, this.head.version)) {
      throw new Error(`The log of ${this.aggregateId} goes from version ${this.head.version} to ${version}.`);
    }
    const [from, before] = [this.head.version, this.state];
    this.state = state ?? this.after(events);
    this.head = { version, sequence };
    this.isOpen = commit.isOpen;
    this.receipts.addLogged({ commandId, commandDigest, version, atMs, selfGuarded });
    for (const { event } of events) {
      const late = this.source.kind.lateRefusalIn(event);
      if (late) this.receipts.refuseLate(late.commandId, late.refusal);
    }
    this.onChange?.({ commit, from, before, after: this.state });
  }

  /**
   * A snapshot holds every receipt. With many receipts it is taken less often, so that its cost per commit stays
   * bounded.
   */
  get isSnapshotDue(): boolean {
    const every = Math.max(SNAPSHOT_EVERY, this.receipts.loggedCount / RECEIPTS_SAVED_PER_COMMIT);
    return this.head.version - this.savedVersion >= every || (this.isOpen && this.isSavedInArchive);
  }

  async save(): Promise<void> {
    const { aggregateId, head, state, receipts } = this;
    [this.savedVersion, this.isSavedInArchive] = [head.version, false];
    await this.source.snapshots.save(aggregateId, { head, state, receipts: receipts.logged() });
  }

  /** Throws if the state that these events lead to breaks an invariant. */
  private after(events: Committed<Event>['events']): State {
    const { decider, check } = this.source.kind;
    const state = events.reduce((before, placed) => decider.evolve(before, placed.event, placed), this.state);
    check(state);
    return state;
  }
}
