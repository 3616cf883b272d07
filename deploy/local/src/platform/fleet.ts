import { join } from 'node:path';
import { LaunchError, messageOf, type Report } from '../launch-error.js';
import { type Child, type Command, run } from '../processes/child.js';
import { identify } from '../processes/identity.js';
import { Reaper } from '../processes/reaper.js';
import { Supervised } from '../processes/supervised.js';
import { openDataFolder } from './data-folder.js';
import { LogFile } from './log-file.js';
import {
  claimFolder,
  type RecordedProcess,
  removeRecord,
  type RunRecord,
  writeRecord,
} from './run-record.js';

const CLEAN_UP_TIMEOUT_MS = 60_000;

const SERVER_TROUBLE = /\[(WRN|ERR|FTL)\]|\b(WARNING|ERROR|FATAL|PANIC): /;

/** Work that the launcher does itself, for as long as the room runs. */
export interface LauncherTask {
  /** Must not reject. */
  run(): Promise<void>;
  stop(): Promise<void>;
}

export interface LauncherTaskTools {
  readonly reaper: Reaper;
  /** Writes to the task's log file. */
  readonly log: Report;
  /** Writes to the terminal. */
  readonly report: Report;
}

/** The processes of one running platform, with their logs and the record that lists them. */
export class Fleet {
  readonly reaper = new Reaper();
  /** Settles if a process gives up before the platform has ever been ready: trying again would not help. */
  readonly failure: Promise<LaunchError>;
  private fail: (error: LaunchError) => void = () => undefined;
  private everReady = false;
  private readonly stops: (() => Promise<void>)[] = [];
  private readonly processes = new Map<string, RecordedProcess>();

  constructor(
    private readonly data: string,
    private record: RunRecord,
    private readonly report: Report,
  ) {
    this.failure = new Promise((resolve) => (this.fail = resolve));
    this.update({ state: 'starting' });
  }

  get stopping(): boolean {
    return this.record.state === 'stopping';
  }

  /** Starts a process and keeps it running. */
  add(command: Command, port?: number, cleanUp?: Command): Child {
    if (this.stopping) throw new LaunchError('The start was interrupted.');
    const { name } = command;
    const log = new LogFile(join(this.data, 'logs', `${name}.log`));
    let fatalReason: string | undefined;
    const supervised = new Supervised(command, this.reaper, {
      onLine: (line) => {
        log.write(line);
        fatalReason = fatalMessage(line) ?? fatalReason;
        // A failed start is told once, by the launcher, though every service may have met the same fault.
        if (fatalReason !== undefined && !this.everReady) return;
        if (this.isWorthShowing(command, line)) this.report(`${name.padEnd(8)} | ${line}`);
      },
      onSpawn: (pid, restarts) => {
        this.processes.set(name, { name, port, restarts, pid, began: identify(pid)?.began ?? '' });
        this.update({ processes: [...this.processes.values()] });
      },
      onDeath: (how, child, delayMs) => {
        if (this.record.state === 'starting' && how !== 'SIGKILL') {
          this.fail(new LaunchError(`${name} did not start: ${fatalReason ?? child.failureLine}`));
        } else if (!this.stopping)
          this.report(`${name} ended (${how}). Restarting it in ${delayMs / 1000} s.`);
      },
    });
    this.stops.push(async () => {
      await supervised.stop();
      log.close();
      if (cleanUp) await run(cleanUp, this.reaper, CLEAN_UP_TIMEOUT_MS);
    });
    return supervised.child;
  }

  /** Starts a task with a log file of its own. It is stopped with the processes, in reverse order of starting. */
  addTask(name: string, make: (tools: LauncherTaskTools) => LauncherTask): void {
    if (this.stopping) throw new LaunchError('The start was interrupted.');
    const log = new LogFile(join(this.data, 'logs', `${name}.log`));
    const task = make({
      reaper: this.reaper,
      log: (line) => log.write(line),
      report: (line) => this.report(`${name.padEnd(8)} | ${line}`),
    });
    void task.run().finally(() => log.close());
    this.stops.push(() => task.stop());
  }

  /**
   * Whether a line is shown on the terminal. A server's routine output, and a service's lines on starting and stopping,
   * go only to the log files.
   */
  private isWorthShowing({ readyWhen }: Command, line: string): boolean {
    const isRunning = this.record.state === 'running';
    const isServer = readyWhen !== undefined;
    return isServer ? isRunning && SERVER_TROUBLE.test(line) : isRunning || !line.includes('"level":"info"');
  }

  update(change: Partial<RunRecord>): void {
    this.everReady ||= change.state === 'running';
    this.record = { ...this.record, ...change, ...(this.stopping && { state: 'stopping' }) };
    try {
      writeRecord(this.data, this.record);
    } catch (error) {
      this.report(`"cardroom status" will be out of date: ${messageOf(error)}`);
    }
  }

  /** Stops the processes from last to first, and gives up the data folder. */
  async stop(): Promise<void> {
    this.update({ state: 'stopping' });
    for (const stop of this.stops.toReversed())
      await stop().catch((error: unknown) => this.report(messageOf(error)));
    await this.reaper.reap();
    removeRecord(this.data, this.record);
  }
}

/** Claims a data folder and runs `work` with a fleet on it. However the work ends, the fleet is stopped. */
export async function withFleet<Result>(
  data: string,
  report: Report,
  work: (fleet: Fleet) => Promise<Result>,
): Promise<Result> {
  openDataFolder(data);
  const fleet = new Fleet(data, await claimFolder(data), report);
  // Keeps this process alive, since the children are unreferenced and do not.
  const keepAlive = setInterval(() => undefined, 60_000);
  try {
    return await work(fleet);
  } finally {
    await fleet.stop();
    clearInterval(keepAlive);
  }
}

/** The words of a service's log line, if it is the one that says why the service gives up. */
function fatalMessage(line: string): string | undefined {
  if (!line.includes('"level":"fatal"')) return undefined;
  try {
    return (JSON.parse(line) as { msg?: string }).msg;
  } catch {
    return undefined;
  }
}
