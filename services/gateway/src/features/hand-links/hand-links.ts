import type { HandLink, Page, Player } from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, type Selectable } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { isSameSecret, newId, stampOf } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { lockOwner } from '../../members/accounts/account-store.js';

const LINKS_MAX = 1000;

/** A table's name is not stored here, where it would outlast the erasure of a host whom it names. */
export type StoredLink = Omit<HandLink, 'tableName'>;

export interface LinkedHand {
  readonly tableId: string;
  readonly handNumber: number;
  readonly dealtAtMs: number;
}

/** Links to hands. A code is a link's id and the gateway's stamp on it, so the database alone opens none. */
@Injectable()
export class HandLinks {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  /** Makes a player's link to a hand, or returns the one that they have already. */
  make(playerId: string, { tableId, handNumber, dealtAtMs }: LinkedHand): Promise<StoredLink> {
    const hand = { table_id: tableId, hand_number: handNumber, dealt_at: new Date(dealtAtMs) };
    return this.db.transaction().execute(async (trx) => {
      await lockOwner(trx, playerId);
      const own = trx.selectFrom('hand_links').where('player_id', '=', playerId);
      const made = await own
        .selectAll()
        .where((row) => row.and(hand))
        .executeTakeFirst();
      if (made) return this.linkOf(made);
      const { count } = await own
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      if (count >= LINKS_MAX)
        throw new Refusal('TOO_MANY_LINKS', `You can share ${LINKS_MAX} hands. Withdraw a link first.`);
      const insert = trx.insertInto('hand_links').values({ id: newId(), player_id: playerId, ...hand });
      return this.linkOf(await insert.returningAll().executeTakeFirstOrThrow());
    });
  }

  async withdraw(playerId: string, id: string): Promise<void> {
    await this.db.deleteFrom('hand_links').where('player_id', '=', playerId).where('id', '=', id).execute();
  }

  async page(playerId: string, cursor: string | undefined, limit: number): Promise<Page<StoredLink>> {
    const rows = await this.db
      .selectFrom('hand_links')
      .selectAll()
      .where('player_id', '=', playerId)
      .where('number', '<', Number(cursor ?? Number.MAX_SAFE_INTEGER))
      .orderBy('number', 'desc')
      .limit(limit + 1)
      .execute();
    return paged(
      rows,
      limit,
      (row) => this.linkOf(row),
      ({ number }) => String(number),
    );
  }

  /**
   * The hand that a link's code opens. A banned player's links open nothing, since that player cannot withdraw
   * them.
   */
  async open(code: string): Promise<(LinkedHand & { sharer: Player }) | undefined> {
    const [id = ''] = code.split('.');
    if (!isSameSecret(code, this.codeOf(id))) return undefined;
    const row = await this.db
      .selectFrom('hand_links')
      .innerJoin('accounts', 'accounts.id', 'player_id')
      .select(['accounts.id', 'name', 'is_bot as isBot', 'table_id', 'hand_number', 'dealt_at'])
      .where('hand_links.id', '=', id)
      .where('ban', 'is', null)
      .executeTakeFirst();
    if (!row) return undefined;
    const { table_id, hand_number, dealt_at, ...sharer } = row;
    return { sharer, tableId: table_id, handNumber: hand_number, dealtAtMs: dealt_at.getTime() };
  }

  private linkOf(row: Selectable<GatewayTables['hand_links']>): StoredLink {
    const { id, table_id: tableId, hand_number: handNumber, shared_at } = row;
    return { id, code: this.codeOf(id), tableId, handNumber, sharedAt: shared_at.getTime() };
  }

  private codeOf(id: string): string {
    return `${id}.${stampOf(this.config.tokenSecret, 'hand', id)}`;
  }
}
