import { z } from 'zod';
import { SCHEDULE_ERRORS } from './error-groups.js';
import { TimeZone } from './room-settings.js';
import { Done, NumberedPage, OfId, type Route, servedBy } from './route.js';
import { TournamentMode } from './tournament-settings.js';
import { CalendarDate, EditedVersion, Id, line, pageOf, PageQuery, Timestamp } from './values.js';

const YEAR_SECONDS = 366 * 86_400;

export const Weekday = z.enum(['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday']);
export type Weekday = z.infer<typeof Weekday>;

export const WeekOfMonth = z.enum(['first', 'second', 'third', 'fourth', 'last']);
export type WeekOfMonth = z.infer<typeof WeekOfMonth>;

export const NewRecurrence = z
  .object({
    frequency: z.enum(['daily', 'weekly', 'monthly']).describe('The unit of `interval`'),
    interval: z
      .int()
      .min(1)
      .max(52)
      .optional()
      .describe('Every so many days, weeks or months. Defaults to 1'),
    weekdays: z.array(Weekday).min(1).max(7).optional().describe('Weekly, and monthly with weekOfMonth'),
    weekOfMonth: WeekOfMonth.optional().describe('Monthly, as in the last Friday'),
    dayOfMonth: z.int().min(1).max(31).optional().describe('Monthly. A month without that day is left out'),
    time: z
      .string()
      .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Give a time of day, such as 19:30.')
      .describe(
        "The start on the zone's clocks, such as 19:30. A time that the clocks jump over moves with the jump, and of one that comes twice the first is used",
      ),
    timeZone: TimeZone.optional().describe("Defaults to the room's"),
    firstDate: CalendarDate.nullish().describe(
      'Intervals count from the first event. Defaults to the first start to come, which an edit asks for with null',
    ),
    lastDate: CalendarDate.optional().describe(
      'The last day that may have an event. Without one, it has no end',
    ),
  })
  .meta({ id: 'NewRecurrence', description: 'When events start' });
export type NewRecurrence = z.infer<typeof NewRecurrence>;

export const Recurrence = NewRecurrence.required({ timeZone: true })
  .extend({ firstDate: CalendarDate })
  .meta({
    id: 'Recurrence',
  });
export type Recurrence = z.infer<typeof Recurrence>;

const OpensSecondsBefore = z
  .int()
  .min(60, 'An event opens at least a minute before its start.')
  .max(YEAR_SECONDS, 'An event opens at most a year before its start.')
  .describe('How long before its start each event opens for registration. Defaults to a day');

export const NewSchedule = z
  .object({
    templateId: Id.describe('The set-up of its events'),
    name: line(80).nullish().describe("Of its events. Without one they take the template's"),
    rule: NewRecurrence,
    opensSecondsBefore: OpensSecondsBefore.optional(),
    seasonId: Id.nullish().describe("Without one, the template's. Only events within its dates count"),
  })
  .meta({ id: 'NewSchedule' });
export type NewSchedule = z.infer<typeof NewSchedule>;

const Occurrence = z.object({
  date: z.string().describe("In the schedule's zone. A schedule opens at most one event for a date"),
  startsAt: Timestamp,
  words: z.string().describe("The start on the zone's clocks, such as Friday 8 January 2027 at 19:30"),
});

export const ScheduleDate = Occurrence.extend({
  status: z
    .enum(['planned', 'paused', 'skipped', 'held', 'opened', 'cancelled', 'missed'])
    .describe('One that is held could not be opened, and is tried again until its start'),
  opensAt: Timestamp.nullable().describe('While it is planned'),
  tournamentId: Id.nullable(),
  seasonId: Id.nullable().describe("That its event counts towards, or will. null outside the season's dates"),
  reason: z.string().nullable().describe('Why it is held, or was missed'),
}).meta({ id: 'ScheduleDate' });
export type ScheduleDate = z.infer<typeof ScheduleDate>;

export const Schedule = z
  .object({
    id: Id,
    version: z.int().describe('Differs whenever what an edit can change does'),
    templateId: Id,
    templateName: z.string(),
    mode: TournamentMode,
    name: z.string().nullable(),
    rule: Recurrence,
    words: z.string().describe('The rule, such as Fridays at 19:30 in Europe/Oslo'),
    opensSecondsBefore: z.int(),
    seasonId: Id.nullable(),
    isPaused: z.boolean(),
    next: ScheduleDate.nullable().describe('The next that is neither skipped nor cancelled'),
    trouble: ScheduleDate.nullable().describe('One that is held, or the latest if it was missed'),
  })
  .meta({ id: 'Schedule' });
export type Schedule = z.infer<typeof Schedule>;

export const SchedulePreview = z
  .object({ words: Schedule.shape.words, dates: z.array(Occurrence).describe('Up to the next six') })
  .meta({ id: 'SchedulePreview' });
export type SchedulePreview = z.infer<typeof SchedulePreview>;

