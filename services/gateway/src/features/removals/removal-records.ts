import { protectionCalls } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { valueOf } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';

export interface Ban {
  readonly playerId: string;
  readonly atMs: number;
}

/**
 * The bans and breaks that the removal workflow reads, and its progress, from which the next holder of its lease
 * goes on.
 */
@Injectable()
export class RemovalRecords {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly bus: Bus,
  ) {}

  bans(): Promise<Ban[]> {
    return this.db
      .selectFrom('accounts')
      .select(['id as playerId', sql<number>`(ban ->> 'at')::bigint`.as('atMs')])
      .where('ban', 'is not', null)
      .execute();
  }

  /** The ids of the players whose breaks began since then and are not over. */
  async breaksSince(sinceMs: number): Promise<string[]> {
    return valueOf(await this.bus.call(protectionCalls.newBreaks, { sinceMs }));
  }

  async doneBeforeMs(): Promise<number> {
    const row = await this.db.selectFrom('removal_progress').selectAll().executeTakeFirstOrThrow();
    return row.done_before.getTime();
  }

  async markDoneBefore(ms: number): Promise<void> {
    await this.db
      .updateTable('removal_progress')
      .set({ done_before: new Date(ms) })
      .execute();
  }
}
