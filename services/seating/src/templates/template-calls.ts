import { counted, ok, type Outcome, refuse } from '@cardroom/contracts';
import {
  type AnswerOf,
  type InputOf,
  type NewTemplate,
  routeCall,
  type RouteRequest,
  type Template,
  type TournamentView,
} from '@cardroom/contracts/api';
import { Bus, idFrom } from '@cardroom/service-kit';
import { templateOf } from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { mapPage, pageFrom } from '../pages.js';
import type { ScheduleTables } from '../schedules/schema.js';
import { SeasonStore } from '../seasons/season-store.js';
import { TournamentRoutes } from '../tournaments/tournament-routes.js';
import { unlessReused, whyStale } from '../versions.js';
import { EventOpener } from './event-opener.js';
import type { TemplateTables } from './schema.js';
import { rowOf, TEMPLATE_NOT_FOUND, templateIn, TemplateStore } from './template-store.js';

type Database = Kysely<TemplateTables & ScheduleTables>;

/** More templates than this, each with the most levels and payouts, would not fit in one message. */
const TEMPLATES_A_PAGE = 25;

async function schedulesOf(db: Database, id: string): Promise<number> {
  const { count } = await db
    .selectFrom('schedules')
    .select(db.fn.countAll<number>().as('count'))
    .where('template_id', '=', id)
    .executeTakeFirstOrThrow();
  return count;
}

/** Keeps the saved set-ups, and opens tournaments from them. */
@Injectable()
export class TemplateCalls implements OnModuleInit {
  constructor(
    private readonly db: Kysely<TemplateTables & ScheduleTables>,
    private readonly templates: TemplateStore,
    private readonly seasons: SeasonStore,
    private readonly opener: EventOpener,
    private readonly routes: TournamentRoutes,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    const { bus } = this;
    bus.serve(routeCall('templates'), ({ query }) => this.page(query));
    bus.serve(routeCall('template'), ({ params }) => this.templates.read(params.id));
    bus.serve(routeCall('createTemplate'), ({ commandId, body }) => this.create(idFrom(commandId), body));
    this.routes.onRead('saveTemplate', ({ tournament }, { commandId, body }) =>
      this.create(idFrom(commandId), { ...templateOf(tournament.settings), ...body }),
    );
    bus.serve(routeCall('changeTemplate'), (request) => this.change(request));
    bus.serve(routeCall('deleteTemplate'), ({ params }) => this.delete(params.id));
    bus.serve(routeCall('openTemplate'), (request) => this.open(request));
  }

  private async page({
    cursor,
    limit,
  }: InputOf<'templates'>['query']): Promise<Outcome<AnswerOf<'templates'>>> {
    const byName = this.db
      .selectFrom('templates')
      .selectAll()
      .orderBy(sql`lower(settings ->> 'name')`)
      .orderBy('id');
    return mapPage(await pageFrom(byName, { cursor, limit: Math.min(limit, TEMPLATES_A_PAGE) }), templateIn);
  }

  private async create(id: string, fields: NewTemplate): Promise<Outcome<Template>> {
    const unsound = await this.opener.whyUnsound(fields);
    if (unsound) return unsound;
    const row = rowOf(id, fields);
    await this.db
      .insertInto('templates')
      .values({ ...row, settings: JSON.stringify(row.settings) })
      .onConflict((on) => on.doNothing())
      .execute();
    return unlessReused('template', await this.templates.read(id), templateIn(row));
  }

  private async change({ params: { id }, body }: InputOf<'changeTemplate'>): Promise<Outcome<Template>> {
    const unsound = await this.opener.whyUnsound(body);
    if (unsound) return unsound;
    const row = rowOf(id, body);
    const template = templateIn(row);
    return this.db.transaction().execute(async (db) => {
      const was = await db
        .selectFrom('templates')
        .selectAll()
        .where('id', '=', id)
        .forUpdate()
        .executeTakeFirst();
      if (!was) return TEMPLATE_NOT_FOUND;
      const stale = whyStale('template', body.version, templateIn(was), template);
      if (stale) return stale;
      if (body.format === 'sit_and_go' && (await schedulesOf(db, id)) > 0)
        return refuse('TEMPLATE_IN_USE', 'A schedule uses this template, and a sit-and-go has no set start.');
      await db
        .updateTable('templates')
        .set({ ...row, settings: JSON.stringify(row.settings) })
        .where('id', '=', id)
        .execute();
      return ok(template);
    });
  }

  private async delete(id: string): Promise<Outcome<AnswerOf<'deleteTemplate'>>> {
    const uses = await schedulesOf(this.db, id);
    if (uses > 0)
      return refuse(
        'TEMPLATE_IN_USE',
        `This template is used by ${counted(uses, 'schedule')}, and so is kept.`,
      );
    const { numDeletedRows } = await this.db
      .deleteFrom('templates')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return numDeletedRows > 0n ? ok({}) : TEMPLATE_NOT_FOUND;
  }

  private async open(request: RouteRequest<'openTemplate'>): Promise<Outcome<TournamentView>> {
    const { params, body, bearer, commandId } = request;
    const template = await this.templates.read(params.id);
    if (!template.ok) return template;
    const season = await this.seasons.inherited(template.value.seasonId, body.startsAt ?? Date.now());
    if (!season.ok) return season;
    const setUp = { ...template.value, seasonId: season.value, ...body };
    const by = { id: bearer.player.id, name: bearer.player.name };
    const opened =
      (await this.opener.whyNotNow(setUp, { isScheduled: false })) ??
      (await this.opener.open(idFrom(commandId), setUp, { commandId, by }));
    return opened.ok ? this.routes.view(opened.value) : opened;
  }
}
