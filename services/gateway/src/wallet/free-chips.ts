import type { Player } from '@cardroom/contracts/api';
import { walletCalls } from '@cardroom/contracts/wallet';
import { Leases, pause } from '@cardroom/event-log';
import { Bus, isTransient } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type AccountRow, AccountStore } from '../accounts/account-store.js';
import { DEMO_CHIPS, freeChipsOf, type GatewayConfig, InjectConfig } from '../config.js';
import { idFrom } from '../ids.js';
import { RateLimits } from '../rate-limits.js';
import { Refusal, valueOf } from '../refusal.js';
import { ParkedChips } from './parked-chips.js';

const OWED_LOOK_MS = 2000;
const OWED_BATCH = 100;
const COUNTS_MAX = 4;

/** A new account's chips, and top-ups. */
@Injectable()
export class FreeChips implements OnModuleInit {
  constructor(
    private readonly accounts: AccountStore,
    private readonly bus: Bus,
    private readonly leases: Leases,
    private readonly limits: RateLimits,
    private readonly parked: ParkedChips,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  /** An account opened while the wallet was down gets its chips when the wallet is back. */
  onModuleInit(): void {
    this.leases.share('welcome-chips', async ({ signal }) => {
      for (const account of await this.accounts.owedWelcome(OWED_BATCH)) {
        if (signal.aborted || !(await this.welcome(account))) break;
      }
      await pause(OWED_LOOK_MS, signal);
    });
  }

  /** Says whether the account now has its chips. */
  async welcome({ id, welcome_owed: amount }: AccountRow): Promise<boolean> {
    if (amount === 0) return true;
    const grant = { transferId: `welcome:${id}`, playerId: id, amount, reason: 'New account' };
    const { ok } = await this.bus.call(walletCalls.grant, grant, { retryForMs: 2000 });
    if (ok) await this.accounts.markWelcomed(id);
    return ok;
  }

  async topUp(player: Player, commandId: string): Promise<void> {
    // A room that has bots has to stake them, whatever it gives to people.
    const ceiling = Math.max(freeChipsOf(this.config), player.isBot ? DEMO_CHIPS : 0);
    if (ceiling === 0) throw new Refusal('NO_FREE_CHIPS', 'This room gives no free chips.');
    if (!player.isBot) await this.limits.spend('topUp', player.id);
    const topUp = { transferId: `top-up:${idFrom(commandId)}`, playerId: player.id, ceiling };
    // The wallet refuses a count during which the player's chips have moved.
    for (let counts = 1; ; counts++) {
      const answer = await this.bus.call(walletCalls.topUp, {
        ...topUp,
        parked: await this.parked.count(player.id),
      });
      if (answer.ok) return;
      if (counts === COUNTS_MAX || !isTransient(answer.refusal.code)) valueOf(answer);
    }
  }
}
