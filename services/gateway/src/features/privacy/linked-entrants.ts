import { linkedEntrantsCall } from '@cardroom/contracts/seating';
import { Bus, markOf } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely } from 'kysely';
import { valueOf } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';

/** A live entrant has an id and a name of their own, which must go with the account that they are linked to. */
@Injectable()
export class LinkedEntrants {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly bus: Bus,
  ) {}

  /**
   * Records the live entrants who are linked to an account, in place of what an earlier, abandoned erasure
   * recorded.
   */
  async note(accountId: string): Promise<void> {
    const live = await this.linkedTo(accountId);
    await this.db.transaction().execute(async (trx) => {
      await trx.deleteFrom('erased_entrants').where('account_id', '=', accountId).execute();
      for (const { id, name } of live)
        await trx
          .insertInto('erased_entrants')
          .values({ account_id: accountId, entrant_id: id, ...markOf(name) })
          .onConflict((on) => on.doNothing())
          .execute();
    });
  }

  private async linkedTo(accountId: string): Promise<{ id: string; name: string }[]> {
    const entrants: { id: string; name: string }[] = [];
    for (;;) {
      const after = entrants.at(-1)?.id ?? '';
      const more = valueOf(await this.bus.call(linkedEntrantsCall, { accountId, after }));
      if (more.length === 0) return entrants;
      entrants.push(...more);
    }
  }
}
