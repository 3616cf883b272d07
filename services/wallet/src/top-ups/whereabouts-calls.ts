import { ok } from '@cardroom/contracts';
import { CASINO_LOG } from '@cardroom/contracts/casino';
import { SEATING_LOG } from '@cardroom/contracts/seating';
import { TABLE_LOG } from '@cardroom/contracts/table';
import { walletCalls, type Whereabouts } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import type { WalletSchema } from '../database/schema.js';
import { escrowAccount, playerAccount, poolAccount } from '../ledger/accounts.js';
import { ENTRY_KINDS, type Instruction } from '../ledger/instructions.js';
import { dueIn } from '../payments/effects.js';
import { GAME_LOGS, type GameLog } from '../payments/game-log.js';
import { PaymentsRepository } from '../payments/payments-repository.js';

/** A table, tournament or casino game that the player has paid into, and that may still have chips of theirs. */
interface PaidGame {
  readonly log: string;
  readonly id: string;
  /** In a tournament: the last entry, with the rebuys and the add-on since, less refunds. 0 after a prize. */
  readonly paid: number;
  readonly hasChips: boolean;
}

/** A free top-up counts all of a player's chips. This says where those outside the wallet may be. */
@Injectable()
export class WhereaboutsCalls implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly db: Kysely<WalletSchema>,
    private readonly payments: PaymentsRepository,
    @Inject(GAME_LOGS) private readonly games: readonly GameLog[],
  ) {}

  onModuleInit(): void {
    this.bus.serve(walletCalls.whereabouts, async ({ playerId }) => ok(await this.whereabouts(playerId)));
    this.bus.serve(walletCalls.owed, async ({ playerId }) => ok(await this.owed(playerId)));
  }

  private async whereabouts(playerId: string): Promise<Whereabouts> {
    // The last position is read before the games, so a transfer that the second query misses makes the count stale,
    // and the top-up is refused.
    const { rows } = await sql<{ position: number | null }>`
      select max(position) as position from wallet.entries where account = ${playerAccount(playerId)}
    `.execute(this.db);
    const places = await this.placesOf(playerId);
    return {
      lastPosition: rows[0]?.position ?? 0,
      tableIds: places.filter(({ log }) => log === TABLE_LOG).map(({ id }) => id),
      entries: places
        .filter(({ paid }) => paid > 0)
        .map(({ id, paid, hasChips }) => ({ tournamentId: id, paid, hasPool: hasChips })),
    };
  }

  /** What the games have logged as the player's, and the ledger has yet to pay. */
  async owed(playerId: string): Promise<number> {
    const { rows: holds } = await sql<{ holdId: string; log: string; id: string }>`
      select h.id as "holdId", ${CASINO_LOG}::text as log, t.cause_aggregate as id
      from wallet.holds h join wallet.transfers t on t.position = h.placed_by
      where h.player_id = ${playerId} and h.outcome is null`.execute(this.db);
    const places = [...(await this.placesOf(playerId)).filter(({ hasChips }) => hasChips), ...holds];
    const shareOf = (payment: Instruction): number => {
      if (payment.type === 'settle')
        return holds.some(({ holdId }) => holdId === payment.holdId) ? payment.returned : 0;
      const legs = payment.type === 'transfer' ? payment.legs : [];
      return legs.find(({ account }) => account === playerAccount(playerId))?.amount ?? 0;
    };
    let owed = 0;
    for (const source of this.games) {
      const { log } = source;
      for (const id of new Set(places.filter((place) => place.log === log.name).map((place) => place.id)))
        for await (const commit of log.read(id, await this.payments.position(log.shardOf(id).name)))
          for (const payment of dueIn(source, commit).payments) owed += shareOf(payment);
    }
    return owed;
  }

  /**
   * The games that may still have the player's chips. A tournament counts even with an empty pool, since an entry
   * that was all fee can still be refunded.
   */
  private async placesOf(playerId: string): Promise<PaidGame[]> {
    const { rows } = await sql<PaidGame>`
      select place.*, coalesce(balance > 0, false) as "hasChips" from (
        select log, id, case when bool_or(kind = 'prize') then 0
          else coalesce(-sum(amount) filter (where kind = any (${[...ENTRY_KINDS, 'entry_refund']})), 0) end::bigint as paid
        from (
          select cause_log as log, cause_aggregate as id, kind, amount, position,
            max(position) filter (where kind = 'entry') over (partition by cause_log, cause_aggregate) as entered
          from wallet.entries join wallet.transfers using (position)
          where account = ${playerAccount(playerId)} and cause_log in (${TABLE_LOG}, ${SEATING_LOG})) own
        where position >= coalesce(entered, 0) group by log, id) place
      left join wallet.accounts
        on name = case log when ${TABLE_LOG} then ${escrowAccount('')} else ${poolAccount('')} end || id
      where balance > 0 or paid > 0`.execute(this.db);
    return rows;
  }
}
