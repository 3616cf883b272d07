import { LaunchError, type Room } from '@cardroom/launcher';
import {
  JOB_LIST,
  JOB_LIST_RULE,
  scheduledJobs,
  type UpkeepJob,
  type UpkeepRecord,
} from '@cardroom/service-kit/upkeep';

export const HOUR_DEFAULT = 4;
const HOUR_MS = 3_600_000;
/** A room this new has nothing to lose, and is busy being set up. */
const NEW_ROOM_MS = HOUR_MS;
export const RETRY_MIN_MS = HOUR_MS / 4;
/** Each try at a backup pauses play, so one that keeps failing is tried less and less often. */
const RETRY_MAX_MS = 4 * HOUR_MS;

export interface Schedule {
  readonly jobs: readonly UpkeepJob[];
  /** By this machine's time zone. */
  readonly hour: number;
}

export function scheduleIn(env: NodeJS.ProcessEnv, mode: Room['mode']): Schedule {
  const jobList = env.CARDROOM_UPKEEP_JOBS;
  if (jobList && !JOB_LIST.test(jobList)) throw new LaunchError(`CARDROOM_UPKEEP_JOBS ${JOB_LIST_RULE}.`);
  const hour = env.CARDROOM_UPKEEP_HOUR || String(HOUR_DEFAULT);
  if (!/^([01]?\d|2[0-3])$/.test(hour)) throw new LaunchError('CARDROOM_UPKEEP_HOUR must be from 0 to 23.');
  const jobs = scheduledJobs(jobList, mode).filter(
    (job) => job !== 'archive' || env.CARDROOM_ARCHIVE !== 'off',
  );
  return { jobs, hour: Number(hour) };
}

/** The last time that the local clock reached that hour. If summer time skips the hour, the next one stands in. */
function lastTimeAtHour(hour: number, now: Date): Date {
  const on = (daysAgo: number): Date =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo, hour);
  return on(0) <= now ? on(0) : on(1);
}

/**
 * Whether a job is due. It follows from the stored runs, so a machine that was off catches up, and a restart
 * neither skips a run nor adds one.
 */
export function isDue(record: UpkeepRecord, hour: number): boolean {
  const { now, since, failed_at: failedAt, failures_in_row: failures } = record;
  if (record.running_since) return false;
  if (record.requested_at) return true;
  if (failedAt && failures > 0)
    return now.getTime() - failedAt.getTime() >= Math.min(RETRY_MIN_MS * 2 ** (failures - 1), RETRY_MAX_MS);
  if (now.getTime() - since.getTime() < NEW_ROOM_MS) return false;
  return (record.success_started_at ?? since) < lastTimeAtHour(hour, now);
}
