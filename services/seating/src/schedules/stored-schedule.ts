import { refuse } from '@cardroom/contracts';
import type { Schedule } from '@cardroom/contracts/api';
import { idFrom } from '@cardroom/service-kit';
import type { Timing } from '@cardroom/tournament';
import { type Selectable, sql, type UpdateObject } from 'kysely';
import { versionOf } from '../versions.js';
import type { ScheduleRow, ScheduleTables } from './schema.js';

export type StoredSchedule = Selectable<ScheduleRow>;

/** What an edit can change. */
export type Terms = Pick<Schedule, 'templateId' | 'name' | 'rule' | 'opensSecondsBefore' | 'seasonId'>;

export const SCHEDULE_NOT_FOUND = refuse('SCHEDULE_NOT_FOUND', 'There is no such schedule.');

/** Whoever opens a date's event, and however often, it gets this id. So the log takes only the first. */
export function eventIdOf(scheduleId: string, date: string): string {
  return idFrom(`schedule/${scheduleId}/${date}`);
}

export function versioned(terms: Terms): Terms & { version: number } {
  const { templateId, name, rule, opensSecondsBefore, seasonId } = terms;
  const fields = Object.entries(rule).sort(([a], [b]) => a.localeCompare(b));
  const version = versionOf([templateId, name, Object.fromEntries(fields), opensSecondsBefore, seasonId]);
  return { templateId, name, rule, opensSecondsBefore, seasonId, version };
}

export function termsOf(row: StoredSchedule): Terms & Timing & { version: number } {
  const { template_id: templateId, opens_seconds_before: opensSecondsBefore, season_id: seasonId } = row;
  return versioned({ templateId, name: row.name, rule: row.rule, opensSecondsBefore, seasonId });
}

/**
 * The columns to set with each of a director's changes, so that the scheduler drops what it has read and looks
 * again at once.
 */
export function touched(): UpdateObject<ScheduleTables, 'schedules'> {
  return { revision: sql`revision + 1`, due_ms: Date.now() };
}
