import { randomUUID } from 'node:crypto';
import { Leases, pause } from '@cardroom/event-log';
import { InjectLogger, isTransient, type Logger } from '@cardroom/service-kit';
import { agendaOf, type Occurrence } from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { SeasonStore } from '../seasons/season-store.js';
import { EventOpener, type SetUp } from '../templates/event-opener.js';
import { TemplateStore } from '../templates/template-store.js';
import { TournamentReader } from '../tournaments/tournament-reader.js';
import type { DateRow, ScheduleTables } from './schema.js';
import { eventIdOf, type StoredSchedule, termsOf, touched } from './stored-schedule.js';

const LOOK_MS = 1000;
const RETRY_MS = 5000;
const SCHEDULES_AT_ONCE = 50;
const NOTHING_TO_DO = { passed: [], due: [], nextOpensAt: null };
const WAS_DOWN = 'The room was down from when it should have opened until its start.';

/**
 * Opens the schedules' events, on one instance at a time. Any step may be cut short, or be taken by two instances at
 * once: a schedule stays due until a look at it is complete, and every step can be repeated.
 */
@Injectable()
export class Scheduler implements OnModuleInit {
  constructor(
    private readonly db: Kysely<ScheduleTables>,
    private readonly templates: TemplateStore,
    private readonly seasons: SeasonStore,
    private readonly opener: EventOpener,
    private readonly reader: TournamentReader,
    private readonly leases: Leases,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    this.leases.share('schedules', async ({ signal }) => {
      let unchecked = await this.openedToCome();
      while (!signal.aborted) {
        await this.lookAtDue(signal);
        unchecked = await this.planLostAgain(unchecked, signal);
        await pause(LOOK_MS, signal);
      }
    });
  }

  private openedToCome(): Promise<DateRow[]> {
    return this.db
      .selectFrom('schedule_dates')
      .selectAll()
      .where('status', '=', 'opened')
      .where('starts_ms', '>', Date.now())
      .execute();
  }

  /**
   * Plans again each opened date whose event the log lacks, as after an accepted loss of data. Returns the dates
   * that could not be checked.
   */
  private async planLostAgain(opened: readonly DateRow[], signal: AbortSignal): Promise<DateRow[]> {
    const unchecked: DateRow[] = [];
    for (const row of opened) {
      if (signal.aborted) break;
      await this.planAgainIfLost(row).catch((err: unknown) => {
        this.logger.warn(
          { err, scheduleId: row.schedule_id },
          'An opened date was not checked against the log',
        );
        unchecked.push(row);
      });
    }
    return unchecked;
  }

  private async planAgainIfLost({ schedule_id: id, date, tournament_id: eventId }: DateRow): Promise<void> {
    if ((await this.reader.read(eventId)).ok) return;
    await this.db.transaction().execute(async (db) => {
      await db.updateTable('schedules').set(touched()).where('id', '=', id).execute();
      await db
        .deleteFrom('schedule_dates')
        .where('schedule_id', '=', id)
        .where('date', '=', date)
        .where('status', '=', 'opened')
        .execute();
    });
  }

  private async lookAtDue(signal: AbortSignal): Promise<void> {
    const schedules = await this.db
      .selectFrom('schedules')
      .selectAll()
      .where('due_ms', '<=', Date.now())
      .orderBy('due_ms')
      .limit(SCHEDULES_AT_ONCE)
      .execute();
    for (const schedule of schedules) {
      const { id, revision } = schedule;
      // One that fails goes to the back, so that it cannot hold up the others.
      const next = await this.lookAt(schedule, signal).catch((err: unknown) => {
        if (!signal.aborted) this.logger.warn({ err, scheduleId: id }, 'A schedule was not carried out');
        return { due_ms: Date.now() + RETRY_MS };
      });
      if (signal.aborted) return;
      await this.db
        .updateTable('schedules')
        .set(next)
        .where('id', '=', id)
        .where('revision', '=', revision)
        .execute();
    }
  }