const OfDate = OfId.extend({ date: CalendarDate.describe("In the schedule's zone") });
const ONE_SCHEDULE = { access: 'director', loggedFor: 'director', params: OfId } as const;

export const scheduleRoutes = servedBy('seating', {
  schedules: {
    method: 'GET',
    path: '/schedules',
    summary: 'Schedules, newest first',
    description: 'A page has at most 25, whatever its `limit`.',
    errors: [],
    access: 'director',
    query: NumberedPage,
    answer: pageOf(Schedule),
  },
  createSchedule: {
    method: 'POST',
    path: '/schedules',
    summary: "Open a template's events by a rule",
    description:
      'Each event is created from the template, `opensSecondsBefore` its start. A date opens once, whatever failover, restore or edit follows. At most 60 of its events may be open at once, and a sit-and-go cannot be scheduled.',
    errors: SCHEDULE_ERRORS,
    access: 'director',
    loggedFor: 'director',
    body: NewSchedule,
    status: 201,
    answer: Schedule,
  },
  previewSchedule: {
    method: 'POST',
    path: '/schedules/preview',
    summary: 'A rule in words, with its next dates. It changes nothing',
    description: 'Gives up to six dates, so that a rule can be checked before it is saved.',
    errors: ['SCHEDULE_NOT_FOUND', 'INVALID_SETTINGS'],
    access: 'director',
    body: z.object({
      rule: NewRecurrence,
      scheduleId: Id.optional().describe('To see the rule as an edit of this schedule would save it'),
    }),
    answer: SchedulePreview,
  },
  schedule: {
    method: 'GET',
    path: '/schedules/:id',
    summary: 'One schedule',
    description: 'Gives its rule, its next date, and in `trouble` any date that is held or was missed.',
    errors: ['SCHEDULE_NOT_FOUND'],
    access: 'director',
    params: OfId,
    answer: Schedule,
  },
  changeSchedule: {
    ...ONE_SCHEDULE,
    method: 'PUT',
    path: '/schedules/:id',
    summary: "Replace any of a schedule's fields. Events that have opened stay as they are",
    description:
      'Changes only the fields that are sent. A `rule` is replaced whole, but keeps its zone unless it names one.',
    errors: ['SCHEDULE_NOT_FOUND', ...SCHEDULE_ERRORS, 'STALE_EDIT'],
    body: NewSchedule.extend({ version: EditedVersion }).partial(),
    answer: Schedule,
  },
  deleteSchedule: {
    ...ONE_SCHEDULE,
    method: 'DELETE',
    path: '/schedules/:id',
    summary: 'Delete a schedule. Events that have opened stay',
    description: 'Its template stays. To stop it only for a while, use `pauseSchedule`.',
    errors: ['SCHEDULE_NOT_FOUND'],
    answer: Done,
  },
  pauseSchedule: {
    ...ONE_SCHEDULE,
    method: 'POST',
    path: '/schedules/:id/pause',
    summary: 'Open no more events for now',
    description: 'Events that have opened go on. Dates that fall in the pause are passed over.',
    errors: ['SCHEDULE_NOT_FOUND'],
    answer: Schedule,
  },
  resumeSchedule: {
    ...ONE_SCHEDULE,
    method: 'POST',
    path: '/schedules/:id/resume',
    summary: 'Open events again, from the next start',
    description: 'Dates that fell in the pause are not made up for.',
    errors: ['SCHEDULE_NOT_FOUND'],
    answer: Schedule,
  },
  scheduleDates: {
    method: 'GET',
    path: '/schedules/:id/dates',
    summary: "A schedule's coming dates, soonest first, or its past ones, latest first",
    description: "Gives each date's status and, once it has opened, its tournament's id.",
    errors: ['SCHEDULE_NOT_FOUND'],
    access: 'director',
    params: OfId,
    query: PageQuery.extend({
      past: z.stringbool().optional().describe('Give the past dates, and not the coming ones'),
    }),
    answer: pageOf(ScheduleDate),
  },
  skipDate: {
    ...ONE_SCHEDULE,
    method: 'POST',
    path: '/schedules/:id/dates/:date/skip',
    summary: 'Open no event on one date',
    description:
      'For a date whose event has not opened yet. One that has is cancelled with `cancelTournament`.',
    errors: ['SCHEDULE_NOT_FOUND', 'DATE_NOT_FOUND', 'ALREADY_OPENED'],
    params: OfDate,
    answer: Done,
  },
  undoSkip: {
    ...ONE_SCHEDULE,
    method: 'DELETE',
    path: '/schedules/:id/dates/:date/skip',
    summary: 'Put a skipped date back',
    description: 'Its event then opens as the rule says.',
    errors: ['SCHEDULE_NOT_FOUND', 'DATE_NOT_FOUND', 'ALREADY_OPENED'],
    params: OfDate,
    answer: Done,
  },
} as const satisfies Record<string, Route>);
