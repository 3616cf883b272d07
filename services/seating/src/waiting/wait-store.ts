import { type Refusal, refuse, type Refused } from '@cardroom/contracts';
import type { Wait } from '@cardroom/contracts/api';
import { playerTopic } from '@cardroom/contracts/topics';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { type Insertable, Kysely, type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { WaitingTables, WaitRow } from './schema.js';

const LIST_MAX = 50;
const WAITS_EACH_MAX = 10;

export type StoredWait = Selectable<WaitRow>;
type PlacedWait = StoredWait & { readonly position: number };
export type NewWait = Omit<Insertable<WaitRow>, 'ticket'>;
type Ending =
  { readonly status: 'seated' | 'left' } | { readonly status: 'refused'; readonly reason: Refusal };

type Database = Kysely<WaitingTables>;

export function publicWait({ id, table_id, table_name, buy_in, status, position, reason }: PlacedWait): Wait {
  const place = status === 'waiting' ? position : null;
  return { id, tableId: table_id, tableName: table_name, buyIn: buy_in, status, position: place, reason };
}

function placed(db: Database): SelectQueryBuilder<WaitingTables, 'waits', PlacedWait> {
  const position = sql<number>`(select count(*) from waits ahead
    where ahead.table_id = waits.table_id and ahead.status = 'waiting' and ahead.ticket <= waits.ticket)`;
  return db.selectFrom('waits').selectAll().select(position.as('position'));
}

function listOf(db: Database, tableId: string): Promise<PlacedWait[]> {
  return placed(db)
    .where('table_id', '=', tableId)
    .where('status', '=', 'waiting')
    .orderBy('ticket')
    .execute();
}

/**
 * Raises the list's revision, which also locks the list. The revision follows the clock, so that it rises even
 * after its row was deleted.
 */
async function revise(db: Database, tableId: string): Promise<number> {
  const { revision } = await db
    .insertInto('waiting_lists')
    .values({ table_id: tableId, revision: Date.now() })
    .onConflict((conflict) =>
      conflict
        .column('table_id')
        .doUpdateSet({ revision: sql`greatest(waiting_lists.revision + 1, excluded.revision)` }),
    )
    .returning('revision')
    .executeTakeFirstOrThrow();
  return revision;
}

/** The waiting lists. Any instance may change one: each change names the state that it starts from. */
@Injectable()
export class WaitStore {
  constructor(
    private readonly db: Kysely<WaitingTables>,
    private readonly bus: Bus,
  ) {}

  find(id: string): Promise<PlacedWait | undefined> {
    return placed(this.db).where('id', '=', id).executeTakeFirst();
  }

  /** Those who still wait, in order. */
  list(tableId: string): Promise<PlacedWait[]> {
    return listOf(this.db, tableId);
  }

  /** Open ones first, then the newest. */
  ofPlayer(playerId: string, offset: number, limit: number): Promise<PlacedWait[]> {
    return placed(this.db)
      .where('player_id', '=', playerId)
      .orderBy(sql`ended_at desc nulls first, began_at desc, id`)
      .offset(offset)
      .limit(limit)
      .execute();
  }

  /**
   * Puts a player on a list. With `freeSeats`, refuses unless one of those seats is left for them. A repeat of the
   * same id adds nothing.
   */
  async begin(wait: NewWait, freeSeats = Infinity): Promise<Refused | undefined> {
    const refusal = await this.db.transaction().execute(async (db): Promise<Refused | undefined> => {
      await sql`select pg_advisory_xact_lock(hashtextextended(${`waits/${wait.player_id}`}, 0))`.execute(db);
      const own = await db
        .selectFrom('waits')
        .select(['id', 'table_id'])
        .where('player_id', '=', wait.player_id)
        .where((where) => where.or([where('status', '=', 'waiting'), where('id', '=', wait.id)]))
        .execute();
      if (own.some(({ id }) => id === wait.id)) return undefined;
      if (own.some(({ table_id }) => table_id === wait.table_id))
        return refuse('ALREADY_WAITING', "You are on this table's list already.");
      if (own.length >= WAITS_EACH_MAX)
        return refuse(
          'TOO_MANY_WAITS',
          `You may wait for ${WAITS_EACH_MAX} tables at once. Leave a list first.`,
        );

      const ticket = await revise(db, wait.table_id);
      const { length } = await listOf(db, wait.table_id);
      if (length >= freeSeats) return refuse('TABLE_FULL', 'Every seat is taken or promised.');
      if (length >= LIST_MAX) return refuse('LIST_FULL', `${LIST_MAX} players wait for this table already.`);
      await db
        .insertInto('waits')
        .values({ ...wait, ticket })
        .execute();
      return undefined;
    });
    if (!refusal) this.announce(await placed(this.db).where('id', '=', wait.id).execute());
    return refusal;
  }

  /** Gives the wait with its new offer open, or nothing if it has changed since it was read. */
  offer({ id, offers }: StoredWait): Promise<StoredWait | undefined> {
    return this.db
      .updateTable('waits')
      .set({ offers: offers + 1, is_offered: true })
      .where((where) => where.and({ id, offers, is_offered: false, status: 'waiting' }))
      .returningAll()
      .executeTakeFirst();
  }

  /** Ends an offer whose seat had gone. The player keeps their place on the list. */
  async withdrawOffer({ id, offers }: StoredWait): Promise<void> {
    await this.db
      .updateTable('waits')
      .set({ is_offered: false })
      .where((where) => where.and({ id, offers }))
      .execute();
  }

  /**
   * Ends a wait, and tells those behind it their new places. Returns false if the wait has changed since it was
   * read.
   */
  async end({ id, table_id, offers, is_offered }: StoredWait, ending: Ending): Promise<boolean> {
    const reason =
      'reason' in ending
        ? { code: ending.reason.code, message: ending.reason.message, until: ending.reason.until }
        : null;
    const changed = await this.db.transaction().execute(async (db): Promise<PlacedWait[]> => {
      await revise(db, table_id);
      const ended = await db
        .updateTable('waits')
        .set({ status: ending.status, reason, is_offered: false, ended_at: sql`now()` })
        .where((where) => where.and({ id, offers, is_offered, status: 'waiting' }))
        .returningAll()
        .executeTakeFirst();
      if (!ended) return [];
      const behind = (await listOf(db, table_id)).filter(({ ticket }) => ticket > ended.ticket);
      return [{ ...ended, position: 0 }, ...behind];
    });
    this.announce(changed);
    return changed.length > 0;
  }

  /** The list's length, if its table has not heard of it yet. One statement, so that the two belong together. */
  untold(tableId: string): Promise<{ revision: number; count: number } | undefined> {
    const count = sql<number>`(select count(*) from waits where table_id = ${tableId} and status = 'waiting')`;
    return this.db
      .selectFrom('waiting_lists')
      .select(['revision', count.as('count')])
      .where('table_id', '=', tableId)
      .whereRef('told', '<', 'revision')
      .executeTakeFirst();
  }

  async noteTold(tableId: string, revision: number): Promise<void> {
    await this.db
      .updateTable('waiting_lists')
      .set({ told: revision })
      .where('table_id', '=', tableId)
      .where('told', '<', revision)
      .execute();
  }

  /** The tables that somebody waits for, or that have yet to hear that nobody does. */
  async tablesToTend(): Promise<string[]> {
    const rows = await this.db
      .selectFrom('waits')
      .select('table_id')
      .where('status', '=', 'waiting')
      .union(this.db.selectFrom('waiting_lists').select('table_id').whereRef('told', '<', 'revision'))
      .execute();
    return rows.map(({ table_id }) => table_id);
  }

  async forgetEndedBefore(time: Date): Promise<void> {
    await this.db.deleteFrom('waits').where('ended_at', '<', time).execute();
    await this.db
      .deleteFrom('waiting_lists')
      .where('revision', '<', time.getTime())
      .whereRef('told', '=', 'revision')
      .execute();
  }

  private announce(waits: readonly PlacedWait[]): void {
    for (const wait of waits)
      this.bus.tell(playerTopic(wait.player_id), { type: 'wait_update', wait: publicWait(wait) });
  }
}
