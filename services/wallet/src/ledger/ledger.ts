import { setImmediate } from 'node:timers/promises';
import { refuse, type Refused } from '@cardroom/contracts';
import type { TransferPosted } from '@cardroom/contracts/wallet';
import { currentTraceparent, markInTrace, timer } from '@cardroom/event-log';
import { InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely } from 'kysely';
import type { WalletSchema } from '../database/schema.js';
import { type Answer, Batch } from './batch.js';
import { lockLedger } from './lock.js';
import type { Instruction, PostingInstruction } from './instructions.js';
import { readExcerpt } from './read-excerpt.js';
import { type PaidPosition, writeBatch } from './write-batch.js';

/** A batch stops taking jobs once it has this many instructions. */
const BATCH_INSTRUCTIONS = 1000;
export const QUEUE_MAX = 10_000;

const timeCommit = timer('ledger.commit', 'One transaction of the ledger, with the wait for its lock');

export const UNCHECKED = refuse('UNAVAILABLE', 'The wallet is checking its records. Ask again in a moment.');

type Listener = (transfers: readonly TransferPosted[]) => void;

interface Job {
  readonly instructions: readonly Instruction[];
  readonly reached?: PaidPosition | undefined;
  readonly traceparent: string;
  /** Decides the job's instructions, and returns what to call once they are committed. */
  readonly decide: (batch: Batch) => () => void;
  readonly fail: (error: unknown) => void;
}

/**
 * The one writer of money. Instructions that arrive during a commit share the next one. Instances take turns by a
 * lock in Postgres and keep nothing between turns, so any number may run and any may die.
 */
@Injectable()
export class Ledger {
  /** While this is set no chip moves, and every request gets this refusal, which tells the caller to ask again. */
  stoppedBy: Refused | undefined;
  private readonly listeners: Listener[] = [];
  private readonly queue: Job[] = [];
  private working = false;
  /** The last position that this instance has written. */
  private written = 0;

  constructor(
    private readonly db: Kysely<WalletSchema>,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  /** Gives an instruction's first answer. After OVERLOADED or UNAVAILABLE the answer is not known: ask again. */
  submit(instruction: Instruction, retryableCode?: string): Promise<Answer> {
    return this.ask([instruction], (batch) => batch.answer(instruction, retryableCode));
  }

  /** As `submit`, for instructions that one transaction carries out together or not at all. */
  submitAll(instructions: readonly PostingInstruction[]): Promise<Answer> {
    return this.ask(instructions, (batch) => batch.answerAll(instructions));
  }

  /** What each instruction would be answered now. It takes no lock, and writes nothing. */
  async rehearse(instructions: readonly PostingInstruction[]): Promise<Answer[]> {
    return new Batch(await readExcerpt(this.db, instructions)).rehearse(instructions);
  }

  /**
   * Makes payments, and records in the same transaction how far their log has been read. Its few callers
   * each wait for one call at a time, so it is never refused for overload.
   */
  pay(payments: readonly Instruction[], reached?: PaidPosition): Promise<Answer[]> {
    if (this.stoppedBy) return Promise.reject(new Error(this.stoppedBy.refusal.message));
    return this.enqueue(payments, (batch) => payments.map((payment) => batch.pay(payment)), reached);
  }

  /** Calls the listener with the transfers of each commit by this instance. */
  onPosted(listener: Listener): void {
    this.listeners.push(listener);
  }

  private async ask(instructions: readonly Instruction[], decide: (batch: Batch) => Answer): Promise<Answer> {
    if (this.stoppedBy) return this.stoppedBy;
    if (this.queue.length >= QUEUE_MAX)
      return refuse('OVERLOADED', 'The wallet is busy. Ask again in a moment.');
    try {
      return await this.enqueue(instructions, decide);
    } catch {
      return refuse('UNAVAILABLE', 'The ledger cannot be reached. Ask again in a moment.');
    }
  }

  private enqueue<Result>(
    instructions: readonly Instruction[],
    decide: (batch: Batch) => Result,
    reached?: PaidPosition,
  ): Promise<Result> {
    return new Promise((resolve, fail) => {
      this.queue.push({
        instructions,
        reached,
        traceparent: currentTraceparent(),
        fail,
        decide: (batch) => {
          const result = decide(batch);
          return () => resolve(result);
        },
      });
      if (!this.working) void this.work();
    });
  }

  private async work(): Promise<void> {
    this.working = true;
    do {
      // Callers that were just answered, and requests already read from the socket, join this batch.
      await setImmediate();
      await this.commitOrSplit(this.takeJobs());
    } while (this.queue.length > 0);
    this.working = false;
  }

  private takeJobs(): Job[] {
    let instructions = 0;
    const last = this.queue.findIndex(
      (job) => (instructions += job.instructions.length) >= BATCH_INSTRUCTIONS,
    );
    return this.queue.splice(0, last === -1 ? this.queue.length : last + 1);
  }

  private async commitOrSplit(jobs: readonly Job[]): Promise<void> {
    try {
      await this.commit(jobs);
    } catch (error) {
      if (jobs.length > 1 && isAboutTheData(error)) {
        // One bad instruction must not fail its neighbours each time that they ask again.
        const half = jobs.length >> 1;
        await this.commitOrSplit(jobs.slice(0, half));
        await this.commitOrSplit(jobs.slice(half));
        return;
      }
      this.logger.error({ err: error, jobs: jobs.length }, 'A batch was not committed, or not known to be');
      for (const job of jobs) job.fail(error);
    }
  }

  /**
   * Stops the ledger if it lacks transfers that this instance wrote, as after a failover to a replica that was
   * behind. New transfers would take the lost ones' positions and hide the loss.
   */
  private mustNotHaveShrunk(head: number): void {
    if (head < this.written) [this.stoppedBy, this.written] = [UNCHECKED, head];
    if (this.stoppedBy) throw new Error(this.stoppedBy.refusal.message);
  }

  private async commit(jobs: readonly Job[]): Promise<void> {
    const instructions = jobs.flatMap((job) => job.instructions);
    const reached = jobs.flatMap((job) => job.reached ?? []);
    const startedMs = performance.now();
    const { answers, posted } = await this.db.transaction().execute(async (transaction) => {
      await lockLedger(transaction);
      const excerpt = await readExcerpt(transaction, instructions);
      this.mustNotHaveShrunk(excerpt.head);
      const batch = new Batch(excerpt);
      const answers = jobs.map((job) => job.decide(batch));
      await writeBatch(transaction, batch, reached);
      return { answers, posted: batch.transfers };
    });
    timeCommit(startedMs);
    this.written = posted.at(-1)?.position ?? this.written;
    const sinceMs = Date.now() - (performance.now() - startedMs);
    for (const { traceparent } of jobs) markInTrace('commit ledger', traceparent, sinceMs);
    for (const answer of answers) answer();
    if (posted.length > 0) for (const listener of this.listeners) listener(posted);
  }
}

/** SQLSTATE classes 22 and 23: a bad value or a broken constraint, as against a lost connection. */
function isAboutTheData(error: unknown): boolean {
  return error instanceof Error && 'code' in error && /^2[23]/.test(String(error.code));
}
