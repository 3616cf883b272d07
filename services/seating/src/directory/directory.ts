import type { Call, Outcome } from '@cardroom/contracts';
import type { AuditEntry, Page, TournamentEntry, TournamentSummary } from '@cardroom/contracts/api';
import { type Query, seatingCalls, TournamentEvent } from '@cardroom/contracts/seating';
import { BAD_CURSOR, Bus, paged } from '@cardroom/service-kit';
import { auditEntryOf } from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { limitOf, numberIn } from '../pages.js';
import { answer } from '../tournaments/enquiries.js';
import { FieldCalls } from '../tournaments/field-calls.js';
import { Reader } from '../tournaments/reader.js';
import { DirectoryProjection } from './directory-projection.js';
import type { AuditRow, DirectoryTables } from './schema.js';

const ACTIVE = ['registering', 'running'];
const NEWEST = Number.MAX_SAFE_INTEGER;

function cursorAt({ sequence }: { sequence: number }): string {
  return String(sequence);
}

/** Answers the lists, newest first. Each has everything that was logged before it was asked for. */
@Injectable()
export class Directory implements OnModuleInit {
  constructor(
    private readonly db: Kysely<DirectoryTables>,
    private readonly projection: DirectoryProjection,
    private readonly reader: Reader,
    private readonly field: FieldCalls,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    this.serve(seatingCalls.tournaments, (query) => this.tournaments(query));
    this.serve(seatingCalls.entries, (query) => this.entries(query));
    this.serve(seatingCalls.audit, (query) => this.audit(query));
  }

  private serve<Output>(call: Call<Query, Output>, handle: (query: Query) => Promise<Outcome<Output>>): void {
    this.bus.serve(call, (query) => this.projection.bookmark.read(() => handle(query)));
  }

  private async tournaments(query: Query): Promise<Outcome<Page<TournamentSummary>>> {
    const { mode, status, active } = query;
    const before = numberIn(query, NEWEST);
    if (!before.ok) return before;
    let select = this.db
      .selectFrom('tournaments')
      .select(['sequence', 'summary'])
      .where('sequence', '<', before.value);
    if (mode !== undefined) select = select.where('mode', '=', mode);
    if (status !== undefined) select = select.where('status', '=', status);
    if (active) select = select.where('status', 'in', ACTIVE);
    const rows = await select
      .orderBy('sequence', 'desc')
      .limit(limitOf(query) + 1)
      .execute();
    return answer(paged(rows, limitOf(query), ({ summary }) => summary, cursorAt));
  }

  private async entries(query: Query): Promise<Outcome<Page<TournamentEntry>>> {
    const { playerId = '', active } = query;
    const before = numberIn(query, NEWEST);
    if (!before.ok) return before;
    let select = this.db
      .selectFrom('entries')
      .innerJoin('tournaments', 'tournaments.id', 'entries.tournament_id')
      .select(['id', 'entries.sequence'])
      .where('player_id', '=', playerId)
      .where('entries.sequence', '<', before.value);
    if (active) select = select.where('status', 'in', ACTIVE);
    const rows = await select
      .orderBy('entries.sequence', 'desc')
      .limit(limitOf(query) + 1)
      .execute();
    const { items: ids, nextCursor } = paged(rows, limitOf(query), ({ id }) => id, cursorAt);
    const items: TournamentEntry[] = [];
    for (const id of ids) {
      const entry = await this.field.entry(await this.reader.readLogged(id), playerId);
      if (!entry.ok) return entry;
      items.push(entry.value);
    }
    return answer({ items, nextCursor });
  }

  private async audit(query: Query): Promise<Outcome<Page<AuditEntry>>> {
    const { id = '', cursor = `${NEWEST}-0` } = query;
    const [, version, index] = /^(\d{1,16})-(\d{1,9})$/.exec(cursor) ?? [];
    if (version === undefined) return BAD_CURSOR;
    const rows = await this.db
      .selectFrom('audit')
      .selectAll()
      .where('tournament_id', '=', id)
      .where(sql<boolean>`(version, index) < (${version}, ${index})`)
      .orderBy('version', 'desc')
      .orderBy('index', 'desc')
      .limit(limitOf(query) + 1)
      .execute();
    // Read second, so that it knows every player and table that the rows name.
    const reading = await this.reader.read(id);
    if (!reading.ok) return reading;
    const entryOf = (row: AuditRow): AuditEntry =>
      auditEntryOf(reading.value.tournament, {
        ...row,
        atMs: row.at_ms,
        event: TournamentEvent.decode(row.event),
      });
    return answer(paged(rows, limitOf(query), entryOf, (row) => `${row.version}-${row.index}`));
  }
}
