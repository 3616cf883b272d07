import { isVisitor } from '@cardroom/contracts/api';
import type { TableFeed } from '@cardroom/poker';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { isSameSecret, stampOf } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import { RoomSettings } from '../../members/room-settings/room-settings.js';
import { barred, isShutOut } from './barring.js';

/**
 * Who may see a table: nobody whom it has barred and, if it is private, only its host, those seated and those with its
 * link. To a visitor every table is private.
 */
@Injectable()
export class Invitations {
  constructor(
    private readonly settings: RoomSettings,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  to(tableId: string): string {
    return stampOf(this.config.tokenSecret, 'invite', tableId);
  }

  isTo(tableId: string, invite: string | undefined): boolean {
    return invite !== undefined && isSameSecret(invite, this.to(tableId));
  }

  check(feed: TableFeed, bearer: Bearer, invite: string | undefined): void {
    const playerId = bearer.player.id;
    if (isShutOut(feed, playerId)) throw barred();
    const { view } = feed;
    if (!isVisitor(bearer) && (!view.settings.isPrivate || view.hostId === playerId)) return;
    if (view.seats.some(({ player }) => player.id === playerId)) return;
    if (isVisitor(bearer) && !this.settings.current.tableLinks)
      throw new Refusal('INVITATION_REQUIRED', "This room no longer lets visitors in by a table's link.");
    if (this.isTo(view.tableId, invite)) return;
    throw new Refusal('INVITATION_REQUIRED', 'This table is private. Ask its host for the link.', {
      field: 'invite',
    });
  }
}
