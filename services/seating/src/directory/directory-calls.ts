import { ok, type Outcome } from '@cardroom/contracts';
import {
  type AnswerOf,
  type InputOf,
  isStaff,
  routeCall,
  type RouteRequest,
  type TournamentEntry,
} from '@cardroom/contracts/api';
import { linkedEntrantsCall, type Settings, TournamentEvent } from '@cardroom/contracts/seating';
import { BAD_CURSOR, Bus, paged } from '@cardroom/service-kit';
import { auditEntriesOf, entrantIn, settingsIn } from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type Expression, Kysely, sql } from 'kysely';
import { numberIn } from '../pages.js';
import { EntrantCalls } from '../tournaments/entrant-calls.js';
import { TournamentReader } from '../tournaments/tournament-reader.js';
import { DirectoryProjection } from './directory-projection.js';
import type { AuditRow, DirectoryTables } from './schema.js';

const ACTIVE = ['registering', 'running'];
const ENTRANTS_AT_ONCE = 100;
const NEWEST = Number.MAX_SAFE_INTEGER;

function cursorAt({ ordinal }: { ordinal: number }): string {
  return String(ordinal);
}

function isListedFor(playerId: string): Expression<boolean> {
  return sql`(host_id is null or host_id = ${playerId}
    or exists (select from entries where player_id = ${playerId} and tournament_id = tournaments.id))`;
}

/** Answers the lists, newest first. Each has everything that was logged before it was asked for. */
@Injectable()
export class DirectoryCalls implements OnModuleInit {
  constructor(
    private readonly db: Kysely<DirectoryTables>,
    private readonly projection: DirectoryProjection,
    private readonly reader: TournamentReader,
    private readonly entrants: EntrantCalls,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    const { bus } = this;
    const { bookmark } = this.projection;
    bus.serve(routeCall('tournaments'), (request) => bookmark.read(() => this.tournaments(request)));
    bus.serve(routeCall('myTournaments'), (request) => bookmark.read(() => this.entries(request)));
    bus.serve(routeCall('auditTrail'), (request) => bookmark.read(() => this.audit(request)));
    bus.serve(linkedEntrantsCall, ({ accountId, after }) =>
      bookmark.read(() => this.linkedTo(accountId, after)),
    );
  }

  private async linkedTo(accountId: string, after: string): Promise<Outcome<{ id: string; name: string }[]>> {
    const rows = await this.db
      .selectFrom('entrant_links')
      .selectAll()
      .where('account_id', '=', accountId)
      .where('entrant_id', '>', after)
      .orderBy('entrant_id')
      .limit(ENTRANTS_AT_ONCE)
      .execute();
    const entrants = [];
    for (const { tournament_id: tournamentId, entrant_id: id } of rows) {
      const { tournament } = await this.reader.readLogged(tournamentId);
      entrants.push({ id, name: entrantIn(tournament.field, id).name });
    }
    return ok(entrants);
  }

  private async tournaments({
    query,
    bearer,
  }: RouteRequest<'tournaments'>): Promise<Outcome<AnswerOf<'tournaments'>>> {
    const { mode, status, active, hosting } = query;
    const playerId = bearer.player.id;
    const before = numberIn(query, NEWEST);
    if (!before.ok) return before;
    let select = this.db
      .selectFrom('tournaments')
      .select(['ordinal', 'summary'])
      .where('ordinal', '<', before.value);
    if (mode !== undefined) select = select.where('mode', '=', mode);
    if (status !== undefined) select = select.where('status', '=', status);
    if (active) select = select.where('status', 'in', ACTIVE);
    if (hosting) select = select.where('host_id', '=', playerId);
    if (!isStaff(bearer)) select = select.where(isListedFor(playerId));
    const rows = await select
      .orderBy('ordinal', 'desc')
      .limit(query.limit + 1)
      .execute();
    return ok(paged(rows, query.limit, ({ summary }) => summary, cursorAt));
  }

  private async entries({
    query,
    bearer,
  }: RouteRequest<'myTournaments'>): Promise<Outcome<AnswerOf<'myTournaments'>>> {
    const playerId = bearer.player.id;
    const before = numberIn(query, NEWEST);
    if (!before.ok) return before;
    let select = this.db
      .selectFrom('entries')
      .innerJoin('tournaments', 'tournaments.id', 'entries.tournament_id')
      .select(['id', 'entrant_id', 'entries.ordinal'])
      .where('player_id', '=', playerId)
      .where('entries.ordinal', '<', before.value);
    if (query.active) select = select.where('status', 'in', ACTIVE);
    const rows = await select
      .orderBy('entries.ordinal', 'desc')
      .limit(query.limit + 1)
      .execute();
    const { items: listed, nextCursor } = paged(rows, query.limit, (row) => row, cursorAt);
    const items: TournamentEntry[] = [];
    for (const { id, entrant_id } of listed) {
      const entry = await this.entrants.entry(await this.reader.readLogged(id), entrant_id ?? playerId);
      if (!entry.ok) return entry;
      items.push(entry.value);
    }
    return ok({ items, nextCursor });
  }

  private async audit({
    params: { id },
    query,
  }: InputOf<'auditTrail'>): Promise<Outcome<AnswerOf<'auditTrail'>>> {
    const { cursor = `${NEWEST}-0` } = query;
    const [, version, index] = /^(\d{1,16})-(\d{1,9})$/.exec(cursor) ?? [];
    if (version === undefined) return BAD_CURSOR;
    const rows = await this.db
      .selectFrom('audit')
      .selectAll()
      .where('tournament_id', '=', id)
      .where(sql<boolean>`(version, index) < (${version}, ${index})`)
      .orderBy('version', 'desc')
      .orderBy('index', 'desc')
      .limit(query.limit + 1)
      .execute();
    // Read second, so that it knows every player and table that the rows name.
    const reading = await this.reader.read(id);
    if (!reading.ok) return reading;
    const { items, nextCursor } = paged(
      rows,
      query.limit,
      (row) => row,
      (row) => `${row.version}-${row.index}`,
    );
    const oldest = items.at(-1);
    const stretch = items
      .toReversed()
      .map((row) => ({ ...row, atMs: row.at_ms, event: TournamentEvent.decode(row.event) }));
    const earlier = oldest && (await this.settingsBefore(oldest));
    return ok({ items: auditEntriesOf(reading.value.tournament, stretch, earlier).reverse(), nextCursor });
  }

  private async settingsBefore({
    tournament_id: id,
    version,
    index,
  }: AuditRow): Promise<Settings | undefined> {
    const row = await this.db
      .selectFrom('audit')
      .select('event')
      .where('tournament_id', '=', id)
      .where(sql<boolean>`has_settings and (version, index) < (${version}, ${index})`)
      .orderBy('version', 'desc')
      .orderBy('index', 'desc')
      .limit(1)
      .executeTakeFirst();
    return row && settingsIn(TournamentEvent.decode(row.event));
  }
}
