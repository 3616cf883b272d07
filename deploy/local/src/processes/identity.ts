import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../launch-error.js';

/** Pids are reused, so a recorded process is known by its pid and the moment that it began. */
export interface ProcessIdentity {
  readonly pid: number;
  readonly began: string;
}

/** Undefined if there is no such process, or only its zombie. */
export function identify(pid: number): ProcessIdentity | undefined {
  const [state, began] = process.platform === 'linux' ? askProc(pid) : askPs(pid);
  return state && began && !/^[ZX]/.test(state) ? { pid, began } : undefined;
}

function askProc(pid: number): (string | undefined)[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [fields[0], `${bootId()}/${fields[19] ?? ''}`];
  } catch {
    return [];
  }
}

function bootId(): string {
  try {
    return readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  } catch {
    return '';
  }
}

function askPs(pid: number): (string | undefined)[] {
  const { stdout } = spawnSync('/bin/ps', ['-o', 'stat=', '-o', 'lstart=', '-p', String(pid)], {
    encoding: 'utf8',
    env: { LC_ALL: 'C', TZ: 'UTC' },
  });
  const [state, ...began] = stdout.trim().split(/\s+/);
  return [state, began.join(' ')];
}

/** The name of a process's program, without its folder. Undefined if there is no such process, or only its zombie. */
export function programOf(pid: number): string | undefined {
  if (!identify(pid)) return undefined;
  if (process.platform !== 'linux')
    return spawnSync('/bin/ps', ['-o', 'ucomm=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim();
  try {
    return readFileSync(`/proc/${pid}/comm`, 'utf8').trim();
  } catch {
    return undefined;
  }
}

export function isRunning({ pid, began }: ProcessIdentity): boolean {
  return identify(pid)?.began === began;
}

/** Signals a process, or a group by its negative id. One that has gone already is no fault. */
export function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    // macOS answers EPERM for a group that holds only zombies.
    if (codeOf(error) !== 'ESRCH' && !(pid < 0 && codeOf(error) === 'EPERM')) throw error;
  }
}

/** Ends a process that is not our child, by force if asking does not do it. Spares a reused pid. */
export async function endProcess(recorded: ProcessIdentity, graceMs: number): Promise<void> {
  for (const name of ['SIGINT', 'SIGKILL'] as const) {
    if (!isRunning(recorded)) return;
    signal(recorded.pid, name);
    const deadline = Date.now() + graceMs;
    while (isRunning(recorded) && Date.now() < deadline) await sleep(25);
  }
}
