import { walletCalls } from '@cardroom/contracts/wallet';
import { Leases, pause } from '@cardroom/event-log';
import { Bus } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';
import type { AccountRow } from './account-store.js';

const OWED_LOOK_MS = 2000;
const OWED_BATCH = 100;

/** The free chips of a new account. */
@Injectable()
export class WelcomeChips implements OnModuleInit {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly bus: Bus,
    private readonly leases: Leases,
  ) {}

  /** An account opened while the wallet was down gets its chips when the wallet is back. */
  onModuleInit(): void {
    this.leases.share('welcome-chips', async ({ signal }) => {
      const owed = this.db.selectFrom('accounts').selectAll().where('welcome_owed', '>', 0);
      for (const account of await owed.limit(OWED_BATCH).execute()) {
        if (signal.aborted || !(await this.welcome(account))) break;
      }
      await pause(OWED_LOOK_MS, signal);
    });
  }

  /** Grants an account the free chips that it is owed, and returns whether it now has them. */
  async welcome({ id, welcome_owed: amount }: AccountRow): Promise<boolean> {
    if (amount === 0) return true;
    const grant = { transferId: `welcome:${id}`, playerId: id, amount, reason: 'New account' };
    const { ok } = await this.bus.call(walletCalls.grant, grant, { retryForMs: 2000 });
    if (ok) await this.db.updateTable('accounts').set({ welcome_owed: 0 }).where('id', '=', id).execute();
    return ok;
  }
}
