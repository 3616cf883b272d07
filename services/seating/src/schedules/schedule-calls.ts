import { ok, type Outcome, refuse, type Refused } from '@cardroom/contracts';
import {
  type AnswerOf,
  type InputOf,
  type NewRecurrence,
  type NewSchedule,
  type Recurrence,
  routeCall,
  type Schedule,
  type SchedulePreview,
} from '@cardroom/contracts/api';
import { Bus, idFrom } from '@cardroom/service-kit';
import {
  filledIn,
  firstOf,
  isSameRule,
  occurrencesAfter,
  recurrenceWords,
  startWords,
  whyNotRecurrence,
  whyNotTiming,
} from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type Insertable, Kysely } from 'kysely';
import { pageFrom } from '../pages.js';
import { SeasonStore } from '../seasons/season-store.js';
import { TemplateStore } from '../templates/template-store.js';
import { unlessReused, whyStale } from '../versions.js';
import { ScheduleDates } from './schedule-dates.js';
import type { ScheduleRow, ScheduleTables } from './schema.js';
import {
  SCHEDULE_NOT_FOUND,
  type StoredSchedule,
  type Terms,
  termsOf,
  touched,
  versioned,
} from './stored-schedule.js';

const DAY_SECONDS = 86_400;
const DATES_PREVIEWED = 6;
/** `next` and `trouble` are looked for among so many coming dates. */
const DATES_SURVEYED = 12;
/** Pages are short because each schedule's dates are worked out for its row. */
const SCHEDULES_A_PAGE = 25;

function columnsOf(terms: Terms): Omit<Insertable<ScheduleRow>, 'id' | 'created_ms'> {
  const { templateId, name, rule, opensSecondsBefore, seasonId } = terms;
  return {
    template_id: templateId,
    name,
    rule: JSON.stringify(rule),
    opens_seconds_before: opensSecondsBefore,
    season_id: seasonId,
    // Starts that a new rule puts in the past were never to be opened, and so were not missed.
    looked_ms: Date.now(),
  };
}

function preview(given: NewRecurrence, was?: Recurrence): Outcome<SchedulePreview> {
  const rule = filledIn(given, Date.now(), was);
  const refusal = whyNotRecurrence(rule);
  if (refusal) return refusal;
  const dates = firstOf(occurrencesAfter(rule, Date.now()), DATES_PREVIEWED).map((occurrence) => ({
    ...occurrence,
    words: startWords(occurrence.startsAt, rule.timeZone),
  }));
  return ok({ words: recurrenceWords(rule), dates });
}

/** Keeps the schedules. `Scheduler` carries them out. */
@Injectable()
export class ScheduleCalls implements OnModuleInit {
  constructor(
    private readonly db: Kysely<ScheduleTables>,
    private readonly templates: TemplateStore,
    private readonly seasons: SeasonStore,
    private readonly dates: ScheduleDates,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    const { bus, dates } = this;
    bus.serve(routeCall('schedules'), ({ query }) => this.page(query));
    bus.serve(routeCall('schedule'), ({ params }) => this.read(params.id));
    bus.serve(routeCall('previewSchedule'), async ({ body: { rule, scheduleId } }) => {
      if (scheduleId === undefined) return preview(rule);
      const row = await this.rowOf(scheduleId);
      return row ? preview(rule, row.rule) : SCHEDULE_NOT_FOUND;
    });
    bus.serve(routeCall('createSchedule'), ({ commandId, body }) => this.create(idFrom(commandId), body));
    bus.serve(routeCall('changeSchedule'), (request) => this.change(request));
    bus.serve(routeCall('deleteSchedule'), ({ params }) => this.delete(params.id));
    bus.serve(routeCall('pauseSchedule'), ({ params }) => this.setPaused(params.id, true));
    bus.serve(routeCall('resumeSchedule'), ({ params }) => this.setPaused(params.id, false));
    bus.serve(routeCall('scheduleDates'), async ({ params, query }) => {
      const row = await this.rowOf(params.id);
      return row ? dates.page(row, query) : SCHEDULE_NOT_FOUND;
    });
    bus.serve(routeCall('skipDate'), ({ params }) => dates.skip(params.id, params.date));
    bus.serve(routeCall('undoSkip'), ({ params }) => dates.undoSkip(params.id, params.date));
  }

  private rowOf(id: string): Promise<StoredSchedule | undefined> {
    return this.db.selectFrom('schedules').selectAll().where('id', '=', id).executeTakeFirst();
  }

  private async read(id: string): Promise<Outcome<Schedule>> {
    const row = await this.rowOf(id);
    return row ? this.viewOf(row) : SCHEDULE_NOT_FOUND;
  }

