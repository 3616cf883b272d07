import { LaunchError } from '../launch-error.js';
import { endProcess, isRunning } from '../processes/identity.js';
import { endLeftovers, liveRecord, type RunningRoom, type RunRecord } from './run-record.js';
import { storedSecrets } from './secrets.js';

/** Longer than an orderly stop in which every process has to be killed. */
const STOP_GRACE_MS = 150_000;

export interface Status extends RunningRoom {
  readonly state: RunRecord['state'];
  readonly launcherPid: number;
  readonly processes: readonly {
    readonly name: string;
    /** While it waits to be restarted, its last pid. */
    readonly pid: number;
    readonly running: boolean;
    /** The bots listen on none. */
    readonly port?: number;
    readonly restarts: number;
  }[];
}

export function platformStatus(data: string): Status {
  const record = liveRecord(data);
  if (!record)
    throw new LaunchError(`Cardroom is not running on ${data}. Start it, or name its folder with --data.`);
  if (!record.room) throw new LaunchError(`Cardroom is still ${record.state}. Try again in a moment.`);
  return {
    ...record.room,
    state: record.state,
    launcherPid: record.launcher.pid,
    processes: record.processes.map((recorded) => {
      const { name, pid, port, restarts } = recorded;
      return { name, pid, running: isRunning(recorded), port, restarts };
    }),
  };
}

/** Under Compose or Kubernetes there is no data folder, and the environment names the gateway. */
export function roomUrl(data: string, env: NodeJS.ProcessEnv): string {
  const { CARDROOM_URL: url, CARDROOM_TOKEN_SECRET: secret } = env;
  return url && secret && !storedSecrets(data) ? url : platformStatus(data).url;
}

/** Returns once every process has gone, and says whether the platform was running. */
export async function stopPlatform(data: string): Promise<boolean> {
  const record = liveRecord(data);
  if (record) await endProcess(record.launcher, STOP_GRACE_MS);
  await endLeftovers(data);
  return record !== undefined;
}

/** The secret that the room checks tokens with, whether or not it is running. */
export function tokenSecret(data: string, env: NodeJS.ProcessEnv): string {
  const secret =
    [liveRecord(data)?.keys?.CARDROOM_TOKEN_SECRET, env.CARDROOM_TOKEN_SECRET].find(Boolean) ??
    storedSecrets(data)?.CARDROOM_TOKEN_SECRET;
  if (secret) return secret;
  throw new LaunchError(`There is no room in ${data}. Start one, or name its folder with --data.`);
}
