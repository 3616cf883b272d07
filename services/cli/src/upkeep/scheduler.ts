import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Child, type Reaper, type Stores } from '@cardroom/launcher';
import type { UpkeepJob, UpkeepRecord } from '@cardroom/service-kit/upkeep';
import { PACKAGE_ROOT } from '../package-root.js';
import { withPostgres } from '../stores/postgres-client.js';
import { recordRun } from './recording-upkeep.js';
import { isDue, RETRY_MIN_MS, type Schedule } from './schedule.js';

const LOOK_MS = 60_000;
/** A job that hangs must not keep the other, or tomorrow's, from running. */
const RUN_MAX_MS = 12 * 3_600_000;
const COMMANDS: Record<UpkeepJob, string[]> = { archive: ['archive'], backup: ['backup', '--nightly'] };

export interface SchedulerOptions {
  readonly stores: Pick<Stores, 'postgresUrl'>;
  /** What tells a command which room is meant: `--data DIR`, or `--external`. */
  readonly roomArgs: readonly string[];
  readonly reaper: Reaper;
  /** Gets all that the jobs print. */
  readonly log: (line: string) => void;
  /** Gets each failure, where the log is not what the owner sees. */
  readonly report?: (line: string) => void;
}

/** Runs each job as it falls due, one at a time, as a process of its own. */
export class Scheduler {
  private readonly stopping = new AbortController();
  private readonly endedMs = new Map<UpkeepJob, number>();
  /** The time of the admin's request that each job last ran for. */
  private readonly servedRequests = new Map<UpkeepJob, number | undefined>();
  private child: Child | undefined;

  constructor(
    private readonly schedule: Schedule,
    private readonly options: SchedulerOptions,
  ) {}

  /** Never fails, and returns only after `stop`. */
  async run(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      for (const job of this.schedule.jobs)
        await this.runIfDue(job).catch((error: unknown) =>
          this.say(`The ${job} must wait. ${String(error)}`),
        );
      await sleep(LOOK_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Ends the job in hand too. Its record still shows it as due, so the next start does it. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.child?.stop();
  }

  private get isStopping(): boolean {
    return this.stopping.signal.aborted;
  }

  private async runIfDue(job: UpkeepJob): Promise<void> {
    const records = await this.records();
    const before = records.find((record) => record.job === job);
    const isAnyRunning = records.some((record) => record.running_since && !this.hasJustEnded(record.job));
    if (!before || isAnyRunning || !isDue(before, this.schedule.hour) || this.isStopping) return;
    // A database that can be read and not written, as on a full disk, would show the job as due for ever.
    const hasRunLately = performance.now() - (this.endedMs.get(job) ?? -Infinity) < RETRY_MIN_MS;
    const request = before.requested_at?.getTime();
    const isNewRequest = request !== undefined && request !== this.servedRequests.get(job);
    if (hasRunLately && !isNewRequest) return;
    this.servedRequests.set(job, request);

    const startedMs = performance.now();
    const failure = await this.runCommand(job);
    if (failure === 'stopped') {
      this.say(`The ${job} was stopped with the room.`);
      return;
    }
    this.endedMs.set(job, performance.now());
    this.say(failure ? failure.message : `The ${job} is done.`);
    if (failure) this.options.report?.(`${failure.message} It will be tried again.`);

    // A command that was killed, or that refused its settings, has not recorded its own end.
    const after = (await this.records()).find((record) => record.job === job);
    const end = failure ? 'failed_at' : 'succeeded_at';
    if (after?.[end]?.getTime() !== before[end]?.getTime()) return;
    await recordRun(this.options.stores, job, startedMs, {
      outcome: failure ? 'failed' : 'succeeded',
      words: failure?.message ?? '',
    });
  }

  /** The record of a killed run says for up to a minute that it is running. */
  private hasJustEnded(job: UpkeepJob): boolean {
    return performance.now() - (this.endedMs.get(job) ?? -Infinity) < LOOK_MS;
  }

  private async runCommand(job: UpkeepJob): Promise<Error | 'stopped' | undefined> {
    const { roomArgs, reaper } = this.options;
    const args = [...COMMANDS[job], ...roomArgs];
    this.say(`Running: cardroom ${args.join(' ')}`);
    const command = {
      name: `The ${job}`,
      file: process.execPath,
      args: [join(PACKAGE_ROOT, 'services/cli/dist/main.js'), ...args],
      env: process.env,
    };
    const child = (this.child = new Child(command, reaper, (line) => this.say(line)));
    try {
      lowerPriority(child);
      await child.succeeded(RUN_MAX_MS);
      return undefined;
    } catch (error) {
      return this.isStopping ? 'stopped' : (error as Error);
    } finally {
      this.child = undefined;
    }
  }

  private records(): Promise<UpkeepRecord[]> {
    return withPostgres(
      this.options.stores.postgresUrl,
      async (postgres) => (await postgres.query<UpkeepRecord>('select * from gateway.upkeep_records')).rows,
    );
  }

  private say(line: string): void {
    this.options.log(`${new Date().toISOString()} ${line}`);
  }
}

/** Runs a job below normal priority, but not at the lowest, because play is paused while a backup makes its cut. */
function lowerPriority({ pid }: Child): void {
  try {
    if (pid !== undefined) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The process has ended already, or its priority was lower to begin with.
  }
}
