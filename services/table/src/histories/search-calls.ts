import { ok, type Outcome, refuse } from '@cardroom/contracts';
import {
  type HandOutline,
  type InputOf,
  type Page,
  routeCall,
  type TableRecord,
} from '@cardroom/contracts/api';
import { tableCalls } from '@cardroom/contracts/table-service';
import { readExportNumber } from '@cardroom/hand-history';
import { BAD_CURSOR, paged } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type Expression, Kysely, sql } from 'kysely';
import { ErasedNames } from './erased-names.js';
import { HandStore } from './hand-store.js';
import { HistoryProjection } from './history-projection.js';
import type { HistoryTables, TableRow } from './schema.js';
import { outlineOf } from './summaries.js';
import { tableRecordOf } from './table-record.js';
import { searchKeyOf } from './table-rows.js';

/** The last table's time, and its id. */
const CURSOR = /^(\d{1,15})\.([\w-]{1,64})$/;

const NOT_A_NUMBER = refuse(
  'INVALID_INPUT',
  "Give the number after “Hand #” in PokerStars text, the handId in JSON, or PHH's hand.",
  'number',
);

/** The ids of a host's tables must fit in one message on the bus. */
const HOSTED_MAX = 10_000;

type FoundRow = TableRow & { isById: boolean | null };

interface TableSearch {
  readonly newestBy: 'opened_ms' | 'closed_ms';
  readonly conditions: readonly Expression<unknown>[];
  /** Part of a table's name, or its id, its tournament's or that of a player who sat there. */
  readonly search: string | undefined;
  readonly cursor?: string;
  readonly limit: number;
}

/** Finds closed tables and numbered hands for staff. It reads no log, so an archived table is found as any other. */
@Injectable()
export class SearchCalls implements OnModuleInit {
  constructor(
    private readonly db: Kysely<HistoryTables>,
    private readonly hands: HandStore,
    private readonly histories: HistoryProjection,
    private readonly erased: ErasedNames,
  ) {}

  onModuleInit(): void {
    this.histories.serve(routeCall('closedTables'), ({ query: { search, ...page } }) =>
      this.tables({ newestBy: 'closed_ms', conditions: [sql`closed_ms is not null`], search, ...page }),
    );
    this.histories.serve(routeCall('findHands'), ({ query }) => this.numbered(query));
    this.histories.serve(tableCalls.hostedBy, async ({ playerId }) => {
      const hosted = this.db.selectFrom('poker_tables').select('id').where('host_id', '=', playerId);
      return ok((await hosted.orderBy('opened_ms', 'desc').limit(HOSTED_MAX).execute()).map(({ id }) => id));
    });
    this.histories.serve(tableCalls.tableRecords, async (ids) => {
      const tables = this.db.selectFrom('poker_tables').selectAll();
      return ok((await tables.where('id', '=', sql<string>`any (${ids})`).execute()).map(tableRecordOf));
    });
  }

  private async numbered({
    number,
    table,
    ...page
  }: InputOf<'findHands'>['query']): Promise<Outcome<Page<HandOutline>>> {
    const sought = readExportNumber(number);
    if (!sought) return NOT_A_NUMBER;
    const { handNumber, tableId, tableDigits } = sought;
    const conditions = [
      sql`exists (select from hands where table_id = id and hand_number = ${handNumber} and ended_at is not null)`,
      ...(tableId === undefined ? [] : [sql`id = ${tableId}`]),
      ...(tableDigits === undefined ? [] : [sql`digits = ${tableDigits}`]),
    ];
    const tables = await this.tables({ newestBy: 'opened_ms', conditions, search: table, ...page });
    if (!tables.ok) return tables;
    const items: HandOutline[] = [];
    for (const { id } of tables.value.items) {
      const hand = await this.hands.find(id, handNumber);
      if (hand) items.push(outlineOf(hand));
    }
    return ok({ items, nextCursor: tables.value.nextCursor });
  }

  private async tables(sought: TableSearch): Promise<Outcome<Page<TableRecord>>> {
    const { newestBy, cursor, limit } = sought;
    const cursorOf = (row: TableRow): string => `${row[newestBy]}.${row.id}`;
    if (cursor !== undefined && !CURSOR.test(cursor)) return BAD_CURSOR;
    // The cursor is made from the rows that are shown, since it holds a table's id.
    const shown: TableRow[] = [];
    for (let after = cursor; ;) {
      const rows = await this.rowsAfter({ ...sought, cursor: after });
      const kept = await this.withoutErased(rows, sought.search);
      if (!kept.ok) return kept;
      shown.push(...kept.value);
      const last = rows[limit];
      if (!last || shown.length > limit) return ok(paged(shown, limit, tableRecordOf, cursorOf));
      after = cursorOf(last);
    }
  }

  private async rowsAfter({ newestBy, conditions, search, cursor, limit }: TableSearch): Promise<FoundRow[]> {
    const last = CURSOR.exec(cursor ?? '');
    const time = sql.ref(newestBy);
    const isById =
      search === undefined
        ? sql`false`
        : sql`(${search} in (id, tournament_id) or id in (select table_id from tallies where player_id = ${search}))`;
    const where = [
      ...conditions,
      ...(search === undefined ? [] : [sql`(strpos(name_key, ${searchKeyOf(search)}) > 0 or ${isById})`]),
      ...(last ? [sql`(${time}, id) < (${last[1]}, ${last[2]})`] : []),
    ];
    const { rows } = await sql<FoundRow>`
      select *, ${isById} as "isById" from poker_tables where ${sql.join(where, sql` and `)}
      order by ${time} desc, id desc limit ${limit + 1}
    `.execute(this.db);
    return rows;
  }

  /** An erased name must not lead to the tables that were named after it. */
  private async withoutErased(rows: FoundRow[], search: string | undefined): Promise<Outcome<FoundRow[]>> {
    if (search === undefined) return ok(rows);
    const names = rows.map(({ id, tournament_id, host_id: hostId, name_key: name }) => ({
      id: tournament_id ?? id,
      hostId,
      name,
    }));
    const cleaned = await this.erased.outOf(names, ({ id, hostId }) => [id, hostId]);
    if (!cleaned.ok) return cleaned;
    const isMatch = cleaned.value.map(({ name }) => searchKeyOf(name).includes(searchKeyOf(search)));
    return ok(rows.filter(({ isById }, at) => isById === true || isMatch[at]));
  }
}
