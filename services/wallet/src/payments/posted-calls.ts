import { ok } from '@cardroom/contracts';
import { walletCalls } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import type { WalletSchema } from '../database/schema.js';

/** Says which of some transfers the ledger has made, so that a game shows a payment as paid only once it is. */
@Injectable()
export class PostedCalls implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly db: Kysely<WalletSchema>,
  ) {}

  onModuleInit(): void {
    this.bus.serve(walletCalls.posted, async ({ ids }) => {
      const query = this.db.selectFrom('wallet.transfers').select('id');
      const rows = await query.where(sql<boolean>`id = any (${ids})`).execute();
      return ok({ ids: rows.map(({ id }) => id) });
    });
  }
}
