import { randomUUID } from 'node:crypto';
import { type Accepted, AFTER_LOSS, type Outcome, type Receipt, refuse } from '@cardroom/contracts';
import { WAKE_ID_PREFIX } from '@cardroom/decider';
import type { Logger } from 'pino';
import type { ActiveSet } from './active-set.js';
import type { Step } from './aggregate-kind.js';
import { Signal } from './signal.js';
import { backoffMs, pause } from './waiting.js';
import { CommandRunner, type IssuedCommand, wantsWaking } from './command-runner.js';
import type { Lease } from './leases.js';
import { type Change, Replica, type Source } from './replica.js';
import { type Playing, recoveryOf } from './room-mode.js';

const QUEUE_MAX = 256;
const STEP_WAIT_MS = 4000;
const RETRY_MS = 500;
const TIMER_MAX_MS = 60 * 60 * 1000;
const STUCK_MS = 10_000;

/** What an aggregate can be stuck on: it cannot be read, its deadline does nothing, or a step gets no answer. */
export const STALLS = ['load', 'deadline', 'step'] as const;
export type Stall = (typeof STALLS)[number];

export interface HostContext<State, Command, Event> extends Source<State, Command, Event> {
  readonly active: ActiveSet;
  readonly logger: Logger;
  /** While players cannot reach the platform, no deadline is acted on. */
  readonly isReachable: () => boolean;
  readonly room: () => Playing;
  /** Told of each commit of an aggregate that is in memory. It must not throw. */
  readonly onChange?: (change: Change<State, Event>) => void;
}

/** One aggregate in its owner's memory: a queue of commands, a timer, and the steps under way. */
export class HostedAggregate<State, Command, Event> {
  lastUsedMs = Date.now();
  private runner: CommandRunner<State, Command, Event> | undefined;
  private tail: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private timer: NodeJS.Timeout | undefined;
  /** The timer fires no earlier than this. It is set after a failed or useless wake, to prevent a busy loop. */
  private notBeforeMs = 0;
  private owesResume = false;
  private loadFailed = false;
  /** The start time of each step under way, by its key, oldest first. */
  private readonly stepsUnderWay = new Map<string, number>();
  private readonly stepEnded = new Signal();
  private readonly closing = new AbortController();

  constructor(
    private readonly context: HostContext<State, Command, Event>,
    private readonly lease: Lease,
    readonly id: string,
  ) {}

  get replica(): Replica<State, Command, Event> | undefined {
    return this.runner?.replica;
  }

  get isBusy(): boolean {
    return this.queued > 0 || (!!this.replica && wantsWaking(this.context.kind, this.id, this.replica.state));
  }

  get stuckOn(): Stall | undefined {
    if (!this.replica) return this.loadFailed ? 'load' : undefined;
    const longAgoMs = Date.now() - STUCK_MS;
    const [oldestStepMs = Infinity] = this.stepsUnderWay.values();
    if (oldestStepMs < longAgoMs) return 'step';
    return (this.deadline ?? Infinity) < longAgoMs ? 'deadline' : undefined;
  }

  private get deadline(): number | undefined {
    const { replica, context } = this;
    return (
      replica && context.kind.decider.nextDeadline(replica.state, context.room().maintenance !== undefined)
    );
  }

  async execute(issued: IssuedCommand<Command>): Promise<Outcome<Accepted>> {
    if (this.queued >= QUEUE_MAX) return refuse('OVERLOADED', 'Too much is waiting here. Try again shortly.');
    this.lastUsedMs = Date.now();
    const receipt = await this.onceStepEnds(await this.enqueue((runner) => runner.run(issued)));
    if (!receipt)
      return refuse('UNAVAILABLE', 'The wallet has not answered yet. Send this again to learn the outcome.');
    return receipt.refusal
      ? { ok: false, refusal: receipt.refusal }
      : { ok: true, value: { version: receipt.version } };
  }

  /** Reads up to the log's head, which arms the deadline and resumes the steps. */
  async wakeUp(): Promise<void> {
    await this.enqueue((runner) => runner.replica.catchUp());
  }

  carryPast(sequence: number): Promise<void> {
    return this.enqueue((runner) => runner.carryPast(sequence));
  }

  leaveActiveSet(): Promise<void> {
    return this.enqueue((runner) => runner.leaveActiveSet());
  }

  /** Queues the resume at once, so that no later command meets a deadline that has not yet been extended. */
  resume(): void {
    this.owesResume = true;
    this.tick();
  }

  /** Finishes the command in hand; those behind it are left for the next owner. */
  async close(): Promise<void> {
    this.closing.abort();
    clearTimeout(this.timer);
    this.stepEnded.notify();
    await this.tail;
  }

  private enqueue<Result>(
    work: (runner: CommandRunner<State, Command, Event>) => Promise<Result>,
  ): Promise<Result> {
    this.queued++;
    const result = this.tail.then(async () => {
      try {
        if (this.closing.signal.aborted || !this.lease.isHeld()) throw new NotOwnerError();
        return await work(this.runner ?? (await this.load()));
      } catch (error) {
        // Players may have lost time to this failure, and a failed append may yet turn up in the log.
        this.owesResume = true;
        this.notBeforeMs = Date.now() + RETRY_MS;
        throw error;
      } finally {
        this.queued--;
        this.settle();
      }
    });
    this.tail = result.catch(() => undefined);
    return result;
  }

