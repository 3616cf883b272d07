import { execFile, spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Role } from '@cardroom/contracts/api';
import { platformStatus, SERVER_NAMES, type Status, stopPlatform, tokenSecret } from '@cardroom/launcher';
import { issueToken, operator } from '@cardroom/service-kit/tokens';
import { ROOT } from './root.js';
import { scratch } from './scratch.js';
import { until } from './until.js';

export const CLI = join(ROOT, 'services/cli/dist/main.js');
const READY = /Cardroom is ready at (\S+)\n/;
/** Whether a command takes long enough to show its progress depends on the machine. */
const PROGRESS = /^.+ \(\d+ s\)\n/gm;
const UNDECLARED = /The reference does not list \w+ for [\w /:-]+/g;
const START_TIMEOUT_MS = 300_000;
const TOKEN_LIFE_MS = 12 * 3_600_000;

export interface PlatformOptions {
  /** Off unless asked for, so that a test meets only its own players. */
  bots?: boolean;
  production?: boolean;
  /** What `--url` is given. */
  publicUrl?: string;
  env?: NodeJS.ProcessEnv;
  /** A backup's folder, to restore before the first start. */
  backup?: string;
  /** Restores it as a move, which keeps the play that was under way. */
  move?: boolean;
}

interface CliResult {
  code: number;
  stdout: string;
  stderr: string;
}

/** The tester's own settings must not point a test at a real room. Those that say where programs come from stay. */
export function testEnv(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(CARDROOM_(?!CACHE_DIR|SERVERS_FROM)|OTEL_)/.test(name),
  );
  return { ...Object.fromEntries(own), ...extra };
}

/** Runs the built `cardroom` command to its end. */
export function cardroom(args: string[], env?: NodeJS.ProcessEnv): Promise<CliResult> {
  return new Promise((resolve, reject) => {
    const options = { env: testEnv(env), timeout: 100_000, maxBuffer: 64 * 1024 * 1024 };
    execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) => {
      if (error && (error.killed || typeof error.code !== 'number')) reject(error);
      else resolve({ code: Number(error?.code ?? 0), stdout, stderr: stderr.replace(PROGRESS, '') });
    });
  });
}

/** The whole platform, run by the built `cardroom start` on a scratch folder and a free port. */
export async function startPlatform(options: PlatformOptions = {}): Promise<Platform> {
  const platform = new Platform(options);
  try {
    const restored = options.backup
      ? await platform.cli('restore', options.backup, ...(options.move ? ['--move'] : []))
      : undefined;
    if (restored?.code) throw new Error(restored.stderr);
    await platform.restart();
  } catch (error) {
    await platform.stop();
    throw error;
  }
  return platform;
}

export class Platform {
  /** The same after a restart. */
  url = '';
  private readonly scratch = scratch();
  readonly data = join(this.scratch.folder, 'room');
  private printed = '';
  private launcher: { pid: number; ended: Promise<number | null> } | undefined;

  constructor(private readonly options: PlatformOptions) {}

  /** What `cardroom status --json` prints. */
  async status(): Promise<Status> {
    return platformStatus(this.data);
  }

  /** Runs a command on this platform's data folder. */
  cli(...args: string[]): Promise<CliResult> {
    return cardroom([...args, '--data', this.data], this.options.env);
  }

  /** What `cardroom token` prints, without the cost of a process. */
  async token(role: Role): Promise<string> {
    const secret = tokenSecret(this.data, testEnv(this.options.env));
    return issueToken(secret, operator(role), Date.now() + TOKEN_LIFE_MS);
  }

  /** Kills a service or server, and returns once the launcher has started another. `ready` waits for the rest. */
  async kill(name: string, signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    const find = async () =>
      (await this.status()).processes.find((each) => each.name === name && each.running);
    const { pid } = await until(find, { what: `${name} to be running` });
    process.kill(pid, signal);
    await until(async () => ((await find())?.pid ?? pid) !== pid, { what: `a new ${name}` });
  }

  /** Waits until every service says that it is ready. */
  async ready(): Promise<void> {
    const withoutHealth: string[] = [...SERVER_NAMES, 'bots'];
    const services = (await this.status()).processes.filter(({ name }) => !withoutHealth.includes(name));
    const healthy = async (port?: number) => {
      const response = await fetch(`http://127.0.0.1:${port}/health`);
      await response.arrayBuffer();
      return response.ok;
    };
    await until(async () => (await Promise.all(services.map(({ port }) => healthy(port)))).every(Boolean), {
      what: 'every service to be ready',
      intervalMs: 100,
    });
  }

  /** All that every process has printed, over all restarts. */
  output(): string {
    const logs = join(this.data, 'logs');
    // The launcher relays the services in full, but keeps the servers' routine lines to their files.
    const serverLogs = (existsSync(logs) ? readdirSync(logs) : []).filter((file) =>
      SERVER_NAMES.some((name) => file.startsWith(`${name}.`)),
    );
    return [this.printed, ...serverLogs.map((file) => readFileSync(join(logs, file), 'utf8'))].join('\n');
  }

  /** Signals the launcher's process group, as a terminal does, and gives its exit code. The data stays. */
  async halt(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    if (!this.launcher) return null;
    const { pid, ended } = this.launcher;
    process.kill(-pid, signal);
    return ended;
  }

  /** Stops it if it runs, and starts it on the same data and port. */
  async restart(): Promise<void> {
    await this.halt();
    const { bots, production, publicUrl, env } = this.options;
    const port = this.url ? new URL(this.url).port : '0';
    const flags = [...(bots ? [] : ['--no-bots']), ...(production ? ['--production'] : [])];
    if (publicUrl) flags.push('--url', publicUrl);
    const child = spawn(process.execPath, [CLI, 'start', '--data', this.data, '--port', port, ...flags], {
      env: testEnv(env),
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const pid = child.pid!;
    const from = this.printed.length;
    this.scratch.reaper.watch(pid);
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => (this.printed += text));
    }
    child.once('exit', () => {
      this.scratch.reaper.forget(pid);
      this.launcher = undefined;
    });
    let closed = false;
    const ended = new Promise<number | null>((resolve) => child.once('close', resolve));
    void ended.then(() => (closed = true));
    this.launcher = { pid, ended };

    const announced = () => READY.exec(this.printed.slice(from))?.[1];
    await until(() => closed || announced(), { timeoutMs: START_TIMEOUT_MS, what: 'cardroom start' });
    if (closed) throw new Error(`cardroom start failed:\n${this.printed.slice(from)}`);
    this.url = announced()!;
  }

  /** Stops it and removes its data. It fails if a route or a message was refused with a code that it does not declare. */
  async stop(): Promise<void> {
    await this.halt();
    await stopPlatform(this.data);
    await this.scratch.reaper.reap();
    const undeclared = new Set(this.printed.match(UNDECLARED));
    if (undeclared.size > 0)
      throw new Error(`${[...undeclared].join('\n')}\nAdd each to the \`errors\` there.`);
  }
}
