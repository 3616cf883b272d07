import type { Wallet } from '@cardroom/contracts/api';
import { walletCalls } from '@cardroom/contracts/wallet';
import { Bus, isTransient, DEMO_CHIPS } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { freeChipsOf, type GatewayConfig, InjectConfig } from '../../base/config.js';
import { idFrom } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import { Refusal, valueOf } from '../../base/refusal.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { ChipsElsewhereCounter } from './chips-elsewhere.js';

const COUNTS_MAX = 4;

/** Top-ups, in a room that gives chips away. */
@Controller()
export class WalletController {
  constructor(
    private readonly bus: Bus,
    private readonly forwarding: Forwarding,
    private readonly limits: RateLimits,
    private readonly counter: ChipsElsewhereCounter,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  @Route('topUp')
  async topUp(@Ask() asked: Asked<'topUp'>): Promise<Wallet> {
    const { player } = asked.bearer;
    // A room that has bots has to stake them, whatever it gives to people.
    const ceiling = Math.max(freeChipsOf(this.config), player.isBot ? DEMO_CHIPS : 0);
    if (ceiling === 0) throw new Refusal('NO_FREE_CHIPS', 'This room gives no free chips.');
    if (!player.isBot) await this.limits.spend('topUp', player.id);
    const topUp = { transferId: `top-up:${idFrom(asked.commandId)}`, playerId: player.id, ceiling };
    // The wallet refuses a count during which the player's chips have moved.
    for (let counts = 1; ; counts++) {
      const elsewhere = await this.counter.count(player.id);
      const answer = await this.bus.call(walletCalls.topUp, { ...topUp, elsewhere });
      if (answer.ok) return this.forwarding.send('wallet', asked);
      if (counts === COUNTS_MAX || !isTransient(answer.refusal.code)) valueOf(answer);
    }
  }
}
