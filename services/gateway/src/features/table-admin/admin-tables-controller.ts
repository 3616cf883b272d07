import { isAggregateId, nameKeyOf } from '@cardroom/contracts';
import type { AnswerOf, HandReview, LobbyTable, Page, TableView } from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Controller } from '@nestjs/common';
import { newId } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { sortKeyOf } from '../tables/lobby-index.js';
import { Lobby } from '../tables/lobby.js';
import { controlBy, Tables } from '../tables/tables.js';

@Controller()
export class AdminTablesController {
  constructor(
    private readonly tables: Tables,
    private readonly lobby: Lobby,
    private readonly forwarding: Forwarding,
  ) {}

  @Route('findTables')
  async find(@Ask() { query }: Asked<'findTables'>): Promise<Page<LobbyTable>> {
    const { search = '', cursor = '', limit } = query;
    const part = nameKeyOf(search);
    const exact = await this.withId(search);
    const found = exact
      ? [exact]
      : (await this.lobby.all()).filter((table) =>
          [table, ...table.players].some(({ id, name }) => id === search || nameKeyOf(name).includes(part)),
        );
    const page = paged(
      found.filter((table) => sortKeyOf(table) > cursor),
      limit,
      (table) => table,
      sortKeyOf,
    );
    // The lobby is a moment behind, and an admin who has just paused a table must see that.
    const items = await Promise.all(page.items.map(async (table) => (await this.withId(table.id)) ?? table));
    return { ...page, items };
  }

  @Route('inspectTable')
  async inspectTable(@Ask() { params, bearer }: Asked<'inspectTable'>): Promise<TableView> {
    await this.logLook(params.id, bearer);
    return (await this.tables.look(params.id)).view;
  }

  @Route('inspectHand')
  async inspectHand(@Ask() asked: Asked<'inspectHand'>): Promise<HandReview> {
    await this.logLook(asked.params.id, asked.bearer, asked.params.handNumber);
    return this.forwarding.send('inspectHand', asked);
  }

  @Route('voidHand')
  async voidHand(
    @Ask() { params, body, bearer, commandId }: Asked<'voidHand'>,
  ): Promise<AnswerOf<'voidHand'>> {
    await this.tables.command(params.id, commandId, {
      $case: 'voidHand',
      value: { ...body, by: controlBy(bearer) },
    });
    return {};
  }

  /** Also finds what the lobby leaves out: a closed table, or a tournament's. */
  private async withId(id: string): Promise<LobbyTable | undefined> {
    try {
      return isAggregateId(id) ? (await this.tables.look(id)).listing : undefined;
    } catch (error) {
      // With the table service away, the lobby can still be searched.
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  /**
   * Writes an admin's look to the table's log before anything is shown. The command id is always new, so that no
   * look passes as a repeat.
   */
  private async logLook(tableId: string, admin: Bearer, handNumber?: number): Promise<void> {
    const value = { by: controlBy(admin), handNumber };
    await this.tables.command(tableId, `${admin.player.id}/look/${newId()}`, { $case: 'adminLook', value });
  }
}
