import { LEDGER_AGGREGATE, WALLET_LOG, type WalletEvent, walletLog } from '@cardroom/contracts/wallet';
import { Bus, Hosting } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Roster } from '../../transport/socket/roster.js';

const PLAYER_ACCOUNT = 'player:';

/** Tells players of their transfers, once the ledger has them. */
@Injectable()
export class WalletUpdates implements OnModuleInit {
  constructor(
    private readonly hosting: Hosting,
    private readonly bus: Bus,
    private readonly roster: Roster,
  ) {}

  async onModuleInit(): Promise<void> {
    const log = await this.hosting.openLog(walletLog);
    this.bus.listenLive(WALLET_LOG, LEDGER_AGGREGATE, (stored) => {
      for (const { event } of log.decode(stored).events) this.tell(event);
    });
  }

  private tell({ event }: WalletEvent): void {
    if (event?.$case !== 'transferPosted') return;
    const { transferId, kind, entries } = event.value;
    for (const { account, amount, balance } of entries) {
      if (!account.startsWith(PLAYER_ACCOUNT)) continue;
      for (const client of this.roster.of(account.slice(PLAYER_ACCOUNT.length))) {
        client.send({ type: 'wallet_update', transferId, kind, amount, available: balance });
      }
    }
  }
}
