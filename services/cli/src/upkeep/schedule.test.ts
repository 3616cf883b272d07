import type { UpkeepRecord } from '@cardroom/service-kit/upkeep';
import { isDue, scheduleIn } from './schedule.js';

/** A day of June, by the local clock. */
const at = (day: number, hour: number, minute = 0) => new Date(2026, 5, day, hour, minute);

const NEVER_RUN: UpkeepRecord = {
  job: 'backup',
  since: at(1, 19),
  now: at(1, 19),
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
const DONE = { success_started_at: at(5, 4), succeeded_at: at(5, 4, 10) };
const failed = (times: number) => ({ ...DONE, failed_at: at(6, 4), failures_in_row: times });

test.each<[string, Partial<UpkeepRecord>, boolean]>([
  ['a new room waits for its first night', { now: at(2, 3, 59) }, false],
  ['and then runs', { now: at(2, 4) }, true],
  ['a room made just before the hour is left alone', { since: at(2, 3, 59), now: at(2, 4, 1) }, false],
  ['until it is an hour old', { since: at(2, 3, 59), now: at(2, 5) }, true],
  ['a restart does not run it twice', { ...DONE, now: at(5, 4, 11) }, false],
  ['nor does the rest of the day', { ...DONE, now: at(6, 3, 59) }, false],
  ['the next night does', { ...DONE, now: at(6, 4) }, true],
  ['a machine that was off catches up', { ...DONE, now: at(12, 19) }, true],
  ['once', { success_started_at: at(12, 19), now: at(12, 23) }, false],
  [
    "a late run does not take the next night's place",
    { success_started_at: at(12, 23), now: at(13, 4) },
    true,
  ],
  ['a run under way is not doubled', { ...DONE, now: at(6, 5), running_since: at(6, 4) }, false],
  ['a request runs it in a new room', { requested_at: at(1, 19) }, true],
  ['and after a failure', { ...failed(1), now: at(6, 4, 1), requested_at: at(6, 4, 1) }, true],
  ['but not beside a run', { requested_at: at(1, 19), running_since: at(1, 19) }, false],
  ['a failure waits', { ...failed(1), now: at(6, 4, 14) }, false],
  ['for a quarter of an hour', { ...failed(1), now: at(6, 4, 15) }, true],
  ['the third waits', { ...failed(3), now: at(6, 4, 59) }, false],
  ['for an hour', { ...failed(3), now: at(6, 5) }, true],
  ['and none for over four', { ...failed(30), now: at(6, 8) }, true],
  ['a failure that was made good is over', { ...DONE, failed_at: at(4, 4), now: at(5, 9) }, false],
])('%s', (_, record, due) => expect(isDue({ ...NEVER_RUN, ...record }, 4)).toBe(due));

test.each([
  ['production', {}, ['archive', 'backup']],
  ['demo', {}, ['archive']],
  ['demo', { CARDROOM_UPKEEP_JOBS: 'backup,archive' }, ['archive', 'backup']],
  ['production', { CARDROOM_UPKEEP_JOBS: 'archive' }, ['archive']],
  ['production', { CARDROOM_UPKEEP_JOBS: 'off' }, []],
  ['production', { CARDROOM_ARCHIVE: 'off' }, ['backup']],
] as const)('a %s room with %j runs %j', (mode, env, jobs) => {
  expect(scheduleIn(env, mode)).toEqual({ jobs, hour: 4 });
});

test.each([
  ['CARDROOM_UPKEEP_JOBS', 'backups'],
  ['CARDROOM_UPKEEP_HOUR', '24'],
  ['CARDROOM_UPKEEP_HOUR', '4:30'],
])('%s=%s is refused', (name, value) => {
  expect(() => scheduleIn({ [name]: value }, 'production')).toThrow(`${name} must`);
});
