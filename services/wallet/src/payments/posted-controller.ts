import { walletCalls } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Controller, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { z } from 'zod';
import { checked } from '../checked.js';
import type { WalletSchema } from '../database/schema.js';

const Asked = z.object({ ids: z.array(z.string().max(200)).max(10_000) });

/** Says which payments the ledger has, so that a game calls none paid too soon. */
@Controller()
export class PostedController implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly db: Kysely<WalletSchema>,
  ) {}

  onModuleInit(): void {
    this.bus.serve(
      walletCalls.posted,
      checked(Asked, async ({ ids }) => {
        const query = this.db.selectFrom('wallet.transfers').select('id');
        const rows = await query.where(sql<boolean>`id = any (${ids})`).execute();
        return { ok: true, value: { ids: rows.map(({ id }) => id) } };
      }),
    );
  }
}
