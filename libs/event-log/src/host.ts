import {
  type Accepted,
  type Empty,
  IN_MAINTENANCE,
  ok,
  type Outcome,
  refuse,
  ROOM_HALTED,
} from '@cardroom/contracts';
import { partitionOf } from './partitions.js';
import { Signal } from './signal.js';
import { pause } from './waiting.js';
import type { IssuedCommand } from './command-runner.js';
import { HostedAggregate, type HostContext, NotOwnerError, type Stall } from './hosted-aggregate.js';
import { PlayPause } from './play-pause.js';
import type { Lease } from './leases.js';
import { Replica } from './replica.js';
import type { Playing, RoomMode } from './room-mode.js';
import type { Saved } from './snapshots.js';

const SWEEP_MS = 10_000;
const MODE_WAIT_MS = 250;
const IDLE_MS = 30_000;
const RESIDENTS_MAX = 10_000;

const UNAVAILABLE = refuse('UNAVAILABLE', 'The outcome is not known yet. Send this again under the same id.');

interface Partition<State, Command, Event> {
  readonly lease: Lease;
  readonly residents: Map<string, HostedAggregate<State, Command, Event>>;
}

/** Runs the aggregates of whichever partitions this instance has leased. */
export class Host<State, Command, Event> {
  private readonly partitions = new Map<number, Partition<State, Command, Event>>();

  private readonly context: HostContext<State, Command, Event>;
  private readonly playPause = new PlayPause(() => this.resumeAll());
  private readonly modeChanged = new Signal();
  private playing: Playing = { maintenance: undefined, recoveries: [] };
  private stoppedAs: Exclude<RoomMode, Playing> | undefined;

  constructor(
    context: Omit<HostContext<State, Command, Event>, 'room'>,
    private readonly residentsMax = RESIDENTS_MAX,
  ) {
    this.context = {
      ...context,
      isReachable: () => !this.stoppedAs && !this.playPause.over && context.isReachable(),
      room: () => this.playing,
    };
  }

  get logName(): string {
    return this.context.log.name;
  }

  /** False while the room is halted, or before the wallet has checked its ledger against the logs. */
  get mayPlay(): boolean {
    return this.stoppedAs === undefined;
  }

  /** Owns a partition until its lease ends. */
  async own(number: number, lease: Lease): Promise<void> {
    const partition: Partition<State, Command, Event> = { lease, residents: new Map() };
    this.partitions.set(number, partition);
    while (!lease.signal.aborted) {
      if (this.stoppedAs) {
        await this.modeChanged.wait(MODE_WAIT_MS);
        continue;
      }
      const swept = await this.sweep(number, partition);
      await pause(swept ? SWEEP_MS : 1000, lease.signal);
    }
    this.partitions.delete(number);
    await Promise.all([...partition.residents.values()].map((resident) => resident.close()));
  }

  /** Answers only once the command's events are stored. A retry under the same id gets the first answer. */
  async execute(aggregateId: string, issued: IssuedCommand<Command>): Promise<Outcome<Accepted>> {
    if (this.playPause.over) await this.playPause.over;
    if (this.stoppedAs) return this.stoppedAs === 'halted' ? ROOM_HALTED : UNAVAILABLE;
    const partition = this.partitions.get(partitionOf(aggregateId));
    if (!partition) return UNAVAILABLE;
    if (!partition.residents.has(aggregateId) && this.isFull()) {
      return refuse('OVERLOADED', 'The service is full. Try again shortly.');
    }
    const resident = this.admit(partition, aggregateId);
    try {
      return this.withMaintenanceReason(await resident.execute(issued));
    } catch (err) {
      if (!(err instanceof NotOwnerError))
        this.context.logger.error({ err, id: aggregateId }, 'A command failed');
      return UNAVAILABLE;
    } finally {
      // Commands to ids that do not exist must not fill the memory.
      if (!resident.replica?.head.version) this.evictIfIdle(partition, resident);
    }
  }

  /**
   * Carries an aggregate past `sequence` for the archiver. The archiver may ask this of every open aggregate, so one
   * that was loaded only for this is evicted again.
   */
  async carryPast(aggregateId: string, sequence: number): Promise<Outcome<Empty>> {
    if (this.playPause.over) await this.playPause.over;
    const partition = this.partitions.get(partitionOf(aggregateId));
    if (this.stoppedAs || !partition) return UNAVAILABLE;
    const wasResident = partition.residents.has(aggregateId);
    const resident = this.admit(partition, aggregateId);
    try {
      await resident.carryPast(sequence);
      return ok({});
    } catch (err) {
      if (!(err instanceof NotOwnerError))
        this.context.logger.error({ err, id: aggregateId }, 'An aggregate could not be carried forward');
      return UNAVAILABLE;
    } finally {
      if (!wasResident) this.evictIfIdle(partition, resident);
    }
  }

