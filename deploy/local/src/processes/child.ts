import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { LaunchError } from '../launch-error.js';
import { signal } from './identity.js';
import type { Reaper } from './reaper.js';

const TAIL_LINES_MAX = 50;
const LINE_LENGTH_MAX = 16_384;
const READY_TIMEOUT_MS = 300_000;
const STOP_GRACE_MS = 15_000;
const DRAIN_MS = 500;

/** How a child names its `openFolder`. Linux only. */
export const OPEN_FOLDER = '/proc/self/fd/3';

export interface Command {
  readonly name: string;
  readonly file: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly cwd?: string;
  readonly user?: { readonly uid: number; readonly gid: number };
  /** Handed over already open, so that `user` can work in it without the right to walk down to it. */
  readonly openFolder?: string;
  readonly input?: string;
  /** Gives it a channel, whose closing tells it that the launcher has gone. */
  readonly ipc?: boolean;
  /** It serves once it has printed these phrases, in this order. */
  readonly readyWhen?: readonly string[];
  readonly stopSignal?: NodeJS.Signals;
}

/** One run of a command. It has a process group of its own, so that Ctrl-C reaches only the launcher. */
export class Child {
  /** Says how it ended, such as "exit code 1" or "SIGKILL". */
  readonly ended: Promise<string>;
  private readonly process: ChildProcess;
  private readonly announced: Promise<void>;
  private readonly tail: string[] = [];
  private exited = false;

  constructor(
    private readonly command: Command,
    reaper: Reaper,
    onLine?: (line: string) => void,
  ) {
    this.process = spawnCommand(command);
    const { pid, stdout, stderr } = this.process;
    if (pid !== undefined) reaper.watch(pid);

    this.announced = new Promise((resolve) => {
      const awaited = [...(command.readyWhen ?? [])];
      for (const input of [stdout, stderr]) {
        if (!input) continue;
        if (input instanceof Socket) input.unref();
        createInterface({ input }).on('line', (whole) => {
          const line = whole.slice(0, LINE_LENGTH_MAX);
          if (this.tail.push(line) > TAIL_LINES_MAX) this.tail.shift();
          onLine?.(line);
          if (awaited[0] !== undefined && line.includes(awaited[0])) awaited.shift();
          if (awaited.length === 0) resolve();
        });
      }
    });

    this.ended = new Promise((resolve) => {
      this.process.on('error', (error) => {
        this.exited = true;
        resolve(error.message);
      });
      this.process.once('exit', (code, killer) => {
        this.exited = true;
        if (pid !== undefined) reaper.forget(pid);
        // Its last words may still be in the pipes, but its own children may hold those open for good.
        const finish = (): void => {
          clearTimeout(drain);
          resolve(killer ?? `exit code ${String(code)}`);
        };
        const drain = setTimeout(finish, DRAIN_MS);
        this.process.once('close', finish);
      });
    });
  }

  /** Undefined once it has ended. */
  get pid(): number | undefined {
    return this.exited ? undefined : this.process.pid;
  }

  /** The line of its output that best says why it failed. */
  get failureLine(): string {
    const lines = this.tail.map((line) => line.trim()).filter(Boolean);
    const blunt = /\b(FATAL|PANIC|FTL|\w*Error|error|E):|\[FTL\]|already in use/;
    return lines.findLast((line) => blunt.test(line)) ?? lines.at(-1) ?? 'it printed nothing';
  }

  async ready(): Promise<void> {
    const outcome = await within(READY_TIMEOUT_MS, Promise.race([this.announced, this.ended]));
    if (outcome === undefined) return;
    await this.kill();
    throw new LaunchError(`${this.command.name} did not start (${outcome}): ${this.failureLine}`);
  }

  /** Waits for a command that has an end of its own. */
  async succeeded(timeoutMs: number): Promise<void> {
    const outcome = await within(timeoutMs, this.ended);
    if (outcome === 'exit code 0') return;
    await this.kill();
    throw new LaunchError(`${this.command.name} failed (${outcome}): ${this.failureLine}`);
  }

  async stop(graceMs = STOP_GRACE_MS): Promise<void> {
    this.process.kill(this.command.stopSignal ?? 'SIGTERM');
    await within(graceMs, this.ended);
    await this.kill();
  }

  async kill(): Promise<void> {
    if (this.pid !== undefined) signal(-this.pid, 'SIGKILL');
    await within(STOP_GRACE_MS, this.ended);
  }
}

/** Runs a command to its end, and gives what it printed. */
export async function run(command: Command, reaper: Reaper, timeoutMs = 900_000): Promise<string> {
  const lines: string[] = [];
  await new Child(command, reaper, (line) => lines.push(line)).succeeded(timeoutMs);
  return lines.join('\n');
}

function spawnCommand({ file, args, env, cwd, user, openFolder, input, ipc }: Command): ChildProcess {
  const folders = openFolder === undefined ? [] : [openSync(openFolder, 'r')];
  try {
    const child = spawn(file, args, {
      env,
      cwd,
      ...user,
      detached: true,
      stdio: [
        input === undefined ? 'ignore' : 'pipe',
        'pipe',
        'pipe',
        ...folders,
        ...(ipc ? ['ipc' as const] : []),
      ],
    });
    // A command that dies before it reads is reported by its exit.
    child.stdin?.on('error', () => undefined).end(input);
    // A forgotten child must not keep its owner alive: the reaper ends it.
    child.unref();
    child.channel?.unref();
    return child;
  } finally {
    for (const descriptor of folders) closeSync(descriptor);
  }
}

async function within<T>(timeoutMs: number, work: Promise<T>): Promise<T | string> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<string>((resolve) => {
    timer = setTimeout(resolve, timeoutMs, `still not done after ${timeoutMs / 1000} s`);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