  private async viewOf(row: StoredSchedule): Promise<Outcome<Schedule>> {
    const template = await this.templates.read(row.template_id);
    if (!template.ok) return template;
    const coming = await this.dates.coming(row, DATES_SURVEYED);
    const dates = [...coming, ...(await this.dates.past(row, 1))];
    const [next = null] = coming
      .filter(({ status }) => status !== 'skipped' && status !== 'cancelled')
      .sort((a, b) => a.startsAt - b.startsAt);
    return ok({
      id: row.id,
      ...termsOf(row),
      templateName: template.value.name,
      mode: template.value.mode,
      words: recurrenceWords(row.rule),
      isPaused: row.is_paused,
      next,
      trouble: dates.find(({ status }) => status === 'held' || status === 'missed') ?? null,
    });
  }

  private async page({
    cursor,
    limit,
  }: InputOf<'schedules'>['query']): Promise<Outcome<AnswerOf<'schedules'>>> {
    const newestFirst = this.db
      .selectFrom('schedules')
      .selectAll()
      .orderBy('created_ms', 'desc')
      .orderBy('id');
    const page = await pageFrom(newestFirst, { cursor, limit: Math.min(limit, SCHEDULES_A_PAGE) });
    if (!page.ok) return page;
    const items: Schedule[] = [];
    for (const row of page.value.items) {
      const schedule = await this.viewOf(row);
      // It and its template may have been deleted since the rows were read.
      if (schedule.ok) items.push(schedule.value);
    }
    return ok({ ...page.value, items });
  }

  private async whyNot(terms: Terms, was?: Terms): Promise<Refused | undefined> {
    const template = await this.templates.read(terms.templateId);
    if (!template.ok) return { ok: false, refusal: { ...template.refusal, field: 'templateId' } };
    if (template.value.format === 'sit_and_go')
      return refuse(
        'INVALID_SETTINGS',
        'A sit-and-go starts when it is full, so it cannot be scheduled.',
        'templateId',
      );
    // Unchanged timing is not checked, so a schedule that has ended can still be renamed or taken out of its
    // season.
    const keepsTiming =
      was?.opensSecondsBefore === terms.opensSecondsBefore && isSameRule(was.rule, terms.rule);
    return (
      whyNotRecurrence(terms.rule) ??
      (keepsTiming ? undefined : whyNotTiming(terms, Date.now())) ??
      this.seasons.whyUnknown(terms.seasonId)
    );
  }

  private async create(id: string, body: NewSchedule): Promise<Outcome<Schedule>> {
    const { templateId, name = null, opensSecondsBefore = DAY_SECONDS, seasonId = null } = body;
    const terms = versioned({
      templateId,
      name,
      rule: filledIn(body.rule, Date.now()),
      opensSecondsBefore,
      seasonId,
    });
    const refusal = await this.whyNot(terms);
    if (refusal) return refusal;
    await this.db
      .insertInto('schedules')
      .values({ id, created_ms: Date.now(), due_ms: Date.now(), ...columnsOf(terms) })
      .onConflict((on) => on.doNothing())
      .execute();
    return unlessReused('schedule', await this.read(id), terms);
  }

  private async change({ params: { id }, body }: InputOf<'changeSchedule'>): Promise<Outcome<Schedule>> {
    const row = await this.rowOf(id);
    if (!row) return SCHEDULE_NOT_FOUND;
    const was = termsOf(row);
    const terms = versioned({
      ...was,
      ...body,
      rule: body.rule ? filledIn(body.rule, Date.now(), was.rule) : was.rule,
    });
    const refusal = whyStale('schedule', body.version, was, terms) ?? (await this.whyNot(terms, was));
    if (refusal) return refusal;
    const { numUpdatedRows } = await this.db
      .updateTable('schedules')
      .set({ ...columnsOf(terms), ...touched() })
      .where('id', '=', id)
      .where('revision', '=', row.revision)
      .executeTakeFirstOrThrow();
    // The gateway asks again, and the edit is then judged against the other's.
    return numUpdatedRows > 0n
      ? this.read(id)
      : refuse('UNAVAILABLE', 'The schedule was changed just now. Try again.');
  }

  private async setPaused(id: string, isPaused: boolean): Promise<Outcome<Schedule>> {
    await this.db
      .updateTable('schedules')
      // Starts that fell in a pause were not missed.
      .set({ is_paused: isPaused, looked_ms: Date.now(), ...touched() })
      .where('id', '=', id)
      .where('is_paused', '<>', isPaused)
      .execute();
    return this.read(id);
  }

  private async delete(id: string): Promise<Outcome<AnswerOf<'deleteSchedule'>>> {
    const { numDeletedRows } = await this.db
      .deleteFrom('schedules')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return numDeletedRows > 0n ? ok({}) : SCHEDULE_NOT_FOUND;
  }
}
