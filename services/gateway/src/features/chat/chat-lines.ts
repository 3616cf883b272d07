import type { ChatRecord, InputOf, Page, Player } from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';
import { RoomSettings } from '../../members/room-settings/room-settings.js';

const RECENT_MAX = 50;
const ROWS_AT_ONCE = 2000;
const DAY_MS = 86_400_000;

type Row = Selectable<GatewayTables['chat_lines']>;

/** The speaker's present name, which follows a change of name. */
export const SPEAKER_NAME =
  sql<string>`coalesce((select name from accounts where id = player_id), player_name)`.as('name');

export function recordOf(row: Row & { name: string }): ChatRecord {
  const player: Player = { id: row.player_id, name: row.name, isBot: row.is_bot };
  const { id: lineId, table_id: tableId, text, is_removed: isRemoved } = row;
  return { lineId, tableId, player, text, at: row.said_at.getTime(), isRemoved };
}

/** The store of chat. A line that is older than the room keeps chat for is never given out, deleted yet or not. */
@Injectable()
export class ChatLines {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly settings: RoomSettings,
  ) {}

  kept(): SelectQueryBuilder<GatewayTables, 'chat_lines', Row> {
    return this.db.selectFrom('chat_lines').selectAll().where('said_at', '>=', this.keptSince());
  }

  /** False if a line has that id already. */
  async add({ lineId, tableId, player, text, at }: ChatRecord): Promise<boolean> {
    const speaker = { player_id: player.id, player_name: player.name, is_bot: player.isBot };
    const added = await this.db
      .insertInto('chat_lines')
      .values({ id: lineId, table_id: tableId, ...speaker, text, said_at: new Date(at) })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .returning('id')
      .executeTakeFirst();
    return added !== undefined;
  }

  async withId(lineId: string): Promise<ChatRecord | undefined> {
    const row = await this.kept().select(SPEAKER_NAME).where('id', '=', lineId).executeTakeFirst();
    return row && recordOf(row);
  }

  async page({ tableId, playerId, cursor, limit }: InputOf<'readChat'>['query']): Promise<Page<ChatRecord>> {
    let query = this.kept().select(SPEAKER_NAME);
    if (tableId !== undefined) query = query.where('table_id', '=', tableId);
    if (playerId !== undefined) query = query.where('player_id', '=', playerId);
    if (cursor !== undefined) query = query.where('number', '<', Number(cursor));
    const rows = await query
      .orderBy('number', 'desc')
      .limit(limit + 1)
      .execute();
    return paged(rows, limit, recordOf, ({ number }) => String(number));
  }

  /** Every line of the player's that the room holds, oldest first, with those that only a report still has. */
  async *saidBy(playerId: string): AsyncGenerator<ChatRecord, void> {
    for (let after = 0; ;) {
      const { rows } = await sql<Row & { name: string }>`
        select distinct on (number) *, ${SPEAKER_NAME} from (
          select *, null from chat_lines where said_at >= ${this.keptSince()} union all select * from report_chat
        ) line
        where player_id = ${playerId} and number > ${after}
        order by number limit ${ROWS_AT_ONCE}`.execute(this.db);
      yield* rows.map(recordOf);
      if (rows.length < ROWS_AT_ONCE) return;
      after = Math.max(...rows.map(({ number }) => number));
    }
  }

  /** False if neither chat nor a report has such a line. */
  markRemoved(lineId: string, isRemoved: boolean): Promise<boolean> {
    return this.db.transaction().execute(async (db) => {
      let marked = 0n;
      for (const table of ['chat_lines', 'report_chat'] as const) {
        const update = db.updateTable(table).set({ is_removed: isRemoved }).where('id', '=', lineId);
        marked += (await update.executeTakeFirstOrThrow()).numUpdatedRows;
      }
      return marked > 0n;
    });
  }

  /** Deletes all of a player's lines, with their copies in reports. */
  async deleteSaidBy(playerId: string): Promise<void> {
    for (const table of ['chat_lines', 'report_chat'] as const)
      await this.db.deleteFrom(table).where('player_id', '=', playerId).execute();
  }

  /** Deletes some of the expired lines, and tells whether there may be more. */
  async deleteExpired(): Promise<boolean> {
    const expired = this.db.selectFrom('chat_lines').select('id').where('said_at', '<', this.keptSince());
    const { numDeletedRows } = await this.db
      .deleteFrom('chat_lines')
      .where('id', 'in', expired.limit(ROWS_AT_ONCE))
      .executeTakeFirstOrThrow();
    return Number(numDeletedRows) === ROWS_AT_ONCE;
  }

  /** Each table's last lines, oldest first. */
  async recentAt(tableIds: string[]): Promise<ChatRecord[]> {
    const last = this.kept()
      .select(SPEAKER_NAME)
      .where('table_id', '=', sql<string>`asked`)
      .orderBy('number', 'desc')
      .limit(RECENT_MAX);
    const { rows } = await sql<Row & { name: string }>`
      select line.* from unnest(${tableIds}::text[]) asked, lateral ${last} line order by number`.execute(
      this.db,
    );
    return rows.map(recordOf);
  }

  private keptSince(): Date {
    return new Date(Date.now() - this.settings.current.chatDays * DAY_MS);
  }
}
