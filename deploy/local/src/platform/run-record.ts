import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RoomKeys } from '../access/rights.js';
import { codeOf, LaunchError } from '../launch-error.js';
import { endProcess, identify, isRunning, type ProcessIdentity } from '../processes/identity.js';
import { writePrivateJson } from './data-folder.js';
import type { LogSettings, ServerUrls } from './logins.js';
import type { Mode } from './settings.js';

const CLAIM_TRIES_MAX = 100;
const LEFTOVER_GRACE_MS = 5000;

export interface RecordedProcess extends ProcessIdentity {
  readonly name: string;
  readonly port?: number;
  readonly restarts: number;
}

export interface RunningRoom extends ServerUrls {
  readonly url: string;
  readonly mode: Mode;
  /** A login that reads only the schema `finance`. Absent where Postgres is the user's own. */
  readonly financeUrl?: string | undefined;
}

/** What a launcher tells the other commands, in `run/PID.json`. It is also its claim on the data folder. */
export interface RunRecord {
  readonly launcher: ProcessIdentity;
  readonly state: 'claiming' | 'starting' | 'running' | 'stopping';
  readonly processes: readonly RecordedProcess[];
  readonly room?: RunningRoom;
  /** The keys in use, which may have come from an environment that the other commands do not share. */
  readonly keys?: RoomKeys;
  /** The log settings in use. They hold the bucket's keys, so `status` does not show them. */
  readonly logSettings?: LogSettings;
}

export function liveRecord(data: string): RunRecord | undefined {
  return readRecords(data).find(({ state, launcher }) => state !== 'claiming' && isRunning(launcher));
}

export function writeRecord(data: string, record: RunRecord): void {
  writePrivateJson(recordFile(data, record), record);
}

export function removeRecord(data: string, record: RunRecord): void {
  rmSync(recordFile(data, record), { force: true });
}

/**
 * Makes this process the folder's only launcher. Each writes its claim before it looks for others, so of
 * two that race at least one sees its rival; the higher pid gives way. A dead launcher's claim is void.
 */
export async function claimFolder(data: string): Promise<RunRecord> {
  const launcher = identify(process.pid);
  if (!launcher) throw new LaunchError('Cannot read the process table, which the launcher needs.');
  await endLeftovers(data);
  const claim: RunRecord = { launcher, state: 'claiming', processes: [] };
  writeRecord(data, claim);
  for (let tries = 0; ; tries++) {
    const rivals = readRecords(data).filter(
      (other) => other.launcher.pid !== launcher.pid && isRunning(other.launcher),
    );
    const [first] = rivals;
    if (!first) return claim;
    const winner = rivals.find((rival) => rival.state !== 'claiming' || rival.launcher.pid < launcher.pid);
    if (winner ?? tries === CLAIM_TRIES_MAX) {
      removeRecord(data, claim);
      const { room, launcher: rival } = winner ?? first;
      throw new LaunchError(
        `Cardroom is already running on ${data} (${room ? `${room.url}, ` : ''}pid ${rival.pid}). Run "cardroom stop", or give another --data.`,
      );
    }
    await sleep(50);
  }
}

/** Ends whatever dead launchers left running. Their reapers do so too, unless they died as well. */
export async function endLeftovers(data: string): Promise<void> {
  for (const record of readRecords(data)) {
    if (isRunning(record.launcher)) continue;
    await Promise.all(record.processes.map((leftover) => endProcess(leftover, LEFTOVER_GRACE_MS)));
    removeRecord(data, record);
  }
}

function readRecords(data: string): RunRecord[] {
  const folder = join(data, 'run');
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => /^\d+\.json$/.test(name))
    .flatMap((name) => {
      try {
        return [JSON.parse(readFileSync(join(folder, name), 'utf8')) as RunRecord];
      } catch (error) {
        // Its launcher has just ended, or a power cut left it empty.
        if (codeOf(error) === 'ENOENT' || error instanceof SyntaxError) return [];
        throw error;
      }
    });
}

function recordFile(data: string, { launcher }: RunRecord): string {
  return join(data, 'run', `${launcher.pid}.json`);
}
