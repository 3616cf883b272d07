import { ok, type Outcome, refuse } from '@cardroom/contracts';
import {
  CalendarDate,
  type Page,
  type ScheduleDate,
  type Season,
  type TournamentSummary,
} from '@cardroom/contracts/api';
import { BAD_CURSOR, paged } from '@cardroom/service-kit';
import {
  dayAfter,
  firstOf,
  type Occurrence,
  occurrencesAfter,
  opensAtMs,
  startWords,
} from '@cardroom/tournament';
import { Injectable } from '@nestjs/common';
import { Kysely, type SelectQueryBuilder, sql } from 'kysely';
import type { DirectoryTables } from '../directory/schema.js';
import type { Paging } from '../pages.js';
import { isWithin, SeasonStore } from '../seasons/season-store.js';
import { TemplateStore } from '../templates/template-store.js';
import type { DateRow, ScheduleTables } from './schema.js';
import { eventIdOf, SCHEDULE_NOT_FOUND, type StoredSchedule, termsOf, touched } from './stored-schedule.js';

type Tables = ScheduleTables & Pick<DirectoryTables, 'tournaments'>;
type Done = Outcome<Record<string, never>>;

const NO_SUCH_DATE = refuse('DATE_NOT_FOUND', 'This schedule has no event to come on that date.', 'date');
const ALREADY_OPENED = refuse('ALREADY_OPENED', 'That event has opened. Cancel it in its console instead.');

/** A date's row with its event's summary, since a director may have moved or cancelled the event after it opened. */
interface DateWithEvent extends DateRow {
  /** Null if the event has not opened, and while the list of tournaments is being rebuilt. */
  summary: TournamentSummary | null;
}

const STARTS_MS = sql<number>`coalesce((summary ->> 'startsAt')::bigint, starts_ms)`;

function statusOf(
  schedule: StoredSchedule,
  { startsAt }: Occurrence,
  row?: DateWithEvent,
): ScheduleDate['status'] {
  const planned = schedule.is_paused ? 'paused' : 'planned';
  if (!row || row.status === 'opening') return planned;
  if (row.summary?.status === 'cancelled') return 'cancelled';
  // One that was missed is planned again if the rule's time is put later on the same day.
  return row.status === 'missed' && startsAt > Date.now() ? planned : row.status;
}

function dateOf(
  schedule: StoredSchedule,
  season: Season | undefined,
  occurrence: Occurrence,
  row?: DateWithEvent,
): ScheduleDate {
  const { date } = occurrence;
  const status = statusOf(schedule, occurrence, row);
  const opened = row?.status === 'opened' ? row : undefined;
  const startsAt = opened?.summary?.startsAt ?? opened?.starts_ms ?? occurrence.startsAt;
  const plannedSeasonId = season && isWithin(season, date) ? season.id : null;
  return {
    date,
    startsAt,
    words: startWords(startsAt, schedule.rule.timeZone),
    status,
    opensAt: status === 'planned' ? opensAtMs(termsOf(schedule), occurrence) : null,
    tournamentId: opened?.tournament_id ?? null,
    seasonId: opened?.summary ? opened.summary.seasonId : plannedSeasonId,
    reason: row?.status === status ? row.reason : null,
  };
}

function notedDate(schedule: StoredSchedule, season: Season | undefined, row: DateWithEvent): ScheduleDate {
  return dateOf(schedule, season, { date: row.date, startsAt: row.starts_ms }, row);
}

function pageOf(dates: readonly ScheduleDate[], limit: number): Outcome<Page<ScheduleDate>> {
  return ok(
    paged(
      dates,
      limit,
      (each) => each,
      ({ date }) => date,
    ),
  );
}

