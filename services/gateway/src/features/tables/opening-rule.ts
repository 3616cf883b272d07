import { isStaff, type TableChange } from '@cardroom/contracts/api';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { Refusal } from '../../base/refusal.js';
import { AccountStore } from '../../members/accounts/account-store.js';
import { RoomSettings } from '../../members/room-settings/room-settings.js';

/** Staff and the room's own bots, whom the limits on a player's tables and bots do not bind. */
export function actsForRoom(bearer: Bearer): boolean {
  return isStaff(bearer) || bearer.player.isBot;
}

/** Who may open a table or a private tournament, or mark a table to stay. Staff and the room's own bots always may. */
@Injectable()
export class OpeningRule {
  constructor(
    private readonly settings: RoomSettings,
    private readonly accounts: AccountStore,
  ) {}

  async mustAllow(bearer: Bearer, what: 'tables' | 'tournaments' = 'tables'): Promise<void> {
    const { openTables } = await this.settings.latest();
    if (openTables === 'everyone' || actsForRoom(bearer)) return;
    if (openTables === 'staff') throw new Refusal('FORBIDDEN', `Only staff open ${what} in this room.`);
    if (await this.isGuest(bearer)) throw new Refusal('FORBIDDEN', `Only members open ${what} in this room.`);
  }

  /** Refuses a guest's table that would never close when empty. The guest may never come back to close it. */
  async mustAllowStaying(bearer: Bearer, { closeAfterSeconds }: TableChange): Promise<void> {
    if (closeAfterSeconds !== 0 || actsForRoom(bearer) || !(await this.isGuest(bearer))) return;
    const message =
      "A guest's table may stand empty for up to 30 days. Set a password to have one stay open.";
    throw new Refusal('FORBIDDEN', message, { field: 'closeAfterSeconds' });
  }

  private async isGuest({ player }: Bearer): Promise<boolean> {
    return (await this.accounts.withId(player.id))?.is_guest === true;
  }
}
