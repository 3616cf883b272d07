import { protectionCalls } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { valueOf } from '../../base/refusal.js';

/**
 * Asks the wallet whether a player is on a break. The wallet refuses their stakes itself, so this is for play that
 * takes no chips.
 */
@Injectable()
export class Breaks {
  constructor(private readonly bus: Bus) {}

  async mustAllowPlay(playerId: string): Promise<void> {
    valueOf(await this.bus.call(protectionCalls.mayPlay, { playerId }, { retryForMs: 1000 }));
  }
}