  /** An aggregate at `version` or later: from memory where this instance has it, else from snapshot and tail. */
  async read(aggregateId: string, version = Infinity): Promise<Omit<Saved<State>, 'receipts'>> {
    const resident = this.resident(aggregateId);
    const { head, state } =
      resident && resident.head.version >= version ? resident : await Replica.load(this.context, aggregateId);
    return { head, state };
  }

  /** An aggregate as it stands in this instance's memory, if it is there. */
  resident(aggregateId: string): Omit<Saved<State>, 'receipts'> | undefined {
    const replica = this.partitions.get(partitionOf(aggregateId))?.residents.get(aggregateId)?.replica;
    return replica && { head: replica.head, state: replica.state };
  }

  /** The aggregates in this instance's memory, which include all of its own that have a deadline or a step. */
  *residents(): Iterable<readonly [id: string, state: State]> {
    for (const { residents } of this.partitions.values()) {
      for (const [id, { replica }] of residents) if (replica) yield [id, replica.state];
    }
  }

  stuck(): { id: string; on: Stall }[] {
    const residents = [...this.partitions.values()].flatMap((partition) => [...partition.residents.values()]);
    return residents.flatMap(({ id, stuckOn }) => (stuckOn ? [{ id, on: stuckOn }] : []));
  }

  /** Holds back new commands and deadlines, while steps under way finish. Players get the time back. */
  pauseFor(ms: number): void {
    this.playPause.lastFor(ms);
  }

  setMode(mode: RoomMode): void {
    const wasInMaintenance = this.playing.maintenance !== undefined;
    if (typeof mode === 'string') this.stoppedAs = mode;
    else [this.playing, this.stoppedAs] = [mode, undefined];
    if (wasInMaintenance !== (this.playing.maintenance !== undefined)) this.resumeAll();
    if (!this.stoppedAs) this.modeChanged.notify();
  }

  /** Call when players can reach the platform again. */
  resumeAll(): void {
    for (const { residents } of this.partitions.values()) {
      for (const resident of residents.values()) if (resident.isBusy) resident.resume();
    }
  }

  /**
   * Counts the aggregates of all partitions, since the bound protects the instance's memory. Only new commands are
   * refused: the sweep still loads aggregates with play under way.
   */
  private isFull(): boolean {
    let count = 0;
    for (const { residents } of this.partitions.values()) count += residents.size;
    return count >= this.residentsMax;
  }

  private withMaintenanceReason(outcome: Outcome<Accepted>): Outcome<Accepted> {
    const { code, message } = IN_MAINTENANCE.refusal;
    const { maintenance } = this.playing;
    if (outcome.ok || outcome.refusal.code !== code || maintenance === undefined) return outcome;
    return refuse(code, `${message} ${maintenance}`);
  }

  private admit(
    partition: Partition<State, Command, Event>,
    id: string,
  ): HostedAggregate<State, Command, Event> {
    const resident = partition.residents.get(id) ?? new HostedAggregate(this.context, partition.lease, id);
    partition.residents.set(id, resident);
    return resident;
  }

  private evictIfIdle(
    partition: Partition<State, Command, Event>,
    resident: HostedAggregate<State, Command, Event>,
  ): void {
    if (resident.isBusy || partition.residents.get(resident.id) !== resident) return;
    partition.residents.delete(resident.id);
    void resident.close();
  }

  /**
   * Wakes the aggregates in the active set, and evicts idle ones. Returns whether nothing failed. It is repeated
   * because the previous owner may have appended after our first sweep.
   */
  private async sweep(number: number, partition: Partition<State, Command, Event>): Promise<boolean> {
    const isIdle = (resident: HostedAggregate<State, Command, Event>): boolean =>
      !resident.isBusy && resident.lastUsedMs < Date.now() - IDLE_MS;
    let succeeded = true;
    const note = (err: unknown, id?: string): void => {
      succeeded = false;
      if (!partition.lease.signal.aborted)
        this.context.logger.warn({ err, id, partition: number }, 'A sweep failed');
    };
    for (const id of (await this.context.active.list(number).catch(note)) ?? []) {
      if (partition.lease.signal.aborted) break;
      const resident = this.admit(partition, id);
      if (resident.isBusy) continue;
      await (isIdle(resident) ? resident.leaveActiveSet() : resident.wakeUp()).catch((err: unknown) =>
        note(err, id),
      );
    }
    for (const resident of partition.residents.values())
      if (isIdle(resident)) this.evictIfIdle(partition, resident);
    return succeeded;
  }
}
