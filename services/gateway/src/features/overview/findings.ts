import { counted } from '@cardroom/contracts';
import type { Overview, Reconciliation, UpkeepFinding } from '@cardroom/contracts/api';
import type { UpkeepRecord } from '@cardroom/service-kit/upkeep';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** These three are as in deploy/prometheus/alerts.yml. */
const DISK_FREE_MIN = 0.15;
const STORE_USED_MAX = 0.8;
const RECONCILIATION_SLACK_MS = 15 * MINUTE_MS;

/** The scheduler looks for work once a minute. */
const REQUEST_WAIT_MS = 3 * MINUTE_MS;

const percent = (share: number): string => `${Math.floor(share * 100)}%`;

function span(ms: number): string {
  if (ms < MINUTE_MS) return 'less than a minute';
  if (ms < 2 * HOUR_MS) return counted(Math.floor(ms / MINUTE_MS), 'minute');
  return ms < 48 * HOUR_MS
    ? counted(Math.floor(ms / HOUR_MS), 'hour')
    : counted(Math.floor(ms / (24 * HOUR_MS)), 'day');
}

export function healthFinding(
  results: Readonly<Record<string, boolean>>,
  isHalted: boolean,
): Overview['health'] {
  const checks = Object.entries(results).map(([name, isUp]) => ({ name, isUp }));
  const down = checks.filter(({ isUp }) => !isUp).map(({ name }) => name);
  if (isHalted) {
    const advice = 'See what differs on the Room tab, or run "cardroom admin loss".';
    return {
      state: 'failed',
      summary: 'The room is halted: the ledger or a log has lost data.',
      advice,
      checks,
    };
  }
  if (down.length === 0) return { state: 'ok', summary: 'Every service is working.', advice: null, checks };
  return {
    state: 'failed',
    summary: `Not working: ${down.join(', ')}.`,
    advice:
      'A service that has stopped is restarted by itself, so look again in a minute. If it is still down, read the end of its log: logs/NAME.log in the data folder, or its container’s output.',
    checks,
  };
}

export type DiskFigures = Pick<
  Overview['disk'],
  'freeBytes' | 'sizeBytes' | 'storeBytes' | 'storeLimitBytes'
>;

export function diskFinding(figures: DiskFigures): Overview['disk'] {
  const { freeBytes, sizeBytes, storeBytes, storeLimitBytes } = figures;
  const free = freeBytes !== null && sizeBytes ? freeBytes / sizeBytes : undefined;
  const used = storeBytes !== null && storeLimitBytes ? storeBytes / storeLimitBytes : undefined;
  if (free !== undefined && free < DISK_FREE_MIN) {
    return {
      state: 'low',
      summary: `Only ${percent(free)} of the disk is free. When it is full, all play stops.`,
      advice:
        'Grow the disk, or move backups and other files off it. Delete nothing from the log, the database or the archive.',
      ...figures,
    };
  }
  if (used !== undefined && used > STORE_USED_MAX) {
    return {
      state: 'low',
      summary: `The log has used ${percent(used)} of its limit. At the limit, all play stops.`,
      advice: 'Run "cardroom archive" with a shorter --keep, or raise CARDROOM_NATS_STORE_BYTES.',
      ...figures,
    };
  }
  if (free !== undefined)
    return { state: 'ok', summary: `${percent(free)} of the disk is free.`, advice: null, ...figures };
  return {
    state: 'unknown',
    summary: 'The gateway cannot see the servers’ disks.',
    advice: 'Watch them where the servers run, or name a folder on their disk in CARDROOM_DISK_FOLDER.',
    ...figures,
  };
}

const JOB_WORDS = {
  archive: {
    noun: 'archive run',
    command: 'cardroom archive',
    whenOff: 'Nothing is archived on a schedule, so the log keeps growing.',
  },
  backup: {
    noun: 'backup',
    command: 'cardroom backup --nightly',
    whenOff: 'No backups are taken on a schedule.',
  },
} as const;

export interface Expectation {
  readonly isScheduled: boolean;
  readonly lateHours: number;
}

/** The time since the job's last success, or since its record began if it has had none. */
export function ageMsOf({ now, succeeded_at: succeededAt, since }: UpkeepRecord): number {
  return now.getTime() - (succeededAt ?? since).getTime();
}

export function isLate(record: UpkeepRecord, { isScheduled, lateHours }: Expectation): boolean {
  return isScheduled && ageMsOf(record) > lateHours * HOUR_MS;
}

