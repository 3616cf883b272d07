/** In the order in which they run: a backup that follows the archive has less of the log to copy. */
const UPKEEP_JOBS = ['archive', 'backup'] as const;
export type UpkeepJob = (typeof UPKEEP_JOBS)[number];

/** A row of the view `gateway.upkeep_records`. */
export interface UpkeepRecord {
  readonly job: UpkeepJob;
  /** When the room began to keep this record. */
  readonly since: Date;
  /** The database's time, since its clock wrote the other times. */
  readonly now: Date;
  readonly success_started_at: Date | null;
  readonly succeeded_at: Date | null;
  readonly summary: string | null;
  readonly failure_started_at: Date | null;
  readonly failed_at: Date | null;
  readonly failure: string | null;
  /** The failures since the last success. */
  readonly failures_in_row: number;
  readonly running_since: Date | null;
  /** When an admin asked for a run. It is null again once a run that began later has ended. */
  readonly requested_at: Date | null;
}

export const JOB_LIST = /^(off|(archive|backup)(,(archive|backup))?)$/;
export const JOB_LIST_RULE = 'must be "archive,backup", "archive", "backup" or "off"';

/** The jobs that `CARDROOM_UPKEEP_JOBS` asks for each day. A demo's chips are free, so by default it has no backup. */
export function scheduledJobs(jobList: string | undefined, mode: 'demo' | 'production'): UpkeepJob[] {
  const named = (jobList || (mode === 'demo' ? 'archive' : 'archive,backup')).split(',');
  return UPKEEP_JOBS.filter((job) => named.includes(job));
}