  private async lookAt(
    schedule: StoredSchedule,
    signal: AbortSignal,
  ): Promise<Pick<StoredSchedule, 'looked_ms' | 'due_ms'>> {
    const nowMs = Date.now();
    const { passed, due, nextOpensAt } = schedule.is_paused
      ? NOTHING_TO_DO
      : agendaOf(termsOf(schedule), schedule.looked_ms, nowMs);
    const dates = [...passed, ...due].map(({ date }) => date);
    const rows = await this.db
      .selectFrom('schedule_dates')
      .selectAll()
      .where('schedule_id', '=', schedule.id)
      .where(sql<boolean>`(date = any (${dates}) or status in ('held', 'opening'))`)
      .execute();
    const rowAt = new Map(rows.map((row) => [row.date, row]));
    const isSettled = ({ date }: Occurrence): boolean =>
      ['opened', 'skipped'].includes(rowAt.get(date)?.status ?? '');

    // These were held or half opened when the schedule was edited or paused.
    for (const { date, starts_ms: startsAt } of rows.filter((row) => !dates.includes(row.date)))
      if (!(await this.resume(schedule, { date, startsAt }, signal))) await this.forget(schedule, date);
    for (const each of passed.filter((occurrence) => !isSettled(occurrence)))
      if (!(await this.resume(schedule, each, signal)))
        await this.storeStatus(schedule, each, 'missed', rowAt.get(each.date)?.reason ?? WAS_DOWN);
    let dueMs = nextOpensAt;
    for (const each of due.filter((occurrence) => !isSettled(occurrence)))
      if (!(await this.resume(schedule, each, signal)) && !(await this.begin(schedule, each, signal)))
        dueMs = Math.min(dueMs ?? Infinity, Date.now() + RETRY_MS);
    return { looked_ms: nowMs, due_ms: dueMs };
  }

  /** If the log has the date's event already, finishes opening it and returns true. */
  private async resume(
    schedule: StoredSchedule,
    occurrence: Occurrence,
    signal: AbortSignal,
  ): Promise<boolean> {
    signal.throwIfAborted();
    const reading = await this.reader.read(eventIdOf(schedule.id, occurrence.date));
    if (!reading.ok) return false;
    const startsAt = reading.value.tournament.settings.startsAt ?? occurrence.startsAt;
    await this.open(schedule, { ...occurrence, startsAt }, await this.setUpOf(schedule, occurrence), signal);
    return true;
  }

  /** Opens the date's event, or holds it if the room refuses. Returns whether it is open now. */
  private async begin(
    schedule: StoredSchedule,
    occurrence: Occurrence,
    signal: AbortSignal,
  ): Promise<boolean> {
    const setUp = await this.setUpOf(schedule, occurrence);
    const refused = await this.opener.whyNotNow(setUp, { isScheduled: true });
    if (refused) await this.storeStatus(schedule, occurrence, 'held', refused.refusal.message);
    if (refused ?? !(await this.storeStatus(schedule, occurrence, 'opening'))) return false;
    await this.open(schedule, occurrence, setUp, signal);
    return true;
  }

  private async open(
    schedule: StoredSchedule,
    occurrence: Occurrence,
    setUp: SetUp,
    signal: AbortSignal,
  ): Promise<void> {
    // A refusal is remembered under its command's id, so each try has its own.
    const sender = { commandId: `schedule/${randomUUID()}`, signal };
    const id = eventIdOf(schedule.id, occurrence.date);
    const opened = await this.opener.open(id, setUp, sender);
    // If only its tables were refused, the event counts as opened, and the director adds other tables.
    if (!opened.ok && (isTransient(opened.refusal.code) || !(await this.reader.read(id)).ok))
      throw new Error(opened.refusal.message);
    await this.storeStatus(schedule, occurrence, 'opened');
  }

  private async setUpOf(schedule: StoredSchedule, { date, startsAt }: Occurrence): Promise<SetUp> {
    const read = await this.templates.read(schedule.template_id);
    if (!read.ok) throw new Error(read.refusal.message);
    const template = read.value;
    const seasonId = schedule.season_id ?? template.seasonId;
    const isInSeason = seasonId && (await this.seasons.covers(seasonId, date));
    return {
      ...template,
      name: schedule.name ?? template.name,
      startsAt,
      seasonId: isInSeason ? seasonId : undefined,
    };
  }

  /**
   * Stores a date's status, and returns whether it did. `opened` is a fact, and is always stored. Any other is
   * dropped if a director has changed the schedule since it was read, so an acknowledged skip or pause is never
   * overtaken.
   */
  private async storeStatus(
    { id, revision }: StoredSchedule,
    { date, startsAt }: Occurrence,
    status: DateRow['status'],
    reason: string | null = null,
  ): Promise<boolean> {
    const isFact = status === 'opened';
    const { rows } = await sql`
      insert into schedule_dates as noted
      select id, ${date}, ${startsAt}, ${status}, ${reason}, ${eventIdOf(id, date)} from schedules
        where id = ${id} and (${isFact} or revision = ${revision}) for share
      on conflict (schedule_id, date) do update
        set starts_ms = excluded.starts_ms, status = excluded.status, reason = excluded.reason
        where ${isFact} or noted.status not in ('opened', 'skipped')
      returning date`.execute(this.db);
    return rows.length > 0;
  }

  private async forget({ id }: StoredSchedule, date: string): Promise<void> {
    await this.db
      .deleteFrom('schedule_dates')
      .where('schedule_id', '=', id)
      .where('date', '=', date)
      .where('status', 'in', ['held', 'opening'])
      .execute();
  }
}
