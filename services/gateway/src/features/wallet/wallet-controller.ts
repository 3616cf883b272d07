import type { AnswerOf, Wallet } from '@cardroom/contracts/api';
import { walletCalls } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { valueOf } from '../../base/refusal.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { FreeChips } from './free-chips.js';

@Controller()
export class WalletController {
  constructor(
    private readonly bus: Bus,
    private readonly freeChips: FreeChips,
  ) {}

  @Route('wallet')
  wallet(@Ask() { bearer }: Asked<'wallet'>): Promise<Wallet> {
    return this.balanceOf(bearer.player.id);
  }

  @Route('statement')
  async statement(@Ask() { bearer, query }: Asked<'statement'>): Promise<AnswerOf<'statement'>> {
    const statement = valueOf(
      await this.bus.call(walletCalls.statement, { ...query, playerId: bearer.player.id }),
    );
    return {
      items: statement.lines.map(({ atMs, ...line }) => ({ ...line, at: atMs })),
      nextCursor: statement.nextCursor ?? null,
    };
  }

  @Route('topUp')
  async topUp(@Ask() { bearer, commandId }: Asked<'topUp'>): Promise<Wallet> {
    await this.freeChips.topUp(bearer.player, commandId);
    return this.balanceOf(bearer.player.id);
  }

  private async balanceOf(playerId: string): Promise<Wallet> {
    return valueOf(await this.bus.call(walletCalls.balance, { playerId }, { retryForMs: 1000 }));
  }
}