function runOf(started: Date | null, ended: Date | null, words: string | null): UpkeepFinding['lastSuccess'] {
  return started && ended && { startedAt: started.getTime(), endedAt: ended.getTime(), words: words ?? '' };
}

export function upkeepFinding(record: UpkeepRecord, expected: Expectation): UpkeepFinding {
  const { noun, command, whenOff } = JOB_WORDS[record.job];
  const { failures_in_row: failures, running_since: runningSince } = record;
  const runs = {
    lastSuccess: runOf(record.success_started_at, record.succeeded_at, record.summary),
    lastFailure: runOf(record.failure_started_at, record.failed_at, record.failure),
    runningSince: runningSince?.getTime() ?? null,
    requestedAt: record.requested_at?.getTime() ?? null,
  };
  const age = span(ageMsOf(record));
  if (!expected.isScheduled) {
    const advice = `To run it daily, name "${record.job}" in CARDROOM_UPKEEP_JOBS, or give it a place in the chart's values.`;
    return { state: 'off', summary: whenOff, advice, ...runs };
  }
  if (failures > 0) {
    const failed = failures === 1 ? `The last ${noun} failed.` : `The last ${failures} ${noun}s failed.`;
    return {
      state: 'failed',
      summary: `${failed} ${runs.lastSuccess ? `The last good one was ${age} ago.` : 'None has succeeded yet.'}`,
      advice: `Put right what the failure names. It is tried again by itself; "${command}" tries now.`,
      ...runs,
    };
  }
  if (isLate(record, expected)) {
    return {
      state: 'late',
      summary: `There has been no ${noun} for ${age}.`,
      advice: runningSince
        ? 'One is running now. Look again when it has ended.'
        : `Run "${command}". To learn why the schedule has not, read logs/upkeep.log in the data folder, or the output of its container.`,
      ...runs,
    };
  }
  const summary = runs.lastSuccess ? `The last ${noun} was ${age} ago.` : `The first ${noun} is not due yet.`;
  const waitedMs = runs.requestedAt === null || runningSince ? 0 : record.now.getTime() - runs.requestedAt;
  return {
    state: 'ok',
    summary: runningSince ? `The ${noun} is under way.` : summary,
    advice:
      waitedMs > REQUEST_WAIT_MS
        ? `The ${noun} that was asked for has not begun. It waits for a job that is under way, and the chart's CronJob takes no requests. "${command}" runs it now.`
        : null,
    ...runs,
  };
}

/** `last` is null if there has been none, and undefined if the wallet did not say. */
export function reconciliationFinding(
  last: Pick<Reconciliation, 'finishedAt' | 'differenceCount'> | null | undefined,
  everySeconds: number,
  nowMs: number,
): Overview['reconciliation'] {
  const figures = { finishedAt: last?.finishedAt ?? null, differenceCount: last?.differenceCount ?? null };
  if (last === undefined)
    return {
      state: 'unknown',
      summary: 'The wallet did not answer.',
      advice: 'Bring the wallet back first.',
      ...figures,
    };
  const ageMs = last ? nowMs - last.finishedAt : 0;
  if (last && last.differenceCount > 0) {
    return {
      state: 'failed',
      summary: `The books do not balance: ${counted(last.differenceCount, 'difference')}, found ${span(ageMs)} ago.`,
      advice:
        'Hold withdrawals, and take a backup. The Finance page and "cardroom reconcile" list the differences.',
      ...figures,
    };
  }
  if (everySeconds === 0) {
    const advice = 'Run "cardroom reconcile" yourself, or set CARDROOM_RECONCILE_SECONDS above 0.';
    return { state: 'off', summary: 'The books are not checked on a schedule.', advice, ...figures };
  }
  if (!last) {
    const advice = 'If this lasts, run "cardroom reconcile", which prints any error.';
    return {
      state: 'unknown',
      summary: 'The first check of the books has not finished.',
      advice,
      ...figures,
    };
  }
  if (ageMs > everySeconds * 1000 + RECONCILIATION_SLACK_MS) {
    const advice = 'Run "cardroom reconcile", which prints any error, and read the wallet’s log.';
    return {
      state: 'late',
      summary: `The books have not been checked for ${span(ageMs)}.`,
      advice,
      ...figures,
    };
  }
  return { state: 'ok', summary: `The books balanced ${span(ageMs)} ago.`, advice: null, ...figures };
}