  private async load(): Promise<CommandRunner<State, Command, Event>> {
    const replica = await Replica.load(this.context, this.id).catch((error: unknown) => {
      this.loadFailed = true;
      throw error;
    });
    replica.onChange = this.context.onChange;
    const runner = new CommandRunner(this.context, this.context.active, replica, this.context.room);
    await this.recover(runner);
    this.owesResume = this.context.kind.decider.nextDeadline(replica.state) !== undefined;
    return (this.runner = runner);
  }

  /**
   * Sends `afterLoss` or `afterRestore` if the aggregate's last commit is from before the recovery. This runs before
   * any command, deadline or step. The commit that it makes lies after the recovery, so it is not repeated.
   */
  private async recover(runner: CommandRunner<State, Command, Event>): Promise<void> {
    const { replica } = runner;
    // Overwrite a snapshot of lost commits now: once the log had grown past its version, it would look valid.
    if (replica.hasLostSnapshot) await replica.save();
    const { kind, log, room } = this.context;
    const { lostUpTo, restoredUpTo } = recoveryOf(room(), log.shardOf(this.id));
    const { sequence } = replica.head;
    if (sequence === 0 || sequence > Math.max(lostUpTo, restoredUpTo)) return;
    const [prefix, command] =
      sequence <= lostUpTo ? [AFTER_LOSS, kind.afterLoss] : ['after-restore/', kind.afterRestore];
    // The id is the same on every owner, so two that race do it once between them.
    if (command) await runner.run({ commandId: `${prefix}${sequence}`, command });
  }

  /** After each queued task: sets the timer, starts new steps, and saves a snapshot if one is due. */
  private settle(): void {
    const { replica, context } = this;
    if (!replica || this.closing.signal.aborted) return;
    const { deadline } = this;
    if (this.owesResume) this.arm(0);
    else if (deadline === undefined) clearTimeout(this.timer);
    else this.arm(deadline - Date.now());
    for (const step of context.kind.openSteps(this.id, replica.state)) {
      if (!this.stepsUnderWay.has(step.key)) void this.runStep(step);
    }
    if (replica.isSnapshotDue) {
      replica
        .save()
        .catch((err: unknown) => context.logger.warn({ err, id: this.id }, 'A snapshot was not saved'));
    }
  }

  private arm(delayMs: number): void {
    clearTimeout(this.timer);
    if (this.closing.signal.aborted) return;
    const waitMs = Math.min(Math.max(delayMs, this.notBeforeMs - Date.now(), 0), TIMER_MAX_MS);
    this.timer = setTimeout(() => this.tick(), waitMs);
  }

  private tick(): void {
    this.enqueue((runner) => this.onTimer(runner)).catch((err: unknown) => {
      if (!(err instanceof NotOwnerError))
        this.context.logger.error({ err, id: this.id }, 'A deadline failed');
    });
  }

  private async onTimer(runner: CommandRunner<State, Command, Event>): Promise<void> {
    const { kind, isReachable } = this.context;
    if (!isReachable()) {
      this.owesResume = true;
      this.notBeforeMs = Date.now() + RETRY_MS;
    } else if (this.owesResume) {
      // The flag is cleared first, since another resume may come due while this one is appended. A failure sets it
      // again.
      this.owesResume = false;
      await runner.run({ commandId: `resume/${randomUUID()}`, command: kind.resume });
    } else if ((this.deadline ?? Infinity) <= Date.now()) {
      const before = runner.replica.head;
      for (const command of (await kind.beforeWake?.(this.id, runner.replica.state)) ?? [])
        await runner.run({ commandId: `before-wake/${randomUUID()}`, command });
      await runner.run({ commandId: WAKE_ID_PREFIX + randomUUID(), command: kind.wake });
      if (runner.replica.head === before) this.notBeforeMs = Date.now() + RETRY_MS;
    }
  }

  private hasOpenStep(matches: (step: Step<Command>) => boolean): boolean {
    return !!this.replica && this.context.kind.openSteps(this.id, this.replica.state).some(matches);
  }

  /** Repeats a step's call until it gets a definite answer and that answer is logged. */
  private async runStep(step: Step<Command>): Promise<void> {
    const { signal } = this.closing;
    this.stepsUnderWay.set(step.key, Date.now());
    for (let failures = 0; !signal.aborted && this.hasOpenStep(({ key }) => key === step.key); failures++) {
      if (failures > 0) await pause(backoffMs(failures), signal);
      try {
        const command = await step.ask();
        await this.enqueue((runner) => runner.run({ commandId: `step/${randomUUID()}`, command }));
      } catch (err) {
        if (failures === 0)
          this.context.logger.warn({ err, id: this.id, step: step.key }, 'A step must wait');
      }
    }
    this.stepsUnderWay.delete(step.key);
    this.stepEnded.notify();
  }

  /** The command's final receipt, or nothing if the step that it began is still open. */
  private async onceStepEnds(receipt: Receipt): Promise<Receipt | undefined> {
    if (receipt.refusal) return receipt;
    const untilMs = Date.now() + STEP_WAIT_MS;
    while (this.hasOpenStep(({ commandIds }) => commandIds.includes(receipt.commandId))) {
      if (Date.now() >= untilMs || this.closing.signal.aborted) return undefined;
      await this.stepEnded.wait(untilMs - Date.now());
    }
    return this.replica?.receipts.find(receipt.commandId) ?? receipt;
  }
}

export class NotOwnerError extends Error {
  constructor() {
    super('This instance does not own the aggregate.');
  }
}
