import type { UpkeepRecord } from '@cardroom/service-kit/upkeep';
import { diskFinding, healthFinding, reconciliationFinding, upkeepFinding } from './findings.js';

const NOW = Date.UTC(2026, 5, 20);
const ago = (hours: number) => new Date(NOW - hours * 3_600_000);
const NEVER_RUN: UpkeepRecord = {
  job: 'backup',
  since: ago(5),
  now: ago(0),
  success_started_at: null,
  succeeded_at: null,
  summary: null,
  failure_started_at: null,
  failed_at: null,
  failure: null,
  failures_in_row: 0,
  running_since: null,
  requested_at: null,
};
const done = (hours: number) => ({
  since: ago(999),
  success_started_at: ago(hours + 1),
  succeeded_at: ago(hours),
});
const FAILURE = { failure_started_at: ago(2), failed_at: ago(2), failure: 'The disk is full.' };

test('a request that nothing takes up gets advice, and one that is new or under way gets none', () => {
  const adviceOn = (record: Partial<UpkeepRecord>) =>
    upkeepFinding({ ...NEVER_RUN, ...record }, { isScheduled: true, lateHours: 36 }).advice;
  expect(adviceOn({ requested_at: ago(0) })).toBeNull();
  expect(adviceOn({ requested_at: ago(1), running_since: ago(1) })).toBeNull();
  expect(adviceOn({ requested_at: ago(1) })).toContain('has not begun');
});

test.each<[Partial<UpkeepRecord>, string, string]>([
  [{}, 'ok', 'The first backup is not due yet.'],
  [{ running_since: ago(0) }, 'ok', 'The backup is under way.'],
  [{ since: ago(37) }, 'late', 'There has been no backup for 37 hours.'],
  [done(36), 'ok', 'The last backup was 36 hours ago.'],
  [done(100), 'late', 'There has been no backup for 4 days.'],
  [{ ...done(1), ...FAILURE }, 'ok', 'The last backup was 60 minutes ago.'],
  [{ ...FAILURE, failures_in_row: 1 }, 'failed', 'The last backup failed. None has succeeded yet.'],
  [
    { ...done(72), ...FAILURE, failures_in_row: 9 },
    'failed',
    'The last 9 backups failed. The last good one was 3 days ago.',
  ],
])('a backup with the record %j is %s', (record, state, summary) => {
  const finding = upkeepFinding({ ...NEVER_RUN, ...record }, { isScheduled: true, lateHours: 36 });
  expect(finding).toMatchObject({ state, summary, advice: state === 'ok' ? null : expect.any(String) });
  expect(finding.lastFailure?.words).toBe(record.failure);
});

test('work that is not scheduled is never late', () => {
  expect(upkeepFinding({ ...NEVER_RUN, ...done(100) }, { isScheduled: false, lateHours: 36 }).state).toBe(
    'off',
  );
});

test.each([
  [15, 80, 'ok'],
  [14, 0, 'low'],
  [0, 0, 'low'],
  [50, 81, 'low'],
  [null, 81, 'low'],
  [null, 10, 'unknown'],
  [50, null, 'ok'],
])('a disk with %s of 100 free, and a store with %s used, is %s', (freeBytes, storeBytes, state) => {
  expect(diskFinding({ freeBytes, sizeBytes: 100, storeBytes, storeLimitBytes: 100 }).state).toBe(state);
});

const checked = (hours: number, differenceCount = 0) => ({
  finishedAt: ago(hours).getTime(),
  differenceCount,
});

test.each([
  [checked(0.2), 60, 'ok'],
  [checked(0.3), 60, 'late'],
  [checked(20), 86_400, 'ok'],
  [checked(20), 0, 'off'],
  [checked(20, 1), 0, 'failed'],
  [null, 60, 'unknown'],
  [undefined, 60, 'unknown'],
])('the reconciliation %j, due every %d s, is %s', (last, everySeconds, state) => {
  expect(reconciliationFinding(last, everySeconds, NOW).state).toBe(state);
});

test('a service that is down is named, and a halt is told apart from it', () => {
  expect(healthFinding({ table: false, wallet: true }, false).summary).toBe('Not working: table.');
  expect(healthFinding({ wallet: true }, true).summary).toContain('halted');
});
