import { isVisitor } from '@cardroom/contracts/api';
import { BARRED, tableCalls, type TableFacts } from '@cardroom/contracts/table-service';
import { Bus } from '@cardroom/service-kit';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { isSameSecret, stampOf } from '../../base/ids.js';
import { Refusal, valueOf } from '../../base/refusal.js';
import { RoomSettings } from '../../members/room-settings/room-settings.js';
import { PrivateEvents } from '../private-events/private-events.js';
import { Tables } from './tables.js';

/**
 * Who may see a table: nobody whom it has barred and, if it is private, only its host, those who have bought in
 * and those with its link. To a visitor every table is private. A tournament's table is open to whoever may see the tournament.
 */
@Injectable()
export class Invitations {
  constructor(
    private readonly settings: RoomSettings,
    private readonly tables: Tables,
    private readonly events: PrivateEvents,
    private readonly bus: Bus,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  to(tableId: string): string {
    return stampOf(this.config.tokenSecret, 'invite', tableId);
  }

  isTo(tableId: string, invite: string | undefined): boolean {
    return invite !== undefined && isSameSecret(invite, this.to(tableId));
  }

  admit(table: TableFacts, bearer: Bearer, invite: string | undefined): Promise<void> {
    return this.withLink(table.listing.id, bearer, invite, (link) => this.checkLink(table, bearer, link));
  }

  /**
   * Tries to enter with the link that was given, and then, with the true one for anyone who has ever bought in there or
   * may see its tournament. Other services know who that is, so they are asked only about a caller who would be turned away.
   */
  async withLink(
    tableId: string,
    bearer: Bearer,
    invite: string | undefined,
    enter: (link: string | undefined) => void | Promise<void>,
  ): Promise<void> {
    try {
      await enter(invite);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'INVITATION_REQUIRED')) throw error;
      const { tournamentId } = (await this.tables.look(tableId)).view.settings;
      if (tournamentId) await this.events.admit(tournamentId, bearer, invite);
      else if (!valueOf(await this.bus.call(tableCalls.hasBoughtIn, { tableId, playerId: bearer.player.id })))
        throw error;
      await enter(this.to(tableId));
    }
  }

  checkLink({ listing, shutOut }: TableFacts, bearer: Bearer, invite: string | undefined): void {
    const playerId = bearer.player.id;
    if (shutOut.includes(playerId)) valueOf(BARRED);
    if (!isVisitor(bearer) && (!listing.isPrivate || listing.hostId === playerId)) return;
    if (listing.players.some(({ id }) => id === playerId)) return;
    if (isVisitor(bearer) && !this.settings.current.tableLinks)
      throw new Refusal('INVITATION_REQUIRED', "This room no longer lets visitors in by a table's link.");
    if (this.isTo(listing.id, invite)) return;
    throw new Refusal('INVITATION_REQUIRED', 'This table is private. Ask its host for the link.', {
      field: 'invite',
    });
  }
}
