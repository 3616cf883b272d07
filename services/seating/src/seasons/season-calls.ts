import { counted, ok, type Outcome, refuse, type Refused } from '@cardroom/contracts';
import { type AnswerOf, type InputOf, type NewSeason, routeCall, type Season } from '@cardroom/contracts/api';
import { Bus, idFrom } from '@cardroom/service-kit';
import { pointsFor, whyNotPointsRule } from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type Insertable, Kysely } from 'kysely';
import { DirectoryProjection } from '../directory/directory-projection.js';
import type { DirectoryTables } from '../directory/schema.js';
import { mapPage, pageFrom } from '../pages.js';
import type { ScheduleTables } from '../schedules/schema.js';
import type { TemplateTables } from '../templates/schema.js';
import { unlessReused, whyStale } from '../versions.js';
import type { SeasonRow, SeasonTables } from './schema.js';
import { SEASON_NOT_FOUND, seasonOf, SeasonStore, versioned } from './season-store.js';

const PLACES_PREVIEWED = 100;
const LIST = new Intl.ListFormat('en-GB');

function whyNotSeason({ firstDate, lastDate, points }: Season): Refused | undefined {
  return firstDate !== null && lastDate !== null && lastDate < firstDate
    ? refuse('INVALID_SETTINGS', 'The last date is before the first.', 'lastDate')
    : whyNotPointsRule(points);
}

function columnsOf(season: Season): Omit<Insertable<SeasonRow>, 'id' | 'created_ms'> {
  const { name, firstDate, lastDate, points } = season;
  return { name, first_date: firstDate, last_date: lastDate, points: JSON.stringify(points) };
}

function preview({
  points: rule,
  players,
}: InputOf<'previewPoints'>['body']): Outcome<AnswerOf<'previewPoints'>> {
  const points = Array.from({ length: Math.min(players, PLACES_PREVIEWED) }, (_, at) =>
    pointsFor(rule, players, { place: at + 1, sharedBy: 1, knockouts: 0 }),
  );
  return whyNotPointsRule(rule) ?? ok({ points });
}

/** Keeps the seasons: their names, dates and points rules. */
@Injectable()
export class SeasonCalls implements OnModuleInit {
  constructor(
    private readonly db: Kysely<SeasonTables & DirectoryTables & TemplateTables & ScheduleTables>,
    private readonly seasons: SeasonStore,
    private readonly directory: DirectoryProjection,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    const { bus, db } = this;
    const newestFirst = db.selectFrom('seasons').selectAll().orderBy('created_ms', 'desc').orderBy('id');
    bus.serve(routeCall('seasons'), async ({ query }) =>
      mapPage(await pageFrom(newestFirst, query), seasonOf),
    );
    bus.serve(routeCall('season'), ({ params }) => this.seasons.read(params.id));
    bus.serve(routeCall('createSeason'), ({ commandId, body }) => this.create(idFrom(commandId), body));
    bus.serve(routeCall('changeSeason'), (request) => this.change(request));
    bus.serve(routeCall('deleteSeason'), ({ params }) => this.delete(params.id));
    bus.serve(routeCall('previewPoints'), ({ body }) => preview(body));
  }

  private async create(id: string, body: NewSeason): Promise<Outcome<Season>> {
    const { name, firstDate = null, lastDate = null, points = { formula: 'linear' } } = body;
    const season = versioned({ id, name, firstDate, lastDate, points });
    const refusal = whyNotSeason(season);
    if (refusal) return refusal;
    await this.db
      .insertInto('seasons')
      .values({ id, created_ms: Date.now(), ...columnsOf(season) })
      .onConflict((on) => on.doNothing())
      .execute();
    return unlessReused('season', await this.seasons.read(id), season);
  }

  private change({ params: { id }, body }: InputOf<'changeSeason'>): Promise<Outcome<Season>> {
    return this.db.transaction().execute(async (db) => {
      const row = await db
        .selectFrom('seasons')
        .selectAll()
        .where('id', '=', id)
        .forUpdate()
        .executeTakeFirst();
      if (!row) return SEASON_NOT_FOUND;
      const was = seasonOf(row);
      const {
        name = was.name,
        firstDate = was.firstDate,
        lastDate = was.lastDate,
        points = was.points,
      } = body;
      const season = versioned({ id, name, firstDate, lastDate, points });
      const refusal = whyStale('season', body.version, was, season) ?? whyNotSeason(season);
      if (refusal) return refusal;
      await db.updateTable('seasons').set(columnsOf(season)).where('id', '=', id).execute();
      return ok(season);
    });
  }

  /** A season in use is kept, so that one tap cannot lose a year's standings. */
  private async delete(id: string): Promise<Outcome<AnswerOf<'deleteSeason'>>> {
    const uses = await this.directory.bookmark.read(async () => ok(await this.usesOf(id)));
    if (!uses.ok) return uses;
    if (uses.value.length > 0)
      return refuse(
        'SEASON_IN_USE',
        `This season has ${LIST.format(uses.value)}. Take them out of it first.`,
      );
    const { numDeletedRows } = await this.db
      .deleteFrom('seasons')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return numDeletedRows > 0n ? ok({}) : SEASON_NOT_FOUND;
  }

  private async usesOf(id: string): Promise<string[]> {
    const { db } = this;
    const count = db.fn.countAll<number>().as('count');
    const counts = {
      event: db
        .selectFrom('season_events')
        .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
        .select(count)
        .where('season_id', '=', id)
        .where('status', '<>', 'cancelled'),
      template: db.selectFrom('templates').select(count).where('season_id', '=', id),
      schedule: db.selectFrom('schedules').select(count).where('season_id', '=', id),
    };
    const uses: string[] = [];
    for (const [noun, query] of Object.entries(counts)) {
      const found = await query.executeTakeFirstOrThrow();
      if (found.count > 0) uses.push(counted(found.count, noun));
    }
    return uses;
  }
}
