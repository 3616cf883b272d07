import type { TableFeed } from '@cardroom/poker';
import { Injectable } from '@nestjs/common';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { isSameSecret, stampOf } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import { barred, isShutOut } from './barring.js';

/** Who may see a table: nobody whom it has barred and, if it is private, only its host, those seated and those with its link. */
@Injectable()
export class Invitations {
  constructor(@InjectConfig() private readonly config: GatewayConfig) {}

  to(tableId: string): string {
    return stampOf(this.config.tokenSecret, 'invite', tableId);
  }

  check(feed: TableFeed, playerId: string, invite: string | undefined): void {
    if (isShutOut(feed, playerId)) throw barred();
    const { view } = feed;
    if (!view.settings.isPrivate || view.hostId === playerId) return;
    if (view.seats.some(({ player }) => player.id === playerId)) return;
    if (invite !== undefined && isSameSecret(invite, this.to(view.tableId))) return;
    throw new Refusal('INVITATION_REQUIRED', 'This table is private. Ask its host for the link.', {
      field: 'invite',
    });
  }
}
