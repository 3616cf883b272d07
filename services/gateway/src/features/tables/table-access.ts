import { isVisitor } from '@cardroom/contracts/api';
import { BARRED, tableCalls, type TableFacts } from '@cardroom/contracts/table-service';
import { Bus } from '@cardroom/service-kit';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Refusal, valueOf } from '../../base/refusal.js';
import { RoomSettings } from '../../members/room-settings/room-settings.js';
import { InviteCodes } from '../private-events/invite-codes.js';
import { PrivateEvents } from '../private-events/private-events.js';
import { Tables } from './tables.js';

/**
 * Who may see a table: nobody whom it has barred and, if it is private, only its host, those who have bought in
 * and those with its link. To a visitor every table is private. A tournament's table is open to whoever may see the tournament.
 */
@Injectable()
export class TableAccess implements OnModuleInit {
  constructor(
    private readonly settings: RoomSettings,
    private readonly tables: Tables,
    private readonly events: PrivateEvents,
    private readonly bus: Bus,
    private readonly codes: InviteCodes,
  ) {}

  onModuleInit(): void {
    this.codes.recheckWatchers('table', async (id, bearer) =>
      this.admit(await this.tables.look(id), bearer, undefined),
    );
  }

  admit(table: TableFacts, bearer: Bearer, invite: string | undefined): Promise<void> {
    return this.withLink(table.listing.id, bearer, invite, (isInvited) =>
      this.checkLink(table, bearer, isInvited),
    );
  }

  /**
   * Calls `enter` as uninvited, and if that is refused, again as invited for a caller who has the link, has ever
   * bought in there, or may see its tournament. Those checks need Postgres and other services, so a seated player
   * is spared them.
   */
  async withLink(
    tableId: string,
    bearer: Bearer,
    invite: string | undefined,
    enter: (isInvited: boolean) => void | Promise<void>,
  ): Promise<void> {
    try {
      await enter(false);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'INVITATION_REQUIRED')) throw error;
      if (!(await this.isInvited(tableId, bearer, invite))) throw error;
      await enter(true);
    }
  }

  checkLink({ listing, shutOut }: TableFacts, bearer: Bearer, isInvited: boolean): void {
    const playerId = bearer.player.id;
    if (shutOut.includes(playerId)) valueOf(BARRED);
    if (!isVisitor(bearer) && (!listing.isPrivate || listing.hostId === playerId)) return;
    if (listing.players.some(({ id }) => id === playerId)) return;
    if (isVisitor(bearer) && !this.settings.current.tableLinks)
      throw new Refusal('INVITATION_REQUIRED', "This room no longer lets visitors in by a table's link.");
    if (isInvited) return;
    throw new Refusal('INVITATION_REQUIRED', 'This table is private. Ask its host for the link.', {
      field: 'invite',
    });
  }

  private async isInvited(tableId: string, bearer: Bearer, invite: string | undefined): Promise<boolean> {
    if (await this.codes.isOf('table', tableId, invite)) return true;
    const { tournamentId } = (await this.tables.look(tableId)).view.settings;
    if (!tournamentId)
      return valueOf(await this.bus.call(tableCalls.hasBoughtIn, { tableId, playerId: bearer.player.id }));
    await this.events.admit(tournamentId, bearer, invite);
    return true;
  }
}
