import { GameName, GameType } from '@cardroom/contracts/api';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { decisionIn } from '../../base/staff-decision.js';
import { DisabledGames } from '../games/disabled-games.js';
import { PausedTables } from './paused-tables.js';

/** Takes games off offer and puts them back, along with their tables. */
@Injectable()
export class GameSwitches {
  constructor(
    private readonly games: DisabledGames,
    private readonly paused: PausedTables,
  ) {}

  async disable(game: string, reason: string, admin: Bearer): Promise<void> {
    await this.games.disable(game, decisionIn({ bearer: admin, body: { reason } }));
    await this.pauseTablesOf(game, admin);
  }

  async enable(game: string, admin: Bearer): Promise<void> {
    await this.games.enable(game);
    await this.paused.resumeThoseOnOffer(admin);
  }

  /**
   * Enables the listed games and disables the rest. A game that is already disabled keeps its reason, and its
   * tables are paused again in case an earlier try was cut short.
   */
  async offerOnly(offered: readonly GameName[], admin: Bearer): Promise<void> {
    for (const game of GameName.options) {
      const isOff = this.games.decisionOn(game) !== null;
      if (offered.includes(game)) {
        if (isOff) await this.games.enable(game);
      } else if (isOff) await this.pauseTablesOf(game, admin);
      else await this.disable(game, 'Not offered in this room', admin);
    }
    await this.paused.resumeThoseOnOffer(admin);
  }

  private async pauseTablesOf(game: string, admin: Bearer): Promise<void> {
    const poker = GameType.safeParse(game);
    if (poker.success) await this.paused.pauseAllOf(poker.data, admin);
  }
}