/** A schedule's dates as a director sees them: what its rule plans, with what has come of each. */
@Injectable()
export class ScheduleDates {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly templates: TemplateStore,
    private readonly seasons: SeasonStore,
  ) {}

  async page(
    schedule: StoredSchedule,
    query: Paging & { past?: boolean },
  ): Promise<Outcome<Page<ScheduleDate>>> {
    const { cursor, limit, past } = query;
    if (!CalendarDate.optional().safeParse(cursor).success) return BAD_CURSOR;
    const dates = past ? this.past(schedule, limit + 1, cursor) : this.coming(schedule, limit + 1, cursor);
    return pageOf(await dates, limit);
  }

  /** Soonest first. An event that has opened is listed as it is, whatever the rule has become since. */
  async coming(schedule: StoredSchedule, count: number, afterDate?: string): Promise<ScheduleDate[]> {
    const nowMs = Date.now();
    // One more, since today's event may be over though the rule's time is now later.
    const planned = firstOf(
      occurrencesAfter(schedule.rule, nowMs, afterDate && dayAfter(afterDate)),
      count + 1,
    );
    const plannedDates = planned.map(({ date }) => date);
    const rows = await this.noted(schedule)
      .where('date', '>', afterDate ?? '')
      .where(sql<boolean>`(date = any (${plannedDates}) or (status = 'opened' and ${STARTS_MS} > ${nowMs}))`)
      .execute();
    const season = await this.seasonOf(schedule);
    const rowAt = new Map(rows.map((row) => [row.date, row]));
    return [
      ...planned.map((each) => dateOf(schedule, season, each, rowAt.get(each.date))),
      ...rows
        .filter(({ date }) => !plannedDates.includes(date))
        .map((row) => notedDate(schedule, season, row)),
    ]
      .filter(({ startsAt }) => startsAt > nowMs)
      .sort((a, b) => a.date.localeCompare(b.date))
      .slice(0, count);
  }

  /** Latest first. */
  async past(schedule: StoredSchedule, count: number, beforeDate?: string): Promise<ScheduleDate[]> {
    const rows = await this.noted(schedule)
      .where(STARTS_MS, '<=', Date.now())
      .where('date', '<', beforeDate ?? '9999')
      .orderBy('date', 'desc')
      .limit(count)
      .execute();
    const season = await this.seasonOf(schedule);
    return rows.map((row) => notedDate(schedule, season, row));
  }

  private noted({
    id,
  }: StoredSchedule): SelectQueryBuilder<Tables & { noted: DateWithEvent }, 'noted', DateWithEvent> {
    const noted = sql<DateWithEvent>`(
      select dates.*, summary from schedule_dates dates
        left join tournaments on tournaments.id = tournament_id and dates.status = 'opened'
      where schedule_id = ${id})`;
    return this.db.selectFrom(noted.as('noted')).selectAll();
  }

  private async seasonOf(schedule: StoredSchedule): Promise<Season | undefined> {
    const template = await this.templates.read(schedule.template_id);
    const id = schedule.season_id ?? (template.ok ? template.value.seasonId : undefined);
    const season = id ? await this.seasons.read(id) : undefined;
    return season?.ok ? season.value : undefined;
  }

  skip(id: string, date: string): Promise<Done> {
    return this.change(id, async (db, { rule }) => {
      const [occurrence] = firstOf(occurrencesAfter(rule, Date.now(), date), 1);
      if (occurrence?.date !== date) return NO_SUCH_DATE;
      const noted = await db
        .insertInto('schedule_dates')
        .values({
          schedule_id: id,
          date,
          starts_ms: occurrence.startsAt,
          status: 'skipped',
          tournament_id: eventIdOf(id, date),
        })
        .onConflict((on) =>
          on
            .columns(['schedule_id', 'date'])
            .doUpdateSet({ starts_ms: occurrence.startsAt, status: 'skipped', reason: null })
            .where('schedule_dates.status', 'not in', ['opening', 'opened']),
        )
        .returning('date')
        .executeTakeFirst();
      return noted ? ok({}) : ALREADY_OPENED;
    });
  }

  undoSkip(id: string, date: string): Promise<Done> {
    return this.change(id, async (db, { rule }) => {
      if (firstOf(occurrencesAfter(rule, Date.now(), date), 1)[0]?.date !== date) return NO_SUCH_DATE;
      await db
        .deleteFrom('schedule_dates')
        .where('schedule_id', '=', id)
        .where('date', '=', date)
        .where('status', '=', 'skipped')
        .execute();
      return ok({});
    });
  }

  /**
   * Runs a change with the schedule's row locked, so that the scheduler's claim on a date comes wholly before or
   * after it.
   */
  private change(
    id: string,
    work: (db: Kysely<Tables>, schedule: StoredSchedule) => Promise<Done>,
  ): Promise<Done> {
    return this.db.transaction().execute(async (db) => {
      const schedule = await db
        .updateTable('schedules')
        .set(touched())
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirst();
      return schedule ? work(db, schedule) : SCHEDULE_NOT_FOUND;
    });
  }
}
